"""The knockout: a fixed bracket at two seats, and the best of each table at more."""

from fractions import Fraction

from tablee.server.tournaments.grouping import table_sizes
from tablee.server.tournaments.model import Plan, Round, Seating, Tournament
from tablee.server.tournaments.ranking import differences_of, without_ties


def pair(tournament: Tournament) -> list[Seating]:
    """Each table is seated by seed. A place in the bracket that nobody fills stays empty."""
    tables = _bracket(tournament) if tournament.plan.size == 2 else _heats(tournament)
    return [tuple(sorted(table, key=tournament.seeds.index)) for table in tables]


def goes_on(tournament: Tournament) -> bool:
    """Whether another round follows the last one, which has ended."""
    played = tournament.knockout
    if tournament.plan.size == 2:
        return len(played) < len(outline(tournament)) and any(_bracket(tournament))
    return len(played[-1]) > 1 and len(_qualified(tournament)) >= tournament.plan.sizes[0]


def outline(tournament: Tournament) -> list[int]:
    """How many games each round has room for, byes included."""
    if not tournament.knockout:
        return []
    if tournament.plan.size == 2:
        return _shape(tournament.plan, len(tournament.seeds))
    # At larger tables, a withdrawal changes the rounds that follow.
    *before, last = tournament.knockout
    entrants = sum(len(pairing.seating) for pairing in last)
    return [*map(len, before), *_shape(tournament.plan, entrants)]


def _shape(plan: Plan, entrants: int) -> list[int]:
    if plan.size == 2:
        return [2**left for left in reversed(range((entrants - 1).bit_length()))]
    sizes = table_sizes(plan, entrants)
    games = len(sizes) + entrants - sum(sizes)
    return [games, *_shape(plan, _going_through(plan, entrants, games))] if games > 1 else [1]


def _bracket(tournament: Tournament) -> list[list[int]]:
    seeds, played = tournament.seeds, tournament.knockout
    places = _shape(tournament.plan, len(seeds))[len(played)]
    if not played:
        lines = _lines(2 * places)
        return [
            [seeds[seed] for seed in lines[2 * place : 2 * place + 2] if seed < len(seeds)]
            for place in range(places)
        ]
    tables: list[list[int]] = [[] for _ in range(places)]
    for pairing in played[-1]:
        assert pairing.result is not None
        winner = pairing.seating[without_ties(pairing.result, tournament.plan.tie).places.index(1)]
        if tournament.entrants[winner].out is None:
            tables[(pairing.number - 1) // 2].append(winner)
    return tables


def _lines(count: int) -> list[int]:
    """The seeds from the top of a bracket to its bottom: the best two can only meet last."""
    if count == 1:
        return [0]
    return [line for seed in _lines(count // 2) for line in (seed, count - 1 - seed)]


def _heats(tournament: Tournament) -> list[list[int]]:
    """The best are dealt to the tables in a snake, which makes them about as strong."""
    order = _qualified(tournament) if tournament.knockout else tournament.seeds
    sizes = table_sizes(tournament.plan, len(order))
    byes = len(order) - sum(sizes)
    tables: list[list[int]] = [[] for _ in sizes]
    waiting = iter(order[byes:])
    for row in range(sizes[0]):
        for table, size in list(zip(tables, sizes, strict=True))[:: -1 if row % 2 else 1]:
            if row < size:
                table.append(next(waiting))
    return tables + [[entrant] for entrant in order[:byes]]


def _qualified(tournament: Tournament) -> list[int]:
    """The last round's winners, then its best runners-up, by difference and then by seed."""
    last: Round = tournament.knockout[-1]
    keys: dict[int, tuple[int, Fraction, int]] = {}
    for pairing in last:
        assert pairing.result is not None
        result = without_ties(pairing.result, tournament.plan.tie)
        for entrant, place, lead in zip(
            pairing.seating, result.places, differences_of(result), strict=True
        ):
            keys[entrant] = (place, -lead, tournament.seeds.index(entrant))
    staying = [entrant for entrant in keys if tournament.entrants[entrant].out is None]
    through = _going_through(tournament.plan, len(keys), len(last))
    return sorted(staying, key=keys.__getitem__)[:through]


def _going_through(plan: Plan, entrants: int, games: int) -> int:
    """Every winner, and enough others to fill the next tables; each table loses someone."""
    filling = -(-games // plan.size) * plan.size
    return max(min(filling, entrants - games), games, plan.sizes[0])
