"""Everyone meets everyone: round by round after Berger's tables, or all at once in a league."""

from itertools import combinations

from tablee.server.tournaments.model import Seating, Tournament


def round_count(entrants: int) -> int:
    return entrants - 1 + entrants % 2


def pair(tournament: Tournament) -> list[Seating]:
    """Whoever should have met an entrant who is out has a bye."""
    seeds, active = tournament.seeds, set(tournament.active())
    circle = round_count(len(seeds))
    seatings = []
    for one in range(circle):
        other = (len(tournament.rounds) - one) % circle
        if other >= one:
            # The one who would meet themself meets the last, who with an odd number is nobody.
            places = _starter_first(one, circle if other == one else other)
            seated = [seeds[place] for place in places if place < len(seeds)]
            seatings.append(tuple(entrant for entrant in seated if entrant in active))
    return sorted(filter(None, seatings), key=len, reverse=True)


def league_games(tournament: Tournament) -> list[Seating]:
    """Those that are not paired yet: all of them at first, and later a newcomer's."""
    seeds, met = tournament.seeds, tournament.meetings()
    active = [place for place, one in enumerate(seeds) if tournament.entrants[one].out is None]
    return [
        tuple(seeds[place] for place in _starter_first(one, other))
        for one, other in combinations(active, 2)
        if not met[seeds[one]][seeds[other]]
    ]


def _starter_first(one: int, other: int) -> tuple[int, int]:
    """Of two places, the lower first. Everyone starts half of their games."""
    return (one, other) if (one + other) % 2 else (other, one)
