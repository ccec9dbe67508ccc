"""Rank 2."""

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.characters.role import Role, announce, naming_refusal, offer_victims
from tablee.games.citadels.moves import ROB, Action
from tablee.games.citadels.table import Table


class Thief(Role):
    """Names a character, and takes all its holder's gold when it is revealed."""

    def offer(self, table: Table, moves: list[Move]) -> None:
        offer_victims(table, ROB, moves)

    def use(self, table: Table, move: Action) -> None:
        table.round.robbed = move.character.rank
        table.round.thief = table.seat
        announce(table, "marked", move.character)

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        return naming_refusal(table, move.character)


def suffer_theft(table: Table) -> None:
    """For a character that was just revealed."""
    thief, victim = table.round.thief, table.seat
    if table.character.rank != table.round.robbed or thief == victim:
        return
    gold = table.player.gold
    table.player.gold = 0
    table.seats[thief].gold += gold
    if table.narrating:
        event = {"type": "robbed", "seat": thief, "target": victim, "gold": gold}
        table.tell({**event, "character": table.character.key})


class TaxCollector(Role):
    """Whoever builds in a turn pays him 1 gold at its end; the Assassin, when he is revealed."""

    def open(self, table: Table) -> None:
        table.round.collector = table.seat
        if table.round.tax_debtor != NOBODY:
            table.levy(table.round.tax_debtor, table.seat, "tax")


def pay_tax(table: Table) -> None:
    if table.round.collector != NOBODY and table.current.built > 0:
        table.levy(table.seat, table.round.collector, "tax")
