"""Keeps this release's names, seeded games and a small database, for every later one to honour.

Run it once for each release: python -m tests.releases.keep 0.1.0
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tablee.games import NAMES, rules_of
from tablee.server.settings import DATABASE_FILE
from tablee.server.table.secrets import digest
from tests.games.support import all_setups, played_by, table_near
from tests.releases.promises import public_names, seeded_game
from tests.server.local import LocalServer
from tests.server.scenes import PLACE, first_tile, undo

_MOVES_UNDER_WAY = 8


def main(release):
    folder = Path(__file__).with_name(release)
    folder.mkdir(exist_ok=True)
    for file, lines in (("names.txt", names), ("games.jsonl", games), ("database.sql", database)):
        (folder / file).write_text("".join(f"{line}\n" for line in lines()), encoding="utf-8")


def names():
    return [f"{place}: {' '.join(sorted(found))}" for place, found in public_names().items()]


def games():
    for setup in all_setups():
        line = dict(zip(("game", "players", "options"), setup, strict=True))
        line["rules"] = rules_of(line["game"]).version
        yield json.dumps({**line, "record": seeded_game(**line)})


def database():
    with tempfile.TemporaryDirectory() as folder:
        server = LocalServer(folder).start()
        tables = make_tables(server)
        server.sql("UPDATE site SET push_key = NULL")
        server.stop()
        with closing(sqlite3.connect(Path(folder, DATABASE_FILE))) as connection:
            dump = "\n".join(connection.iterdump())
    for table in tables:
        for seat, token in enumerate(table.tokens):
            dump = dump.replace(digest(token), digest(f"seat-{seat}"))
    return dump.splitlines()


def make_tables(server):
    undone = server.seed(first_tile(), move_seconds=86400)
    undone.play(0, PLACE)
    undo(undone, 0)
    undone.post("/chat", 1, text="À vous !")
    playing = [under_way(server, name) for name in NAMES]
    finished = [
        server.seed(played_by(["easy"] * table_near(name, 1), name).record()) for name in NAMES
    ]
    return [server.open_table(listed=True), undone, *playing, *finished]


def under_way(server, name):
    table = server.start_table(name, people=table_near(name, 3))
    for _ in range(_MOVES_UNDER_WAY):
        table.play(table.get()["view"]["to_act"][0])
    return table


if __name__ == "__main__":
    main(sys.argv[1])
