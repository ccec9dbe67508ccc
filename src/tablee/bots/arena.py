"""Matches between bots, with rotated seats, on local processes or a Dask cluster."""

import os
import threading
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass

from tablee.bots.entrants import describe, find_entrant
from tablee.bots.levels import Bot, ask
from tablee.bots.match import Match
from tablee.bots.spreading import cluster, local_workers
from tablee.core.game import state_of
from tablee.core.rng import keyed
from tablee.games import new

# A process's threads share one interpreter, which a compiled bot keeps while it thinks and a Python
# bot gives up. So on a worker with several threads, timed games take turns.
_TIMED_GAME = threading.Lock()
# Each thread's bots of its latest match, among those that are built once.
_KEPT = threading.local()


@dataclass(frozen=True)
class Forfeit:
    entrant: int
    reason: str
    record: str


@dataclass(frozen=True)
class Outcome:
    """One game. Its lists go by `entrants`: those of the match who played it."""

    number: int
    entrants: list[int]
    seats: list[int]
    scores: list[int]
    # From 1. After a forfeit, all the others are first.
    places: list[int]
    # Each entrant's share of the win.
    wins: list[float]
    forfeit: Forfeit | None
    record: str | None


def play_game(match: Match, number: int) -> Outcome:
    entrants = match.table_of(number)
    players = len(entrants)
    seats = [(turn + number) % players for turn in range(players)]
    rng = keyed(f"arena {match.seed} {match.deal_of(number)}")
    # Wide enough that no bot can search for the game's seed.
    game = new(match.game, players, match.options, seed=rng.word() << 32 | rng.word())
    bots: dict[int, Bot] = {}
    forfeit = None
    while not game.over and forfeit is None:
        seat = game.to_act[0]
        entrant = entrants[seats.index(seat)]
        try:
            if seat not in bots:
                bots[seat] = _bot_for_a_game(match, entrant, 1 + rng.word())
            game.play(seat, ask(bots[seat], game, seat, rng.word()))
        except (Exception, SystemExit) as error:  # Whatever a user's bot does, the match goes on.
            forfeit = Forfeit(entrant, describe(error), game.record())
    if forfeit is None:
        places = [state_of(game).places()[seat] for seat in seats]
    else:
        places = [players if each == forfeit.entrant else 1 for each in entrants]
    wins = [(place == 1) / places.count(1) for place in places]
    scores = [game.scores[seat] for seat in seats]
    record = game.record() if match.keeps_records else None
    return Outcome(number, entrants, seats, scores, places, wins, forfeit, record)


def _bot_for_a_game(match: Match, index: int, seed: int) -> Bot:
    """One that takes arguments may be slow to load, and so is kept from game to game."""
    entrant = find_entrant(match.entrants[index])
    if entrant.arguments is None:
        return entrant.make(seed, match.seconds)
    if getattr(_KEPT, "run", None) != match.run:
        _KEPT.run, _KEPT.bots = match.run, {}
    if index not in _KEPT.bots:
        _KEPT.bots[index] = entrant.make(1 + keyed(f"{match.seed} {index}").word(), match.seconds)
    kept: Bot = _KEPT.bots[index]
    if new_game := getattr(kept, "new_game", None):
        new_game(seed)
    return kept


def _play_batch(numbers: range, match: Match) -> list[Outcome]:
    with _TIMED_GAME if match.timed() else nullcontext():
        return [play_game(match, number) for number in numbers]


def play_locally(match: Match, workers: int | None) -> Iterator[Outcome]:
    """Outcomes as they come in. One worker means this process; None means every core."""
    if workers == 1:
        yield from (play_game(match, number) for number in range(match.games))
        return
    if workers is not None and match.timed():
        workers = min(workers, os.cpu_count() or 1)  # A bot that waits for a core loses its time.
    with local_workers(workers) as spread:
        for outcomes in spread(_play_batch, match.batches(), match):
            yield from outcomes


def play_on_cluster(match: Match, address: str) -> Iterator[Outcome]:
    with cluster(address) as spread:
        for outcomes in spread(_play_batch, match.batches(), match):
            yield from outcomes
