"""Times the home page, a profile and the ladder on a server with a long history.

Example: python -m bench.people --people 10000 --games 100000
"""

import json
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from bench import stock
from tablee.server.settings import Settings
from tablee.server.store.database import url_of
from tablee.server.store.upkeep import opened
from tests.server.postgres import Postgres
from tests.server.support import running_server

_REQUESTS = 100


def main(
    people: Annotated[int, typer.Option(min=3, max=100_000)] = 10_000,
    games: Annotated[int, typer.Option(min=1, max=200_000)] = 100_000,
    postgres: bool = False,
) -> None:
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        flags: dict[str, object] = {"data": Path(scratch)}
        if postgres:
            flags["database"] = stack.enter_context(Postgres()).new_database()
        with opened(url_of(Settings(**flags)), create=True) as store, store.begin() as connection:
            tokens = stock.members(connection, people)
            stock.finished_games(connection, games, with_moves=False)
            stock.share_out(connection, list(tokens))
            connection.exec_driver_sql("ANALYZE" if postgres else "SELECT 1")
        server = stack.enter_context(running_server(Path(scratch, "node"), **flags))
        keen, usual, *_ = tokens
        for who, person, reader in (("usual", usual, keen), ("keen", keen, usual)):
            for page, path, token in (
                ("home", "me", tokens[person]),
                ("own profile", f"people/{person}", tokens[person]),
                ("profile", f"people/{person}", tokens[reader]),
                ("games", f"people/{person}/tables", tokens[reader]),
                ("ladder", "ratings/aztec", tokens[person]),
            ):
                times = []
                for _ in range(_REQUESTS):
                    began = time.perf_counter()
                    headers = {"Authorization": f"Bearer {token}"}
                    server.http.get(f"api/{path}", headers=headers).raise_for_status()
                    times.append((time.perf_counter() - began) * 1000)
                median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                figures = {"p50_ms": round(median, 1), "p95_ms": round(slow, 1)}
                print(json.dumps({"person": who, "page": page, **figures}))


if __name__ == "__main__":
    typer.run(main)
