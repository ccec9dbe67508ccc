"""Plays real games against servers that it starts on loopback, then stops them and reports.

Example: python -m bench.load --tables 1000 --rate 300 --seconds 30
"""

import asyncio
import gc
import json
import statistics
import tempfile
import time
from bisect import bisect
from collections import Counter, deque
from contextlib import AsyncExitStack, ExitStack
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import aiohttp
import psutil
import typer
from uvicorn.loops.auto import auto_loop_factory

from bench import stock
from bench.players import Party
from tablee.cli.version import engine
from tablee.games import NAMES
from tablee.server.process.network import allow_many_sockets
from tablee.server.settings import Settings
from tablee.server.store.copies import name_for
from tablee.server.store.database import url_of
from tablee.server.store.upkeep import opened
from tablee.server.store.urls import path_of
from tests.server.postgres import Postgres
from tests.server.support import Server, running_server

_CONNECTING_AT_ONCE = 20
_MANY_GAMES = 1000
_UNLIMITED = {"tables_per_hour": 10**6, "max_sockets": 10**6, "sockets_per_address": 10**6}


def _between(least: float, most: float, meaning: str) -> Any:
    return typer.Option(min=least, max=most, help=meaning)


def main(
    tables: Annotated[int, _between(1, 6000, "Tables of three people.")] = 1000,
    rate: Annotated[list[int], _between(1, 5000, "Moves a second; repeat for steps.")] = (300,),
    seconds: Annotated[float, _between(0.1, 300, "Length of each step.")] = 30,
    game: Annotated[list[str], typer.Option(help="Games to mix.")] = NAMES,
    depth: Annotated[float | None, _between(0, 0.9, "Start all games this far in.")] = None,
    ending: Annotated[int, _between(0, 6000, "Games that end in a row, mid-step.")] = 0,
    stored: Annotated[int, _between(0, 200_000, "Finished games in the database.")] = 0,
    people: Annotated[int, _between(0, 100_000, "Members, with those games and the seats.")] = 0,
    waiting: Annotated[int, _between(0, 200_000, "Slow games in the database.")] = 0,
    bot_tables: Annotated[int, _between(0, 500, "Further tables, of bots alone.")] = 0,
    nodes: Annotated[int | None, _between(1, 8, "Servers on a throwaway PostgreSQL.")] = None,
    snapshot: Annotated[bool, typer.Option(help="The day's snapshot is still to take.")] = False,
    slim: Annotated[bool, typer.Option(help="As the page: moves by socket, deflate.")] = True,
) -> None:
    if ending >= tables:
        raise typer.BadParameter("--ending must leave some of the --tables playing")
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        flags = {"data": Path(scratch), "cached_tables": max(2000, 2 * tables), **_UNLIMITED}
        flags["bot_pace"] = Settings().bot_pace
        postgres = stack.enter_context(Postgres()) if nodes else None
        if postgres:
            flags["database"] = postgres.new_database()
        url = url_of(Settings(**flags))
        with opened(url, create=True) as store, store.begin() as connection:
            if not postgres:  # Gigabytes of stock need not be written twice.
                connection.exec_driver_sql("PRAGMA journal_mode=OFF")
            if stored:
                stock.finished_games(connection, stored)
            members = stock.members(connection, people) if people else {}
            if stored and members:
                stock.share_out(connection, list(members))
            if waiting:
                stock.waiting_games(connection, waiting)
            seated = stock.tables_under_way(connection, game, tables, depth, members, ending)
        if (file := path_of(url)) and not snapshot:
            (today := name_for(file, datetime.now(), "daily")).parent.mkdir()
            today.touch()
        began = time.perf_counter()
        folders = [Path(scratch, f"node-{number}") for number in range(nodes or 1)]
        servers = [stack.enter_context(running_server(folder, **flags)) for folder in folders]
        processes = [psutil.Process(server.process.pid) for server in servers]
        start_seconds = round((time.perf_counter() - began) / len(servers), 2)
        _report(engine=engine(), start_seconds=start_seconds, idle_mb=_megabytes(processes))
        if stored + waiting > _MANY_GAMES:
            _report(inspection_seconds=_wait_until_idle(processes))
        with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
            runner.run(_run(servers, processes, postgres, seated, bot_tables, rate, seconds, slim))


