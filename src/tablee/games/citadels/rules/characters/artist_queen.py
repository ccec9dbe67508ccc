"""Rank 9."""

from typing import Final

from tablee.core.errors import IllegalMove
from tablee.core.move import Move
from tablee.core.seats import NOBODY
from tablee.games.citadels.rules.characters.role import Role
from tablee.games.citadels.rules.components import ROYAL_RANK, decorated, plain
from tablee.games.citadels.rules.moves import DECORATE, Action
from tablee.games.citadels.rules.position import Position

ARTIST_DECORATIONS: Final = 2
DECORATION_PRICE: Final = 1
QUEEN_GOLD: Final = 3


class Artist(Role):
    """Decorates up to 2 of his districts with 1 gold each; one coin per district, ever."""

    def open(self, position: Position) -> None:
        position.current.decorations_left = ARTIST_DECORATIONS

    def offer(self, position: Position, moves: list[Move]) -> None:
        if position.player.gold > 0:
            for building in position.player.distinct_buildings():
                if not building.decorated:
                    moves.append(DECORATE.of(building.district))

    def use(self, position: Position, move: Action) -> None:
        player, turn = position.player, position.current
        player.gold -= DECORATION_PRICE
        player.remove(plain(move.district))
        player.add(decorated(move.district))
        turn.decorations_left -= 1
        turn.power_used = turn.decorations_left == 0
        if position.narrating:
            position.tell({"type": "decorated", "seat": turn.seat, "district": move.district.key})

    def refusal(self, position: Position, move: Action) -> IllegalMove | None:
        if plain(move.district) in position.player.city:
            return IllegalMove("no_gold")
        reason = "already_decorated" if position.player.owns(move.district) else "not_in_your_city"
        return IllegalMove(reason, district=move.district.key)


class Queen(Role):
    """Gains 3 gold if seated next to rank 4's holder; at the round's end if he was killed."""

    def open(self, position: Position) -> None:
        if position.round.killed == ROYAL_RANK:
            position.round.waiting_queen = position.seat
        else:
            pay_queen(position, position.seat)


def pay_queen(position: Position, queen: int) -> None:
    king = position.round.holders[ROYAL_RANK]
    if king != NOBODY and are_neighbours(position, king, queen):
        position.gain(queen, QUEEN_GOLD, "queen")


def are_neighbours(position: Position, one: int, other: int) -> bool:
    return (one - other) % position.players in (1, position.players - 1)
