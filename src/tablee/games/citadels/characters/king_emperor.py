"""Rank 4."""

from typing import Final, cast

from tablee.core.data import Data
from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.hands import confide_card, not_in_hand, witness
from tablee.games.citadels.memory import hand_of
from tablee.games.citadels.moves import CROWN, GIVE, GIVE_GOLD, Action
from tablee.games.citadels.player import sort_in, take_out
from tablee.games.citadels.table import Step, Table


class King(Role):
    """Takes the crown."""

    def claim_crown(self, table: Table, holder: int) -> None:
        table.pass_crown(holder)


class Emperor(Role):
    """Must give the crown to a third seat, which gives him 1 gold or a card."""

    def open(self, table: Table) -> None:
        table.schedule(CROWNING)


class Crowning(Step):
    def moves(self, table: Table) -> list[Move]:
        barred = (table.seat, table.crown)
        return [CROWN.of(seat) for seat in range(table.players) if seat not in barred]

    def play(self, table: Table, move: Action) -> None:
        table.pass_crown(move.seat)
        table.schedule(GIVING)

    def why_alone(self, table: Table) -> Data | None:
        return {"type": "one_heir", "target": cast("Action", self.moves(table)[0]).seat}

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move.verb is not CROWN:
            return None
        return IllegalMove("not_yourself" if move.seat == table.seat else "already_crowned")


class Giving(Step):
    def begin(self, table: Table) -> int:
        giver = table.seats[table.crown]
        if giver.gold == 0 and not giver.hand:
            return NOBODY
        table.current.target = table.crown
        table.turn += 1
        return table.crown

    def moves(self, table: Table) -> list[Move]:
        giver = table.seats[table.crown]
        cards = GIVE.each(giver.hand)
        return [GIVE_GOLD, *cards] if giver.gold > 0 else cards

    def play(self, table: Table, move: Action) -> None:
        giver, emperor, card = table.crown, table.seat, move.district
        table.current.target = NOBODY
        table.turn += 1
        if move is GIVE_GOLD:
            table.levy(giver, emperor, "crown")
            return
        take_out(table.seats[giver].hand, card)
        sort_in(table.player.hand, card)
        witness(table, card, hand_of(giver), hand_of(emperor), hand_of(giver) | hand_of(emperor))
        table.disclosures += 1
        if table.narrating:
            confide_card(table, "gave", card, giver, emperor)

    def why_alone(self, table: Table) -> Data | None:
        return {"type": "no_card_to_give", "target": table.seat}

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if move is GIVE_GOLD:
            return IllegalMove("no_gold")
        return not_in_hand(move) if move.verb is GIVE else None


CROWNING: Final = Crowning("crown")
GIVING: Final = Giving("give", discreet=True)
