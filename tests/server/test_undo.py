import random

import pytest

from tablee.core.game import state_of
from tablee.core.rng import seeded
from tablee.games import rules_of
from tablee.server.settings import Settings
from tablee.server.table import devices, flow, lobby, moves
from tablee.server.table.draft import Draft
from tablee.server.table.model import Claim
from tablee.server.table.timing import Moment
from tests.games.citadels.scenes import new, scene, seat
from tests.games.support import all_setups
from tests.server.scenes import (
    FOLLOWER,
    PLACE,
    first_tile,
    kinds,
    moves_in,
    offering,
    reaching,
    record_after_closing,
    refusal,
    undo,
)
from tests.server.support import NAMES, ok

MOMENT = Moment.at(0, 0, Settings())


def test_a_tile_laid_elsewhere_after_an_undo_shows_nothing_of_its_first_place(server):
    table, untouched = server.seed(first_tile()), server.seed(first_tile())
    table.play(0, PLACE)
    ok(undo(table, 0))

    elsewhere = "place 0,1 90"
    assert table.play(0, elsewhere)["view"] == untouched.play(0, elsewhere)["view"]


def test_a_plain_step_is_taken_back_with_a_new_prompt_and_the_log_only_grows(server):
    table = server.seed(first_tile())
    before, earlier_log = table.get(0), table.log(1)
    assert table.play(0, PLACE)["can_undo"]
    log = table.log(1)

    after = ok(undo(table, 0))

    assert (after["view"], after["prompt"]["moves"]) == (before["view"], before["prompt"]["moves"])
    assert after["prompt"]["id"] != before["prompt"]["id"]
    assert not after["can_undo"]
    assert table.log(1) == [*log, {"type": "undo", "seat": 0, "since": len(earlier_log)}]


def test_a_move_that_was_taken_back_is_not_played_by_its_late_repeat(server):
    table = server.seed(first_tile())
    prompt = table.prompt(0)["id"]
    table.play(0, PLACE)
    after = ok(undo(table, 0))

    assert ok(table.post("/moves", 0, prompt=prompt, move=PLACE))["version"] == after["version"]
    assert moves_in(record_after_closing(table)) == []


def test_undo_is_refused_without_a_move_with_a_stale_version_and_after_a_draw(server):
    table = server.seed(first_tile())
    assert refusal(undo(table, 0)) == (409, "cannot_undo")

    version = table.play(0, PLACE)["version"]
    assert refusal(undo(table, 1)) == (409, "cannot_undo")
    assert refusal(table.post("/undo", 0, version=version - 1)) == (409, "stale_version")

    table.play(0, FOLLOWER)
    assert refusal(undo(table, 0)) == (409, "cannot_undo")


def test_a_simultaneous_choice_cannot_be_taken_back(server):
    table = server.start_table("aztec", people=3)

    table.play(0)

    assert refusal(undo(table, 0)) == (409, "cannot_undo")


def test_a_move_can_be_taken_back_until_the_next_seat_moves(server):
    table = server.start_table("pillars", people=3)
    table.play(0)
    withdrawn = table.prompt(1)

    ok(undo(table, 0))
    assert table.get(1)["prompt"] is None
    table.play(0)
    stale = table.post("/moves", 1, prompt=withdrawn["id"], move="pass")
    table.play(1)

    assert refusal(stale) == (409, "stale_prompt")
    assert refusal(undo(table, 0)) == (409, "cannot_undo")


def test_several_steps_go_back_one_by_one_even_after_a_restart(start_server):
    def can_build_after_gold(game):
        if not offering("take gold")(game):
            return False
        after = game.copy()
        after.play(game.to_act[0], "take gold")
        return offering("build tavern")(after)

    server = start_server()
    game = reaching("citadels", can_build_after_gold)
    table, who = server.seed(game.record()), game.to_act[0]
    views = [table.get(who)["view"], table.play(who, "take gold")["view"]]
    table.play(who, "build tavern")

    for view in reversed(views):
        server.restart()
        assert ok(undo(table, who))["view"] == view
    server.restart()

    assert table.get(who)["view"] == views[0]
    assert kinds(table.log(who))[-2:] == ["undo", "undo"]


