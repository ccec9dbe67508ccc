"""The bots that the owner adds with `--bot`."""

from dataclasses import replace

import pytest

from tablee.server.table.captions import read_captions
from tests.cli.support import run
from tests.server.support import ok

NAME = 'Zoé’s "v2" <b>'
UNRULY = "tests.bots.unruly"


def record_after_a_turn(table):
    """The host plays a turn, lets the bot play its own, and resigns."""
    while table.play(0)["prompt"]:
        pass
    table.prompt(0)
    ok(table.post("/resign", 0))
    return table.send("GET", "/record", 0).text


def test_it_plays_on_a_sample_and_its_table_outlives_it(start_server, tmp_path):
    notes = tmp_path / "notes.txt"
    server = start_server(bot=[f"{NAME}={UNRULY}:Notes(path={notes})"], bot_seconds=60)
    assert ok(server.http.get("api/server"))["levels"][-2:] == ["strong", NAME]
    refused = server.open_table().post("/seats", 0, bot=f"{UNRULY}:Raises")
    assert NAME in refused.json()["message"]
    table, later = (
        server.start_table(people=1, bots=[NAME]),
        server.start_table(people=1, bots=[NAME]),
    )

    record = record_after_a_turn(table)

    noted = [line.rsplit(" ", 1) for line in notes.read_text().splitlines()]
    assert noted[0][0].startswith("place")
    assert all(move in record and events == "0" for move, events in noted)
    assert read_captions(record)[1].bot == NAME

    server.settings = replace(server.settings, bot=None)
    server.restart()

    assert record_after_a_turn(later).count("place") == 2
    assert len(notes.read_text().splitlines()) == len(noted)
    opened = ok(server.http.post("api/records", content=record), 201)
    assert ok(server.http.get(f"api/tables/{opened['id']}"))["seats"][1]["bot"] == NAME
    again = ok(later.post("/rematch", 0), 201)
    assert ok(server.http.get(f"api/tables/{again['id']}"))["seats"][1]["bot"] == "easy"


def test_easy_moves_for_one_that_fails_or_is_late(start_server, caplog):
    names = ["Illegal", "Sleeps"]
    server = start_server(bot=[f"{name}={UNRULY}:{name}" for name in names], bot_seconds=0.3)

    records = [record_after_a_turn(server.start_table(people=1, bots=[name])) for name in names]

    assert [record.count("place") for record in records] == [2, 2]
    assert "“Sleeps” is late" in caplog.text
    assert "at random" not in caplog.text


@pytest.mark.usefixtures("leave_the_tests_logging_alone")
@pytest.mark.parametrize(
    ("given", "named"),
    [
        ("mine:Bot", "NAME=module:Class"),
        ("Easy=mine:Bot", "both be named"),
        ("=mine:Bot", "1 to 40 characters"),
        ("Mine=nowhere:Bot", "No module named 'nowhere'"),
    ],
)
def test_a_bot_that_cannot_be_offered_stops_the_start(given, named, tmp_path):
    done = run("serve", "--data", tmp_path, "--port", 0, "--bot", given)

    assert done.exit_code == 1
    assert named in done.stderr
