"""What a tile could do from an approach: a square beside one that a region needs.

There it can block the region, by leaving a gap that few tiles fit, or put a follower at its door.
"""

from typing import Final

from mypy_extensions import i64

from tablee.games.carcassonne.bot.odds import Odds, joining_shapes, port_at
from tablee.games.carcassonne.bot.region import Contact, Need, Region, bit_of
from tablee.games.carcassonne.rules.faces import FIELD, FREE, need_of, with_need
from tablee.games.carcassonne.rules.frontier import NO_SLOT, Frontier
from tablee.games.carcassonne.rules.geometry import beside, opposite
from tablee.games.carcassonne.rules.shapes import fitting_shapes

# A block that leaves a square less than this share of its speed is a real hindrance.
_HINDRANCE: Final = 0.65


def approach_to(frontier: Frontier, slot: i64, side: i64) -> i64:
    """The slot on that side of another, or NO_SLOT if no tile can go there."""
    if need_of(frontier.gap(slot), side) != FREE:
        return NO_SLOT
    return frontier.slot_of(beside(frontier.square(slot), side))


def way_in(odds: Odds, gap: i64, need: Need, side: i64, feature: i64) -> float:
    """How soon a piece of the same feature on that side would be joined to the region."""
    shapes = joining_shapes(with_need(gap, side, feature), need.port, port_at(side, feature))
    return odds.pace(float(odds.copies(shapes)))


def threatened(frontier: Frontier, odds: Odds, region: Region) -> Region:
    """With its threats, which are worked out only for those that are held."""
    if not region.threatened:
        region.threatened = True
        region.blocked = region.hardest
        for need in region.needs:
            for side in range(i64(4)):
                approach = approach_to(frontier, need.slot, side)
                if approach != NO_SLOT and region.feature != FIELD:
                    _note_blocks(frontier, odds, region, need, side, approach)
                if approach != NO_SLOT and region.feature <= FIELD:
                    _note_door(frontier, odds, region, need, side, approach)
    return region


def _showing(frontier: Frontier, approach: i64, side: i64, edge: i64) -> i64:
    """The shapes that could show that edge from the approach on that side."""
    return fitting_shapes(with_need(frontier.gap(approach), opposite(side), edge))


def _note_blocks(
    frontier: Frontier, odds: Odds, region: Region, need: Need, side: i64, approach: i64
) -> None:
    gap = frontier.gap(need.slot)
    hindered = _HINDRANCE * odds.speed(gap, need.sides)
    for edge in range(i64(FREE)):
        shapes = _showing(frontier, approach, side, edge)
        if odds.copies(shapes) > 0:
            narrowed = with_need(gap, side, edge)
            fitting = odds.copies(fitting_shapes(narrowed))
            region.blocked = min(region.blocked, odds.ever(fitting))
            region.dooming |= shapes if fitting == 0 else 0
            region.hindering |= shapes if odds.speed(narrowed, need.sides) < hindered else 0


def _note_door(
    frontier: Frontier, odds: Odds, region: Region, need: Need, side: i64, approach: i64
) -> None:
    door = odds.next(_showing(frontier, approach, side, region.feature))
    door *= way_in(odds, frontier.gap(need.slot), need, side, region.feature)
    # A tile that touches the region often joins it at once, and then takes no follower.
    if region.slots & bit_of(approach):
        region.side_doors += door
    else:
        region.doors += door
        region.widest_door = max(region.widest_door, door)


def severing(frontier: Frontier, odds: Odds, contact: Contact) -> i64:
    """The shapes that could leave no tile to join the two on their best square."""
    if contact.severing < 0:
        contact.severing = 0
        for side in range(i64(4)):
            approach = approach_to(frontier, contact.slot, side)
            for edge in range(i64(0 if approach == NO_SLOT else FREE)):
                narrowed = with_need(frontier.gap(contact.slot), side, edge)
                if odds.copies(joining_shapes(narrowed, contact.one_port, contact.other_port)) == 0:
                    contact.severing |= _showing(frontier, approach, side, edge)
    return contact.severing
