"""Spreading batches of games over local processes, or over a Dask cluster."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any

from tablee.bots.entrants import describe
from tablee.core.errors import BadSetup, quote

Job = Callable[[range, Any], Any]
# Calls `job(batch, shared)` for each batch, and gives the results as they come in.
Spread = Callable[[Job, list[range], Any], Iterator[Any]]


@contextmanager
def local_workers(workers: int | None) -> Iterator[Spread]:
    """One worker means this process; None means every core."""
    if workers == 1:
        yield lambda job, batches, shared: (job(batch, shared) for batch in batches)
        return
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, spawn, initializer=_ignore_interrupts)

    def spread(job: Job, batches: list[range], shared: Any) -> Iterator[Any]:
        for done in as_completed([pool.submit(job, batch, shared) for batch in batches]):
            yield done.result()

    try:
        yield spread
    finally:
        pool.shutdown(cancel_futures=True)


def _ignore_interrupts() -> None:
    """Ctrl-C is for the parent, which stops the workers without a traceback from each."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def cluster(address: str) -> Iterator[Spread]:
    try:
        import distributed
    except ImportError:
        raise BadSetup("missing_extra", extra="dask") from None
    try:
        client = distributed.Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise BadSetup("no_cluster", address=quote(address), cause=describe(error)) from None

    def spread(job: Job, batches: list[range], shared: Any) -> Iterator[Any]:
        sent = client.map(job, batches, [shared] * len(batches), pure=False)
        for done in distributed.as_completed(sent):
            yield done.result()

    with client:
        yield spread