class Evening:
    """A table without a server, at any position."""

    def __init__(self, state):
        draft = Draft(lobby.empty_table(state.setup), MOMENT)
        people = [lobby.seat_person(draft, name) for name in NAMES[: state.players]]
        self.tokens = [devices.issue_token(person) for person in people]
        lobby.begin(draft)
        draft.take_over(state, 0)
        flow.carry_on(draft)
        self.table = draft.finish().table

    def play(self, move):
        """Returns the steps stored, if the mover could take them back."""
        who, draft = self.table.state.to_act()[0], Draft(self.table, MOMENT)
        moves.answer(draft, Claim(self.tokens[who]), self.table.sheet.players[who].prompt.id, move)
        self.table = draft.finish().table
        sheet = self.table.sheet
        return draft.steps if moves.undo_point(sheet, sheet.players[who]) else None


RIVAL = seat("merchant", hand="temple castle")
WAYS_TO_SHOW_A_CARD = {
    "the Wizard's look": (lambda: scene(seat("wizard"), RIVAL), "look 1"),
    "the Magician's swap": (lambda: scene(seat("magician", hand="manor"), RIVAL), "swap 1"),
    "a draw from the deck": (lambda: scene(seat("king"), RIVAL), "take cards"),
    "a draw from the queue": (
        lambda: scene(seat("king"), RIVAL, pool="", queue="manor tavern market"),
        "take cards",
    ),
    "the Magician's redraw": (
        lambda: scene(seat("magician", hand="manor church"), RIVAL, pool="", queue="tavern"),
        "discard manor, redraw",
    ),
    "the Smithy": (
        lambda: scene(seat("king", gold=3, city="smithy"), RIVAL, pool="", queue="manor tavern"),
        "use smithy",
    ),
    "the Lighthouse": (
        lambda: scene(seat("king", gold=5, hand="lighthouse"), RIVAL),
        "take gold, build lighthouse",
    ),
    "a card for the Emperor": (lambda: scene(seat("emperor"), RIVAL), "crown 1, give temple"),
    "the next character's call": (lambda: scene(seat("king"), RIVAL), "take gold, end"),
}


@pytest.mark.parametrize("way", WAYS_TO_SHOW_A_CARD)
def test_citadels_allows_no_undo_once_a_card_was_shown(way):
    position, script = WAYS_TO_SHOW_A_CARD[way]
    evening = Evening(state_of(position()))
    *plain, showing = script.split(", ")

    assert all(evening.play(move) for move in plain)
    assert not evening.play(showing)


def test_citadels_allows_no_undo_once_the_characters_were_passed_on():
    evening = Evening(state_of(new(4)))

    assert not evening.play(evening.table.state.moves(0)[0].text)


@pytest.mark.parametrize(("name", "players", "options"), all_setups())
def test_whatever_can_be_taken_back_taught_the_mover_nothing(monkeypatch, name, players, options):
    """The mover could have worked the result out from any world that it thought possible."""
    rng, draws = random.Random(0), seeded(0)
    monkeypatch.setattr(flow, "seeded", lambda _: draws)
    rules = rules_of(name)
    evening = Evening(rules.start(rules.setup(players, options)))

    while evening.table.sheet.status == "playing":
        before = evening.table.state
        who = before.to_act()[0]
        if steps := evening.play(rng.choice(before.moves(who)).text):
            imagined = before.sample(who, draws)
            for mover, move in steps:
                imagined.apply(mover, imagined.check(mover, move))
            assert imagined.lean_view(who) == evening.table.state.lean_view(who), steps


def test_an_undo_rereads_no_history(start_server, monkeypatch):
    table = start_server().seed(first_tile())
    before = table.get(0)["view"]
    monkeypatch.delattr("tablee.server.store.queries.all_steps")

    for _ in range(3):
        table.play(0, PLACE)
        assert ok(undo(table, 0))["view"] == before
