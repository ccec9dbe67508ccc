"""Situations set up by hand, then played by the rules. Seats are A, B, C, D."""

import pytest

import tablee
from tablee.core.game import state_of
from tablee.core.words import LANGUAGES, words_for
from tablee.games.pillars.rules import board, building, draft, market, names
from tablee.games.pillars.view.planner import plan_moves, suggested_plan
from tests.games.support import game_around

A, B, C, D = range(4)
TEAM = ["mixer0", "woodworker0", "stonecutter0"]


class Scene:
    """A game with manual chance, dealt as far as phase I of its round."""

    def __init__(self, players=2, *, dm=False, round=1, deal=()):
        self.game = tablee.new("pillars", players=players, options={"dm": dm}, chance="manual")
        self.state.round = round
        self.chance(*deal)
        self.finish_deal()

    @property
    def state(self):
        return state_of(self.game)

    @property
    def view(self):
        return self.game.view()

    def of(self, key):
        """One figure of every seat; a resource's name gives its cubes."""
        return [{**seat, **seat["cubes"]}[key] for seat in self.view["seats"]]

    def cubes(self, seat):
        return {key: count for key, count in self.of("cubes")[seat].items() if count}

    def moves(self, seat):
        return [str(move) for move in self.game.moves(seat)]

    def weights(self):
        return {str(move): weight for move, weight in self.game.chances()}

    def events(self, kind=None):
        log = self.game.log()
        for language in LANGUAGES:
            assert all(words_for(language, "pillars").event(event, "ABCD", A) for event in log)
        return [event for event in log if kind in (None, event["type"])]

    def give(self, seat, *, craftsmen=None, advantages=(), cards=(), **holdings):
        player = self.state.seats[seat]
        if craftsmen is not None:
            table = self.state.figures.craftsmen
            player.craftsmen = [table[names.CRAFTSMEN.index(key)] for key in craftsmen]
            player.uses = [0] * len(craftsmen)
        for key in advantages:
            player.keep_advantage(names.ADVANTAGES.index(key))
        player.resource_cards += [names.RESOURCE_CARDS.index(key) for key in cards]
        for key, count in holdings.items():
            if key in names.RESOURCES:
                player.cubes[names.RESOURCES.index(key)] = count
            else:
                setattr(player, key, count)
        return self._restart_log()

    def give_all(self, **holdings):
        for seat in range(self.game.players):
            self.give(seat, **holdings)
        return self

    def play(self, seat, *moves):
        for move in moves:
            self.game.play(seat, move)
        return self

    def chance(self, *moves):
        return self.play(tablee.CHANCE, *moves)

    def refusal(self, seat, move):
        """Why the move is refused, having checked that it changed nothing and can be worded."""
        before = self.view
        with pytest.raises(tablee.IllegalMove) as refused:
            self.game.play(seat, move)
        assert self.view == before
        assert refused.value.message("fr") != refused.value.message("en")
        return refused.value.as_data()

    def reason(self, seat, move):
        return self.refusal(seat, move)["reason"]

    def finish_deal(self):
        while self.view["step"] == "deal":
            self.chance(self.game.chances()[0][0])
        return self

    def to_builders(self):
        while self.view["step"] == "draft":
            self.play(self.game.to_act[0], "pass")
        return self

    def draw(self, seat, move):
        """Draws the seat's builder, accepts him if asked, and plays `move` for him."""
        self.chance(f"draw {seat}")
        if self.view["step"] == "review":
            self.play(self.view["first"], "accept")
        return self.play(seat, move)

    def foreseen(self, seat, event):
        """The seat holds Ellen, who has shown it this event."""
        self.state.event = names.EVENTS.index(event)
        return self.give(seat, advantages=["ellen"])

    def to_board(self, event="hammer", **spaces):
        """Skips to phase III, with builders on these spaces only."""
        self._place(spaces)
        board.start_board(self.state)
        return self._restart_log().chance(f"event {event}")

    def to_market(self, *seats):
        self._place({"market": list(seats)})
        market.open_market(self.state)
        return self._restart_log()

    def to_building(self, *, hammer=False):
        self._place({})
        self.state.event = names.HAMMER if hammer else names.GIFT
        self.state.event_shown = True
        building.start_building(self.state)
        return self._restart_log()

    def end_round(self):
        """Everyone declines everything, to the next round's phase I or the end of the game."""
        while self.view["phase"] == 3 and not self.game.over:
            seat = self.game.to_act[0]
            self.play(seat, "tax 2" if seat == tablee.CHANCE else self.moves(seat)[-1])
        return self.finish_deal()

    def suggestion(self, seat):
        plan = suggested_plan(self.state, seat)
        return [str(move) for move in plan_moves(self.state, seat, plan)]

    def _place(self, spaces):
        for player in self.state.seats:
            player.passed, player.walled, player.bag = True, False, 0
        draft.next_drafter(self.state, A)
        self.state.spaces = [list(spaces.get(space, [])) for space in names.SPACES]

    def _restart_log(self):
        self.game = game_around(self.state, None)
        return self
