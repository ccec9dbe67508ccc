"""What every row of a position's features shares: the time left, and the seats' supplies."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.network import Inputs
from tablee.games.carcassonne.rules.components import BIG
from tablee.games.carcassonne.rules.followers import IN_SUPPLY
from tablee.games.carcassonne.rules.position import Position

TIME: Final = "turns_to_36 turns_to_12 turns_to_4 turns_to_1"
TABLE: Final = f"{TIME} rivals to_play supply_to_1 supply_to_4 theirs_to_1 theirs_to_4"


def supply_of(position: Position, seat: i64) -> i64:
    big = position.followers.node_of(seat, BIG) == IN_SUPPLY
    return position.followers.supply[seat] + i64(big)


@final
@mypyc_attr(acyclic=True)
class Table:
    def __init__(self, position: Position) -> None:
        self.position: Final = position
        self.players: Final[i64] = position.players
        self.to_play: Final[i64] = position.seat
        self.tiles = position.bag.size
        # A byte for each seat.
        self._supplies: i64 = 0
        self._rivals: Final = float(self.players - 1)
        self._to_1 = self._to_4 = 0.0
        for seat in range(self.players):
            self.tiles += len(position.hands[seat])
            supply = supply_of(position, seat)
            self._supplies |= supply << 8 * seat
            self._to_1 += float(supply > 0)
            self._to_4 += float(min(supply, i64(4)))
        self.turns: Final = float(self.tiles) / float(self.players)
        # 1 for most of a game, and fading to 0 over its last turns.
        self.early: Final = min(1.0, self.turns / 12.0)

    def supply(self, seat: i64) -> i64:
        return self._supplies >> 8 * seat & 255

    def put_time(self, inputs: Inputs) -> None:
        turns = self.turns
        inputs.put_four(min(turns, 36.0), min(turns, 12.0), min(turns, 4.0), min(turns, 1.0))

    def put(self, inputs: Inputs, seat: i64) -> None:
        supply, rivals = self.supply(seat), self._rivals
        to_1, to_4 = float(supply > 0), float(min(supply, i64(4)))
        self.put_time(inputs)
        inputs.put(rivals - 1.0)
        inputs.put_flag(seat == self.to_play)
        inputs.put_four(to_1, to_4, (self._to_1 - to_1) / rivals, (self._to_4 - to_4) / rivals)
