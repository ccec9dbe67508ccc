"""What the additions' figures and goods are worth to a seat, beyond their points on the board."""

import math
from typing import Final, final

from mypy_extensions import i64

from tablee.core.arithmetic import exp
from tablee.games.carcassonne.bot.prospects import Prospects
from tablee.games.carcassonne.rules.additions.traders import GOODS_POINTS
from tablee.games.carcassonne.rules.components import ABBOT, BUILDER, GOODS
from tablee.games.carcassonne.rules.followers import IN_SUPPLY
from tablee.games.carcassonne.rules.position import Position
from tablee.games.carcassonne.rules.scoring import field_points, points_of

# How unsure a lead in one kind of goods is, in tokens, with the whole bag to come.
_GOODS_DOUBT: Final = 1.6
_MOST_OPENINGS: Final = 3
PIG_SHARE: Final = float(field_points(1, pig=True)) / float(field_points(1)) - 1.0


@final
class Extras:
    def __init__(self) -> None:
        self.figures_in_hand: i64 = 0
        self.abbot_points = self.abbot_missing = self.goods_hopes = self.builder_hopes = 0.0
        self.extra_turn = False


NO_EXTRAS: Final = Extras()


def extras_of(position: Position, seat: i64, prospects: Prospects) -> Extras:
    extras = Extras()
    for figure in position.variant.figures:
        extras.figures_in_hand += i64(position.followers.node_of(seat, figure) == IN_SUPPLY)
    abbot = position.followers.node_of(seat, ABBOT)
    if abbot >= 0:
        extras.abbot_points = float(points_of(position, abbot))
        extras.abbot_missing = float(position.board.regions.openings(abbot))
    if position.variant.traders:
        extras.goods_hopes = _goods_hopes(position, seat)
        extras.builder_hopes = _builder_hopes(position, seat, prospects)
        extras.extra_turn = position.in_extra_turn and seat == position.seat
    return extras


def _goods_hopes(position: Position, seat: i64) -> float:
    """The points for goods, each kind times the chance of leading it in the end."""
    doubt = 0.05 + _GOODS_DOUBT * math.sqrt(float(position.bag.size) / position.variant.tiles)
    hopes = 0.0
    for kind in range(i64(len(GOODS))):
        best: i64 = 0
        for rival in range(i64(position.players)):
            if rival != seat:
                best = max(best, position.goods[rival * len(GOODS) + kind])
        own = position.goods[seat * len(GOODS) + kind]
        # A tie scores in full, but having none does not.
        lead = float(own - best) + (0.4 if own > 0 else -0.4)
        hopes += GOODS_POINTS / (1.0 + exp(-lead / doubt))
    return hopes


def _builder_hopes(position: Position, seat: i64, prospects: Prospects) -> float:
    """Roughly the extra turns that the seat's builder will earn where it stands."""
    node = position.followers.node_of(seat, BUILDER)
    if node < 0:
        return 0.0
    region = prospects.region(position.board, node)
    return region.chance * (1.0 + 0.25 * float(min(region.openings, i64(_MOST_OPENINGS))))
