"""Rank 2."""

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.characters import role
from tablee.games.citadels.rules.moves import ROB, Action
from tablee.games.citadels.rules.position import Position


class Thief(role.Role):
    """Names a character, and takes all its holder's gold when it is revealed."""

    def offer(self, position: Position, moves: list[Move]) -> None:
        role.offer_victims(position, ROB, moves)

    def use(self, position: Position, move: Action) -> None:
        position.round.robbed = move.character.rank
        position.round.thief = position.seat
        role.announce(position, "marked", move.character)

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        return role.naming_refusal(position, move.character)


def suffer_theft(position: Position) -> None:
    """For a character that was just revealed."""
    thief, victim = position.round.thief, position.seat
    if position.character.rank != position.round.robbed or thief == victim:
        return
    gold = position.player.gold
    position.player.gold = 0
    position.seats[thief].gold += gold
    if position.narrating:
        key = position.character.key
        position.tell(
            {"type": "robbed", "seat": thief, "target": victim, "gold": gold, "character": key}
        )


class TaxCollector(role.Role):
    """Whoever builds in a turn pays him 1 gold at its end; the Assassin, when he is revealed."""

    def open(self, position: Position) -> None:
        position.round.collector = position.seat
        if position.round.tax_debtor != NOBODY:
            position.levy(position.round.tax_debtor, position.seat, "tax")


def is_taxed(position: Position) -> bool:
    """Whether a build in this turn owes the tax."""
    return position.round.collector != NOBODY and position.round.collector != position.seat


def pay_tax(position: Position) -> None:
    if position.current.built > 0 and is_taxed(position):
        position.levy(position.seat, position.round.collector, "tax")
