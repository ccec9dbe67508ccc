"""Points, tie-breaks and the standings: all functions of the results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from tablee.server.tournaments.model import Decision, Round, Seating, Tournament
from tablee.server.wire.tournaments import Tie

Tally = defaultdict[int, Fraction]


class Rank(NamedTuple):
    entrant: int
    place: int
    points: Fraction
    buchholz: Fraction
    difference: Fraction


def points_of(result: Decision) -> list[Fraction]:
    """The share of one's rivals that one has beaten, a tie counting half. A bye is a win."""
    places, rivals = result.places, len(result.places) - 1
    if rivals == 0:
        return [Fraction(1)]
    halves = [2 * sum(other > own for other in places) + places.count(own) - 1 for own in places]
    return [
        Fraction(0 if seat in result.forfeits else won, 2 * rivals)
        for seat, won in enumerate(halves)
    ]


def differences_of(result: Decision) -> list[Fraction]:
    """Each score less the mean of the others. Giving up while ahead counts for nobody."""
    scores, seats = result.scores, len(result.places)
    if scores is None:
        return [Fraction(0)] * seats
    leads = [score - Fraction(sum(scores) - score, seats - 1) for score in scores]
    if seats == 2 and any(leads[seat] > 0 for seat in result.forfeits):
        return [Fraction(0)] * seats
    return [
        min(lead, Fraction(0)) if seat in result.forfeits else lead
        for seat, lead in enumerate(leads)
    ]


def without_ties(result: Decision, tie: Tie) -> Decision:
    """A knockout needs a winner. Its tables are seated by seed, the best first."""
    way = 1 if tie == "better_seed" else -1
    keys = [(place, way * seat) for seat, place in enumerate(result.places)]
    places = tuple(1 + sum(other < key for other in keys) for key in keys)
    return Decision(result.reason, places, result.scores, result.forfeits, result.absent)


def counted(tournament: Tournament, index: int, result: Decision) -> Decision:
    """The result of a game of that round, as it counts."""
    if tournament.cut is None or index < tournament.cut:
        return result
    return without_ties(result, tournament.plan.tie)


def standings(tournament: Tournament) -> list[Rank]:
    """Best first: by progress in the knockout, then points, Buchholz and difference."""
    # A knockout that follows Swiss rounds adds points, and leaves their tie-breaks as they were.
    qualifying = list(_results(tournament, tournament.rounds[: tournament.cut or None]))
    points = _points(list(_results(tournament, tournament.rounds)))
    buchholz, difference = _buchholz(qualifying), _difference(qualifying)
    progress = _progress(tournament)
    keys = {
        entrant: (
            progress.get(entrant, (0, 0)),
            -points[entrant],
            -buchholz[entrant],
            -difference[entrant],
        )
        for entrant in range(len(tournament.entrants))
    }
    # Before the first round, the lots would give its pairings away.
    order = tournament.by_lot(list(keys)) if tournament.rounds else list(keys)
    ranks: list[Rank] = []
    for place, entrant in enumerate(sorted(order, key=keys.__getitem__), 1):
        shared = ranks[-1].place if ranks and keys[ranks[-1].entrant] == keys[entrant] else place
        ranks.append(Rank(entrant, shared, points[entrant], buchholz[entrant], difference[entrant]))
    return ranks


def is_ranked(tournament: Tournament) -> bool:
    """Whether places mean anything yet. A bye is known from the start, so it is not enough."""
    results = (result for _, result in _results(tournament, tournament.rounds))
    decided = any(result.reason not in ("bye", "void") for result in results)
    return decided or (tournament.status == "over" and bool(tournament.rounds))


def active_ranks(tournament: Tournament) -> list[Rank]:
    """The standings of those who are still paired, with equals in the order of their lots."""
    active = set(tournament.active())
    ranks = [rank for rank in standings(tournament) if rank.entrant in active]
    return sorted(ranks, key=lambda rank: (rank.place, tournament.entrants[rank.entrant].lot))


def _results(tournament: Tournament, rounds: list[Round]) -> Iterator[tuple[Seating, Decision]]:
    for index, pairings in enumerate(rounds):
        for pairing in pairings:
            if pairing.result is not None:
                yield pairing.seating, counted(tournament, index, pairing.result)


def _points(results: Sequence[tuple[Seating, Decision]]) -> Tally:
    tally: Tally = defaultdict(Fraction)
    for seating, result in results:
        for entrant, points in zip(seating, points_of(result), strict=True):
            tally[entrant] += points
    return tally


def _difference(results: Sequence[tuple[Seating, Decision]]) -> Tally:
    tally: Tally = defaultdict(Fraction)
    for seating, result in results:
        for entrant, lead in zip(seating, differences_of(result), strict=True):
            tally[entrant] += lead
    return tally


def _buchholz(results: Sequence[tuple[Seating, Decision]]) -> Tally:
    """The opponents' points, less the weakest's. A table counts its mean, and a bye nothing."""
    points = _points(results)
    faced: defaultdict[int, list[Fraction]] = defaultdict(list)
    for seating, _ in results:
        total = sum((points[entrant] for entrant in seating), Fraction(0))
        for entrant in seating:
            faced[entrant].append((total - points[entrant]) / max(len(seating) - 1, 1))
    sums = {entrant: sum(each, Fraction(0)) - min(each) for entrant, each in faced.items()}
    return defaultdict(Fraction, sums)


def _progress(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """Lower is better: the last knockout round reached, and the place taken there."""
    progress = {}
    for depth, pairings in enumerate(tournament.knockout, 1):
        for pairing in pairings:
            result = pairing.result and without_ties(pairing.result, tournament.plan.tie)
            for seat, entrant in enumerate(pairing.seating):
                progress[entrant] = (-depth, result.places[seat] if result else 1)
    return progress
