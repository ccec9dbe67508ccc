"""What the additions' figures and goods are worth to a seat, beyond their points on the board."""

import math
from typing import Final

from mypy_extensions import i64

from tablee.core.arithmetic import exp
from tablee.games.carcassonne.bot.prospects import Prospects
from tablee.games.carcassonne.rules.additions.traders import GOODS_POINTS
from tablee.games.carcassonne.rules.components import BUILDER, GOODS
from tablee.games.carcassonne.rules.position import Position

# How unsure a lead in one kind of goods is, in tokens, with the whole bag to come.
_GOODS_DOUBT: Final = 1.6
_MOST_OPENINGS: Final = 3


def goods_hopes(position: Position, seat: i64) -> float:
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


def builder_hopes(position: Position, seat: i64, prospects: Prospects) -> float:
    """Roughly the extra turns that the seat's builder will earn where it stands."""
    node = position.followers.node_of(seat, BUILDER)
    if node < 0:
        return 0.0
    regions = position.board.regions
    root = regions.find(node)
    return prospects.chance[root] * (
        1.0 + 0.25 * float(min(regions.openings(root), _MOST_OPENINGS))
    )
