"""The rules protocol, which hands each move to the phase that it belongs to."""

from typing import Final, cast

from mypy_extensions import mypyc_attr

from tablee.core.data import Data
from tablee.core.events import Event
from tablee.core.move import Move
from tablee.core.rng import Rng
from tablee.core.setup import Setup
from tablee.games.pillars import board, builders, building, deal, draft, market, names, steps
from tablee.games.pillars import moves as notation
from tablee.games.pillars.advice import advice
from tablee.games.pillars.cautions import cautions
from tablee.games.pillars.forced import why_forced
from tablee.games.pillars.moves import Action
from tablee.games.pillars.player import FINISHED
from tablee.games.pillars.position import Position
from tablee.games.pillars.refusals import explain
from tablee.games.pillars.story import naming, report
from tablee.games.pillars.view import facts_of

_FIXED_CHOICES: Final = {
    steps.REVIEW: [notation.ACCEPT, notation.REJECT],
    steps.THOMAS: [notation.PLAY_THOMAS, notation.KEEP],
    steps.EXEMPTION: [notation.PLAY_EXEMPTION, notation.KEEP],
}


@mypyc_attr(serializable=True)
class Pillars(Position):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        deal.start_round(self)

    def copy(self) -> "Pillars":
        twin = Pillars.__new__(Pillars)
        twin.copy_from(self)
        return twin

    def actor(self) -> int:
        return self.active

    def to_act(self) -> tuple[int, ...]:
        if self.step != steps.BUILD:
            return super().to_act()
        return tuple([seat for seat, one in enumerate(self.seats) if one.building != FINISHED])

    def simultaneous(self) -> bool:
        return self.step == steps.BUILD

    def standing_answers(self) -> dict[str, int]:
        return {notation.ACCEPT.text: self.round}

    def moves(self, seat: int) -> list[Move]:
        step, player = self.step, self.seats[seat]
        if step == steps.DRAFT:
            return draft.draft_moves(self, player)
        if step == steps.PLACE:
            return builders.paid_moves(self, seat)
        if step == steps.PLACE_FREE:
            return builders.placements(self, notation.PLACE)
        if step == steps.BUILD:
            return building.building_moves(self, player)
        if step == steps.MARKET:
            return market.market_moves(self, player)
        if step == steps.BISHOP:
            return board.bishop_moves(self)
        if step in _FIXED_CHOICES:
            return _FIXED_CHOICES[step]
        return [notation.FIRE[craftsman.index] for craftsman in player.craftsmen]

    def interpret(self, seat: int, text: str) -> Move:
        explain(self, seat, text)

    def interpret_draw(self, text: str) -> Move:
        # The two cards of an `offer` or an `omit` may be named in either order.
        verb, *cards = text.split(" ")
        swapped = " ".join([verb, *cards[::-1]])
        for move in self._lots():
            if move.text == swapped:
                return move
        return super().interpret_draw(text)

    def chances(self) -> list[tuple[Move, int]]:
        lots = self._lots()
        return [(move, lots.count(move)) for move in dict.fromkeys(lots)]

    def draw(self, rng: Rng) -> Move:
        return rng.pick(self._lots())

    def _lots(self) -> list[Move]:
        """The equally likely outcomes of the draw that is due, some of them repeated."""
        step = self.step
        if step == steps.DRAW:
            return builders.bag(self)
        if step == steps.TAX:
            return notation.TAX_FACES
        if step == steps.DEAL_ADVANTAGE:
            return deal.unseen_advantages(self)
        if step == steps.DEAL_CRAFTSMEN:
            return notation.OFFER[self.round]
        if step == steps.DEAL_RESOURCES:
            return notation.OMIT
        return [notation.EVENT[event] for event in deal.unseen_events(self)]

    def apply(self, seat: int, move: Move) -> None:
        action = cast("Action", move)
        if seat < 0:
            self._apply_draw(action)
        elif action.verb == notation.OTHER:
            self._apply_answer(seat, action)
        else:
            self._apply_choice(seat, action)

    def _apply_draw(self, action: Action) -> None:
        step = self.step
        if step == steps.DRAW:
            builders.draw_builder(self, action.what)
        elif step == steps.EVENT:
            board.show_event(self, action.what)
        elif step == steps.TAX:
            board.roll_tax(self, action.what)
        elif step == steps.DEAL_ADVANTAGE:
            deal.deal_advantage(self, action.what)
        elif step == steps.DEAL_CRAFTSMEN:
            deal.deal_craftsmen(self, action.what, action.count)
        elif step == steps.DEAL_RESOURCES:
            deal.deal_resources(self, action.what, action.count)
        else:
            deal.foresee(self, action.what)

    def _apply_choice(self, seat: int, action: Action) -> None:
        verb = action.verb
        if verb == notation.PLACES or verb == notation.PLACES_BY_REMIGIUS:
            builders.place(self, seat, action.what, verb == notation.PLACES_BY_REMIGIUS)
        elif verb == notation.USES:
            building.use(self, seat, action.what, action.count)
        elif verb == notation.TAKES_RESOURCES:
            draft.take_resources(self, seat, action.what)
        elif verb == notation.TAKES_CRAFTSMAN:
            draft.take_craftsman(self, seat, action.what)
        elif verb == notation.BUYS:
            market.buy(self, seat, action.what, action.count)
        elif verb == notation.SELLS:
            market.sell(self, seat, action.what, action.count)
        else:
            building.drop(self, seat, action.what)

    def _apply_answer(self, seat: int, action: Action) -> None:
        step = self.step
        if step == steps.DRAFT:
            draft.pass_draft(self, seat)
        elif action is notation.ACCEPT:
            builders.accept(self)
        elif action is notation.REJECT:
            builders.reject(self)
        elif step == steps.PLACE:
            builders.park(self, seat)
        elif step == steps.BUILD:
            building.finish_work(self, seat)
        elif step == steps.MARKET:
            market.leave(self, seat)
        elif action is notation.PROTECT:
            board.protect(self, seat)
        elif step == steps.BISHOP:
            board.take_cube(self, seat, action.what)
        elif step == steps.THOMAS:
            board.answer_thomas(self, seat, action is not notation.KEEP)
        elif step == steps.EXEMPTION:
            board.answer_exemption(self, seat, action is not notation.KEEP)
        else:
            self._fire(seat, action.what)

    def _fire(self, seat: int, index: int) -> None:
        player, step = self.seats[seat], self.step
        player.fire(player.slot_of(index))
        if self.narrating:
            facts = naming(self.figures.craftsmen[index])
            if step != steps.FIRE_AFTER_PURCHASE:
                facts["place"] = "shiring" if step == steps.FIRE_AT_SHIRING else "event"
            report(self, "craftsman_fired", seat, **facts)
        if step == steps.FIRE_AFTER_PURCHASE:
            draft.next_drafter(self, seat)
        elif step == steps.FIRE_AT_SHIRING:
            board.hire_at_shiring(self)
        else:
            board.collapse_from(self, self.turn_order().index(seat) + 1)

    def scores(self) -> list[int]:
        return [player.points for player in self.seats]

    def tiebreak(self, seat: int) -> list[int]:
        return [self.seats[seat].gold]

    def facts(self, viewer: int) -> Data:
        return facts_of(self, viewer)

    def advice(self, viewer: int) -> Data:
        return advice(self, viewer)

    def cautions(self, seat: int) -> dict[str, Data]:
        return cautions(self, seat)

    def why_forced(self, seat: int) -> Data | None:
        return why_forced(self, seat)

    def redraw(self, viewer: int, rng: Rng) -> None:
        if self.event != names.NONE and self.known_event(viewer) == names.NONE:
            self.event = rng.pick(deal.unseen_events(self))

    def narrate(self) -> list[Event]:
        self.told = [player.copy() for player in self.seats]
        return super().narrate()
