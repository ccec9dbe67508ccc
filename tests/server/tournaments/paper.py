"""Tournaments on paper: no server and no tables, and results as the test decides."""

import random
from collections import Counter
from itertools import combinations

from tablee.server.table.model import Person
from tablee.server.table.timing import Moment
from tablee.server.tournaments import entries, planning, results, rounds
from tablee.server.tournaments.ranking import standings
from tablee.server.wire.tournaments import DecisionIn, TournamentIn

NOW = Moment(0, 0, 0, 0, 0)


def on_paper(count, system="swiss", game="carcassonne", **more):
    """Entrant 0 has drawn the first lot, 1 the second, and so on."""
    wish = TournamentIn(name="Club", game=game, system=system, **more)
    tournament = planning.found(wish, Person("organiser", "Zoé", True))
    for _ in range(count):
        arrive(tournament)
    return tournament


def arrive(tournament):
    number = len(tournament.entrants)
    entries.enter(tournament, tournament.invite, Person(f"p{number}", f"Player {number}", True))
    tournament.entrants[number].lot = number


def withdraw(tournament, entrant):
    entries.withdraw(tournament, f"p{entrant}", f"p{entrant}")
    rounds.carry_on(tournament, NOW)


def pair(tournament):
    rounds.start_next(tournament)
    return [pairing.seating for pairing in tournament.rounds[-1]]


def finish(tournament, score):
    """Ends the round's games. `score` gives each entrant's score."""
    for pairing in tournament.rounds[-1]:
        if pairing.result is None:
            wish = DecisionIn(scores=[score(entrant) for entrant in pairing.seating])
            results.decide(tournament, len(tournament.rounds), pairing.number, wish)
    rounds.carry_on(tournament, NOW)


def favourites(entrant):
    return 100 - entrant


def by_luck(seed):
    rng = random.Random(seed)
    return lambda _: rng.randrange(6)


def play_out(tournament, score):
    """Yields each round once it is paired, with the order of the standings before it."""
    while tournament.status != "over":
        before = order(tournament)
        yield pair(tournament), before
        finish(tournament, score)


def order(tournament):
    return [rank.entrant for rank in standings(tournament)]


def meetings(seatings):
    return Counter(pair for seating in seatings for pair in combinations(sorted(seating), 2))


def all_seatings(tournament):
    return [pairing.seating for pairing in tournament.pairings()]
