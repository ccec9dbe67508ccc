"""Rank 4."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.hands import confide_handing, witness
from tablee.games.citadels.rules.memory import hand_of
from tablee.games.citadels.rules.moves import CROWN, GIVE, GIVE_GOLD, Action
from tablee.games.citadels.rules.player import sort_in, take_out
from tablee.games.citadels.rules.position import Position, Step
from tablee.games.citadels.rules.refusals import not_in_hand


class King(Role):
    """Takes the crown."""

    def claim_crown(self, position: Position, holder: int) -> None:
        position.pass_crown(holder)


class Emperor(Role):
    """Must give the crown to a third seat, which gives him 1 gold or a card."""

    def open(self, position: Position) -> None:
        position.schedule(CROWNING)


class Crowning(Step):
    def moves(self, position: Position) -> list[Move]:
        barred = (position.seat, position.crown)
        return [CROWN.of(seat) for seat in range(position.players) if seat not in barred]

    def play(self, position: Position, move: Action) -> None:
        position.pass_crown(move.seat)
        position.schedule(GIVING)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move.verb is not CROWN:
            return None
        return IllegalMove("not_yourself" if move.seat == position.seat else "already_crowned")


class Giving(Step):
    def begin(self, position: Position) -> int:
        giver = position.seats[position.crown]
        if giver.gold == 0 and not giver.hand:
            return NOBODY
        position.current.target = position.crown
        position.turn += 1
        return position.crown

    def moves(self, position: Position) -> list[Move]:
        giver = position.seats[position.crown]
        cards = GIVE.each(giver.hand)
        return [GIVE_GOLD, *cards] if giver.gold > 0 else cards

    def play(self, position: Position, move: Action) -> None:
        giver, emperor, card = position.crown, position.seat, move.district
        position.current.target = NOBODY
        position.turn += 1
        if move is GIVE_GOLD:
            position.levy(giver, emperor, "crown")
            return
        take_out(position.seats[giver].hand, card)
        sort_in(position.player.hand, card)
        witness(position, card, hand_of(giver), hand_of(emperor), hand_of(giver) | hand_of(emperor))
        position.disclosures += 1
        if position.narrating:
            confide_handing(position, "gave", card, giver, emperor)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if move is GIVE_GOLD:
            return IllegalMove("no_gold")
        return not_in_hand(move) if move.verb is GIVE else None


CROWNING: Final = Crowning("crown")
GIVING: Final = Giving("give", discreet=True)
