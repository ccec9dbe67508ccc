"""Rank 9."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.cards import ROYAL_RANK, decorated, plain
from tablee.games.citadels.characters.role import Role
from tablee.games.citadels.moves import DECORATE, Action
from tablee.games.citadels.table import Table

ARTIST_DECORATIONS: Final = 2
DECORATION_PRICE: Final = 1
QUEEN_GOLD: Final = 3


class Artist(Role):
    """Decorates up to 2 of his districts with 1 gold each; one coin per district, ever."""

    def open(self, table: Table) -> None:
        table.current.decorations_left = ARTIST_DECORATIONS

    def offer(self, table: Table, moves: list[Move]) -> None:
        if table.player.gold > 0:
            for building in table.player.distinct_buildings():
                if not building.decorated:
                    moves.append(DECORATE.of(building.district))

    def use(self, table: Table, move: Action) -> None:
        player, turn = table.player, table.current
        player.gold -= DECORATION_PRICE
        player.remove(plain(move.district))
        player.add(decorated(move.district))
        turn.decorations_left -= 1
        turn.power_used = turn.decorations_left == 0
        if table.narrating:
            table.tell({"type": "decorated", "seat": turn.seat, "district": move.district.key})

    def refusal(self, table: Table, move: Action) -> IllegalMove | None:
        if plain(move.district) in table.player.city:
            return IllegalMove("no_gold")
        reason = "already_decorated" if table.player.owns(move.district) else "not_in_your_city"
        return IllegalMove(reason, district=move.district.key)


class Queen(Role):
    """Gains 3 gold if seated next to rank 4's holder; at the round's end if he was killed."""

    def open(self, table: Table) -> None:
        if table.round.killed == ROYAL_RANK:
            table.round.waiting_queen = table.seat
        else:
            pay_queen(table, table.seat)


def pay_queen(table: Table, queen: int) -> None:
    king = table.round.holders[ROYAL_RANK]
    if king != NOBODY and are_neighbours(table, king, queen):
        table.gain(queen, QUEEN_GOLD, "queen")


def are_neighbours(table: Table, one: int, other: int) -> bool:
    return (one - other) % table.players in (1, table.players - 1)
