"""Seconds of CPU to pair each round of a Swiss tournament of 200, with random results."""

import random
import time

from tablee.server.table.model import Person
from tablee.server.tournaments import entries, planning, results, rounds
from tablee.server.wire.tournaments import DecisionIn, TournamentIn

ROUNDS = 9


def times(entrants: int, players: int) -> list[float]:
    wish = TournamentIn(
        name="Bench", game="carcassonne", system="swiss", players=players, rounds=ROUNDS
    )
    tournament = planning.found(wish, Person("organiser", "Organiser", True))
    for number in range(entrants):
        entries.enter(tournament, tournament.invite, Person(str(number), f"Player {number}", True))
    rng, taken = random.Random(0), []
    for number in range(1, ROUNDS + 1):
        start = time.process_time()
        rounds.start_next(tournament)
        taken.append(time.process_time() - start)
        for game in tournament.awaited_tables().values():
            scores = [rng.randrange(60, 120) for _ in game.seating]
            results.decide(tournament, number, game.number, DecisionIn(scores=scores))
    return taken


if __name__ == "__main__":
    for entrants, players in ((200, 2), (199, 2), (200, 4)):
        each = " ".join(f"{seconds:.2f}" for seconds in times(entrants, players))
        print(f"{entrants} entrants, {players} seats: {each}")
