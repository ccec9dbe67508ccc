"""Times the home page, a profile and the ladder on a server with a long history.

Example: python -m bench.people --people 10000 --games 100000
"""

import json
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Connection, insert, select

from bench import stock
from tablee.server.people.model import new_token
from tablee.server.settings import Settings
from tablee.server.store import ladder, schema
from tablee.server.store.database import url_of
from tablee.server.store.upkeep import opened
from tablee.server.table.secrets import digest, new_secret
from tests.server.postgres import Postgres
from tests.server.support import running_server

# The keenest player has sat at this share of all games.
_KEEN_SHARE = 0.02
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
            tokens = _add_people(connection, people)
            stock.finished_games(connection, games, with_moves=False)
            _add_results(connection, list(tokens))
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


def _add_people(connection: Connection, count: int) -> dict[str, str]:
    """Their tokens, by id."""
    tokens = {new_secret(): new_token() for _ in range(count)}
    connection.execute(
        insert(schema.people).values(banned=False, made_at=0),
        [{"id": person, "name": person, "member_name": person} for person in tokens],
    )
    connection.execute(
        insert(schema.devices).values(label="", seen_at=time.time()),
        [{"digest": digest(token), "person_id": person} for person, token in tokens.items()],
    )
    return tokens


def _add_results(connection: Connection, people: list[str]) -> None:
    """Every other game is rated."""
    rng, seats, results = random.Random(0), [], []
    for number, table_id in enumerate(connection.scalars(select(schema.tables.c.id)).all()):
        sitting = rng.sample(people, stock.SEATS)
        if rng.random() < _KEEN_SHARE and people[0] not in sitting:
            sitting[rng.randrange(stock.SEATS)] = people[0]
        rated = number % 2 == 0
        for seat, person in enumerate(sitting):
            seats.append(row := {"table_id": table_id, "person_id": person, "ended_at": number})
            outcome = {"seat": seat, "place": seat + 1, "won": seat == 0, "public": rated}
            results.append({**row, **outcome, "number": number if rated else None})
    connection.execute(insert(schema.seats).values(at_home=True), seats)
    connection.execute(insert(schema.results).values(game="aztec"), results)
    ladder.recompute(connection)


if __name__ == "__main__":
    typer.run(main)