async def _run(
    servers: list[Server],
    processes: list[psutil.Process],
    postgres: Postgres | None,
    seated: list[stock.Seated],
    bot_tables: int,
    rates: list[int],
    seconds: float,
    slim: bool,
) -> None:
    async with AsyncExitStack() as stack:
        sessions = [
            await stack.enter_async_context(
                aiohttp.ClientSession(server.url, connector=aiohttp.TCPConnector(limit=0))
            )
            for server in servers
        ]
        parties = [Party(sessions, *table, slim) for table in seated]
        for start in range(0, len(parties), _CONNECTING_AT_ONCE):
            some = parties[start : start + _CONNECTING_AT_ONCE]
            await asyncio.gather(*(party.connect() for party in some))
        for number in range(bot_tables):
            await Party(sessions, "", parties[number % len(parties)].game, [None]).leave_to_bots()
        gc.freeze()
        gc.disable()  # The generator's own pauses would be counted as the server's.
        idle = deque(party for party in parties if party.last_move is None)
        for rate in rates:
            await _step(parties, idle, processes, postgres, rate, seconds)


async def _step(
    parties: list[Party],
    idle: deque[Party],
    processes: list[psutil.Process],
    postgres: Postgres | None,
    rate: int,
    seconds: float,
) -> None:
    """Moves leave on schedule however slow the server is, and are timed from then."""
    delays: list[float] = []
    heard: list[float] = []
    ends: list[float] = []
    errors: Counter[str] = Counter()
    seats = [seat for party in parties for seat in party.seats]
    received = sum(seat.received for seat in seats)

    async def play(party: Party, due: float) -> None:
        try:
            heard.append(await party.move())
            delays.append(heard[-1] - due)
            if party.over:
                ends.append(time.perf_counter())
                await party.renew()
        except (aiohttp.ClientError, TimeoutError) as error:
            errors[type(error).__name__] += 1
        else:
            idle.append(party)

    database = _postgres_seconds(postgres)
    processor, own, began = _processor_seconds(processes), time.process_time(), time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for number in range(int(rate * seconds)):
            due = began + number / rate
            if (early := due - time.perf_counter()) > 0 or number % 10 == 0:
                await asyncio.sleep(max(early, 0))
            if number == int(rate * seconds / 2):
                idle.extendleft(party for party in parties if party.last_move is not None)
            if idle:
                moves.create_task(play(idle.popleft(), min(due, time.perf_counter())))
            else:
                errors["every table was busy"] += 1
    centiles = statistics.quantiles(delays, n=100, method="inclusive")
    _report(
        sockets=len(seats),
        asked_rate=rate,
        rate=round(len(delays) / (max(heard) - began)),
        moves=len(delays),
        most_ends_in_a_second=max(
            (bisect(ends, end + 1) - place for place, end in enumerate(ends)), default=0
        ),
        p50_ms=round(centiles[49] * 1000, 1),
        p99_ms=round(centiles[98] * 1000, 1),
        cpu_ms_a_move=round((_processor_seconds(processes) - processor) / len(delays) * 1000, 2),
        postgres_ms_a_move=round((_postgres_seconds(postgres) - database) / len(delays) * 1000, 2),
        generator_ms_a_move=round((time.process_time() - own) / len(delays) * 1000, 2),
        bytes_a_move=(sum(seat.received for seat in seats) - received) // len(delays),
        memory_mb=_megabytes(processes),
        errors=errors,
    )


def _wait_until_idle(processes: list[psutil.Process]) -> int:
    """A server that starts looks for damage in its file. Returns for how many seconds."""
    before, seconds = 0.0, 0
    while (spent := _processor_seconds(processes)) - before > 0.03 and seconds < 300:
        time.sleep(1)
        before, seconds = spent, seconds + 1
    return seconds - 1


def _processor_seconds(processes: list[psutil.Process]) -> float:
    """The servers' own, without their bots' workers."""
    return sum(process.cpu_times().user + process.cpu_times().system for process in processes)


def _postgres_seconds(postgres: Postgres | None) -> float:
    if postgres is None:
        return 0
    main = psutil.Process(postgres.process.pid)
    return _processor_seconds(main.children()) + sum(main.cpu_times()[:4])


def _megabytes(processes: list[psutil.Process]) -> int:
    return round(max(process.memory_info().rss for process in processes) / 1e6)


def _report(**figures: object) -> None:
    print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    typer.run(main)
