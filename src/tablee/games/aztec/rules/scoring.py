"""Sets, scores and the leads that draw the curses."""

from tablee.core.seats import NOBODY
from tablee.games.aztec.rules.components import DUO_POINTS, NO_FACE, TRIO_POINTS, Face, Jewels
from tablee.games.aztec.rules.options import Variant
from tablee.games.aztec.rules.player import Player


def count_trios(jewels: Jewels) -> int:
    return min(jewels.blue, min(jewels.red, jewels.yellow))


def count_duos(jewels: Jewels, duo: Face, variant: Variant) -> int:
    """Duos are made from what the trios leave, unless a jewel may count in both."""
    if duo is NO_FACE:
        return 0
    used = 0 if variant.share_jewels else count_trios(jewels)
    duos = jewels.blue + jewels.red + jewels.yellow
    if duo.blue > 0:
        duos = min(duos, (jewels.blue - used) // duo.blue)
    if duo.red > 0:
        duos = min(duos, (jewels.red - used) // duo.red)
    if duo.yellow > 0:
        duos = min(duos, (jewels.yellow - used) // duo.yellow)
    return duos


def set_points(jewels: Jewels, duo: Face, variant: Variant) -> int:
    return TRIO_POINTS * count_trios(jewels) + DUO_POINTS * count_duos(jewels, duo, variant)


def public_score(player: Player, variant: Variant) -> int:
    """The score without the artefacts, whose points are secret."""
    return set_points(player.jewels, player.duo, variant) - variant.stone_cost * player.stones


def score(player: Player, variant: Variant) -> int:
    return public_score(player, variant) + sum(player.artefacts)


def sole_leader(seats: list[Player], colour: int) -> int:
    """The one seat with the most jewels of a colour; NOBODY if the lead is tied."""
    leader = NOBODY
    most = -1
    for seat in range(len(seats)):
        held = seats[seat].jewels.count(colour)
        if held > most:
            leader = seat
            most = held
        elif held == most:
            leader = NOBODY
    return leader


def most_among_rivals(seats: list[Player], seat: int, colour: int) -> int:
    """A seat that holds more jewels of the colour than this leads it."""
    most = 0
    for rival in range(len(seats)):
        if rival != seat:
            most = max(most, seats[rival].jewels.count(colour))
    return most
