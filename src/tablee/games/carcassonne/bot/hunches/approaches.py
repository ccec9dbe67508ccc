"""What a tile would do to the held regions that it comes near without joining them."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tablee.core.vectors import filled
from tablee.games.carcassonne.bot.evaluation import Outlook
from tablee.games.carcassonne.bot.hunches.interests import Interests, prize_of
from tablee.games.carcassonne.bot.odds import joining_shapes
from tablee.games.carcassonne.bot.region import Contact, Need, Region
from tablee.games.carcassonne.bot.threats import approach_to, way_in
from tablee.games.carcassonne.rules.faces import FIELD, FREE, MONASTERY, with_need
from tablee.games.carcassonne.rules.frontier import NO_SLOT, Frontier
from tablee.games.carcassonne.rules.geometry import opposite

NO_DOOR: Final = -1
_EDGES: Final = 12
# More than the largest game's board has.
_SLOTS: Final = 256
_NO_GAINS: Final = vec[float]([0.0] * (_EDGES * _SLOTS))
_NO_DOORS: Final = filled(NO_DOOR, _EDGES * _SLOTS)


def edge_at(slot: i64, side: i64, edge: i64) -> i64:
    """A number for showing that edge on that side of a slot."""
    return slot * _EDGES + 3 * side + edge


@final
@mypyc_attr(acyclic=True)
class Approaches:
    def __init__(self, frontier: Frontier, outlook: Outlook, interests: Interests) -> None:
        self._frontier: Final = frontier
        self._prospects: Final = outlook.prospects
        self._interests: Final = interests
        # What any tile on a slot gains, and what each edge that it shows does.
        self.filling: Final = _NO_GAINS[: frontier.size]
        self.showing: Final = _NO_GAINS[: frontier.size * _EDGES]
        # By edge, the number of the best region that it would lead into, and how soon.
        self.doors: Final = _NO_DOORS[: frontier.size * _EDGES]
        self.ways_in: Final = _NO_GAINS[: frontier.size * _EDGES]
        for region in outlook.held:
            for need in region.needs:
                self._note_need(region, need)
        for contact in outlook.prospects.contacts:
            if contact.victors != 0:
                self._note_fight(contact)

    def _note_need(self, region: Region, need: Need) -> None:
        odds, gap = self._prospects.odds, self._frontier.gap(need.slot)
        hopes = speed = 0.0
        if region.feature != FIELD:
            prize = prize_of(region.feature, region.points, region.finished, region.squares)
            speed = odds.speed(gap, need.sides)
            hopes = self._interests.hopes(region.forces, prize, region.cities)
            hopes *= region.speed / speed
        if region.feature >= MONASTERY:
            self.filling[need.slot] += 0.8 * self._interests.share(region.forces)
            weight = 1.1 if region.openings == 1 else 0.3
            self.filling[need.slot] += weight * hopes * (1.0 - 0.75 * speed)
        for side in range(i64(4)):
            approach = approach_to(self._frontier, need.slot, side)
            if approach == NO_SLOT:
                continue
            first = edge_at(approach, opposite(side), 0)
            for edge in range(i64(0 if region.feature == FIELD else FREE)):
                change = odds.speed(with_need(gap, side, edge), need.sides) - speed
                self.showing[first + edge] += hopes * min(change, 0.0)
            if region.feature <= FIELD:
                way = way_in(odds, gap, need, side, region.feature)
                self._note_door(region, first + region.feature, way)

    def _note_door(self, region: Region, edge: i64, way: float) -> None:
        known = self.doors[edge]
        if known == NO_DOOR or region.worth() > self._prospects.regions[known].worth():
            self.doors[edge], self.ways_in[edge] = region.number, way

    def _note_fight(self, contact: Contact) -> None:
        odds, gap = self._prospects.odds, self._frontier.gap(contact.slot)
        stake = contact.advantage(self._interests.seat, self._interests.players)
        stake *= (0.32 if contact.one.feature == FIELD else 0.43) / float(contact.squares)
        self.filling[contact.slot] -= stake * contact.speed
        for side in range(i64(4)):
            approach = approach_to(self._frontier, contact.slot, side)
            for edge in range(i64(0 if approach == NO_SLOT else FREE)):
                narrowed = with_need(gap, side, edge)
                tiles = odds.copies(joining_shapes(narrowed, contact.one_port, contact.other_port))
                change = odds.pace(float(tiles)) - contact.speed
                self.showing[edge_at(approach, opposite(side), edge)] += 2.0 * stake * change
