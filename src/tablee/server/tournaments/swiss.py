"""The Swiss system: each round seats neighbours in the ranking who have not met."""

from collections import Counter
from collections.abc import Iterable

from tablee.server.tournaments import grouping, matching
from tablee.server.tournaments.model import Seating, Tournament
from tablee.server.tournaments.ranking import Rank, active_ranks


def usual_rounds(entrants: int, size: int) -> int:
    """Enough to leave one player unbeaten, and one more at larger tables, where luck weighs."""
    rounds = 1
    while size**rounds < entrants:
        rounds += 1
    return max(min(rounds + (size > 2), entrants - 1), 1)


def pair(tournament: Tournament) -> list[Seating]:
    ranks = active_ranks(tournament)
    tables = _pairs(tournament, ranks) if tournament.plan.size == 2 else _groups(tournament, ranks)
    turns = _turns_to_start(tournament)
    seatings = [tuple(sorted(table, key=turns.__getitem__)) for table in tables]
    return sorted(seatings, key=lambda seating: len(seating) == 1)


def _pairs(tournament: Tournament, ranks: list[Rank]) -> list[list[int]]:
    order = [rank.entrant for rank in ranks]
    byes = _byes(tournament)
    field = matching.Field(
        [int(2 * rank.points) for rank in ranks],
        _met_by_place(tournament, order),
        [byes[entrant] for entrant in order],
        [order.index(entrant) for entrant in _bye_order(tournament, order)],
    )
    rounds_after = max((tournament.plan.rounds or 0) - len(tournament.rounds) - 1, 0)
    pairs = matching.pair_up(field, rounds_after)
    return [[order[place] for place in pair if place != field.bye] for pair in pairs]


def _groups(tournament: Tournament, ranks: list[Rank]) -> list[list[int]]:
    order = [rank.entrant for rank in ranks]
    sizes = grouping.table_sizes(tournament.plan, len(order))
    resting = _bye_order(tournament, order)[: len(order) - sum(sizes)]
    order = [entrant for entrant in order if entrant not in resting]
    tables = grouping.group(sizes, _met_by_place(tournament, order))
    return [[order[place] for place in table] for table in tables] + [[one] for one in resting]


def _met_by_place(tournament: Tournament, order: list[int]) -> list[Counter[int]]:
    met, places = tournament.meetings(), {entrant: place for place, entrant in enumerate(order)}
    return [
        Counter({places[other]: times for other, times in met[one].items() if other in places})
        for one in order
    ]


def _byes(tournament: Tournament) -> Counter[int]:
    return Counter(one.seating[0] for one in tournament.pairings() if len(one.seating) == 1)


def _bye_order(tournament: Tournament, order: Iterable[int]) -> list[int]:
    """The lowest of those who have had none; but not a latecomer, who has come to play."""
    byes = _byes(tournament)
    seen = {entrant for pairing in tournament.pairings() for entrant in pairing.seating}
    return sorted(reversed(list(order)), key=lambda entrant: (byes[entrant], entrant not in seen))


def _turns_to_start(tournament: Tournament) -> dict[int, tuple[int, int, int]]:
    """Lowest first: who has started least often, then has sat latest, then started longest ago."""
    turns = dict.fromkeys(range(len(tournament.entrants)), (0, 0, 0))
    for number, pairings in enumerate(tournament.rounds, 1):
        for seating in (pairing.seating for pairing in pairings if len(pairing.seating) > 1):
            for seat, entrant in enumerate(seating):
                starts, waited, last = turns[entrant]
                turns[entrant] = (
                    (starts, waited - seat, last) if seat else (starts + 1, waited, number)
                )
    return turns
