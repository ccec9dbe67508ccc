"""Matches between bots, with rotated seats, on local processes or a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import nullcontext
from dataclasses import dataclass

from tablee.bots.entrants import describe, find_entrant, make_bot
from tablee.bots.levels import Bot, ask
from tablee.core.data import Data
from tablee.core.errors import BadSetup, quote
from tablee.core.game import Game
from tablee.core.rng import keyed
from tablee.games import new, rules_of

# Enough batches for a smooth progress bar, and few enough that sending them costs nothing.
_BATCHES = 200
# A process's threads share one interpreter, which a compiled bot keeps while it thinks and a Python
# bot gives up. So on a worker with several threads, timed games take turns.
_TIMED_GAME = threading.Lock()


@dataclass(frozen=True)
class Match:
    game: str
    entrants: tuple[str, ...]
    options: Data
    games: int
    seed: int
    seconds: float | None

    def check(self) -> None:
        """Raises BadSetup now, rather than in every game."""
        rules_of(self.game).setup(len(self.entrants), self.options)
        for entrant in self.entrants:
            find_entrant(entrant)

    def timed(self) -> bool:
        return self.seconds is not None or any(find_entrant(each)[1] for each in self.entrants)

    def batches(self) -> list[range]:
        size = max(1, self.games // _BATCHES)
        return [range(self.games)[first : first + size] for first in range(0, self.games, size)]


@dataclass(frozen=True)
class Forfeit:
    entrant: int
    reason: str
    record: str


@dataclass(frozen=True)
class Outcome:
    """One game. Its lists go by entrant."""

    number: int
    seats: list[int]
    scores: list[int]
    # Each entrant's share of the win. After a forfeit, all the others share it.
    wins: list[float]
    forfeit: Forfeit | None


def play_game(match: Match, number: int) -> Outcome:
    players = len(match.entrants)
    seats = [(entrant + number) % players for entrant in range(players)]
    rng = keyed(f"arena {match.seed} {number}")
    # Wide enough that no bot can search for the game's seed.
    game = new(match.game, players, match.options, seed=rng.word() << 32 | rng.word())
    bots: dict[int, Bot] = {}
    while not game.over:
        seat = game.to_act[0]
        entrant = seats.index(seat)
        try:
            if seat not in bots:
                bots[seat] = make_bot(match.entrants[entrant], 1 + rng.word(), match.seconds)
            game.play(seat, ask(bots[seat], game, seat, rng.word()))
        except (Exception, SystemExit) as error:  # Whatever a user's bot does, the match goes on.
            forfeit = Forfeit(entrant, describe(error), game.record())
            return _outcome(number, seats, game, [s for s in seats if s != seat], forfeit)
    return _outcome(number, seats, game, game.winners, None)


def _outcome(
    number: int, seats: list[int], game: Game, winners: list[int], forfeit: Forfeit | None
) -> Outcome:
    wins = [(seat in winners) / len(winners) for seat in seats]
    return Outcome(number, seats, [game.scores[seat] for seat in seats], wins, forfeit)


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
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, initializer=_ignore_interrupts)
    try:
        batches = [pool.submit(_play_batch, numbers, match) for numbers in match.batches()]
        for batch in as_completed(batches):
            yield from batch.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_interrupts() -> None:
    """Ctrl-C is for the parent, which stops the workers without a traceback from each."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def play_on_cluster(match: Match, address: str) -> Iterator[Outcome]:
    try:
        import distributed
    except ImportError:
        raise BadSetup("missing_extra", extra="dask") from None
    try:
        client = distributed.Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise BadSetup("no_cluster", address=quote(address), cause=describe(error)) from None
    with client:
        batches = client.map(_play_batch, match.batches(), match=match, pure=False)
        for batch in distributed.as_completed(batches):
            yield from batch.result()
