"""Rules of thumb, in points: what `easy` and `medium` notice, and where learning starts."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.carcassonne.bot.additions import PIG_SHARE, Extras
from tablee.games.carcassonne.bot.region import Region
from tablee.games.carcassonne.rules.faces import CITY, FIELD, MONASTERY

FOLLOWER: Final = 3.5


@final
class Manner:
    """`early` is 1 for most of a game, and fades to 0 over its last turns."""

    def __init__(self, *, foresight: float, spite: float, farming: float, learned: bool) -> None:
        # The weight of all that is not yet a point, of the rivals' points, and of an early field.
        self.foresight = foresight
        self.spite = spite
        self.farming = farming
        self.learned: Final = learned

    def in_hand(self, supply: i64, early: float) -> float:
        last_ones = 3.0 * float(supply > 0) + float(supply > 1)
        return self.foresight * early * (FOLLOWER * float(supply) + last_ones)

    def extras(self, extras: Extras, early: float) -> float:
        hopes = 3.5 * extras.builder_hopes + 0.5 * extras.abbot_missing
        hopes += 2.0 * float(extras.figures_in_hand)
        sure = extras.goods_hopes + extras.abbot_points + 3.0 * float(extras.extra_turn)
        return sure + self.foresight * early * hopes

    def coming_back(self, region: Region, heads: float, early: float) -> float:
        if region.feature == FIELD:
            return 0.0
        return self.foresight * early * FOLLOWER * heads * region.chance

    def held(self, region: Region, pig: bool, early: float) -> float:
        if region.feature == FIELD:
            worth = region.points + self.foresight * region.hopes / 2.0
            return worth * (1.0 + early * (self.farming - 1.0) + PIG_SHARE * float(pig))
        hopes = 0.7 * region.finished * region.chance if region.marked else 0.0
        if region.feature == CITY:
            hopes += (0.7 * region.points + 1.5 * early) * region.chance
        elif region.feature >= MONASTERY:
            hopes += 0.6 * early * float(region.openings)
        return region.points + self.foresight * hopes


# A beginner spends followers freely, forgets the fields until the end, and minds no rival.
BEGINNER: Final = Manner(foresight=0.3, spite=0.0, farming=0.0, learned=False)
SOUND: Final = Manner(foresight=1.0, spite=1.0, farming=0.8, learned=False)
LEARNED: Final = Manner(foresight=1.0, spite=1.0, farming=0.8, learned=True)
