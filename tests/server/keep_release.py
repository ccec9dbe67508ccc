"""Saves a small database of this release, which every later one must open.

Run it once for each release: python -m tests.server.keep_release 0.1.0
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import tablee
from tablee.games import NAMES
from tablee.server.settings import DATABASE_FILE
from tablee.server.table.secrets import digest
from tests.server.local import LocalServer
from tests.server.scenes import PLACE, first_tile, undo


def finished_by_bots(name):
    game, bot = tablee.new(name, seed=1), tablee.bot("easy", seed=1)
    while not game.over:
        game.play(game.to_act[0], bot.choose(game, game.to_act[0]))
    return game.record()


def make_tables(server):
    playing = server.seed(first_tile(), move_seconds=86400)
    playing.play(0, PLACE)
    undo(playing, 0)
    playing.post("/chat", 1, text="À vous !")
    finished = [server.seed(finished_by_bots(name)) for name in NAMES]
    return [server.open_table(listed=True), playing, *finished]


def main(release):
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
    Path(__file__).with_name("releases").joinpath(f"{release}.sql").write_text(f"{dump}\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
