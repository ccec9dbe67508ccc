"""Only the server's owner gives a lost seat back."""

import time
from urllib.parse import parse_qs

import pytest
from typer.testing import CliRunner

from tablee.cli import app
from tests.server.scenes import first_tile, refusal
from tests.server.support import ok

WEEK = 7 * 24 * 3600


@pytest.fixture
def server(start_server):
    server = start_server()
    server.time = time.time()
    return server


def command(table, seat):
    data = str(table.server.settings.data)
    return CliRunner().invoke(app, ["tables", "link", table.id[:8], seat, "--data", data])


def link_code(table, seat):
    route, _, query = command(table, seat).stdout.strip().partition("?")
    assert route.endswith(f"/#/t/{table.id}")
    return parse_qs(query)["link"][0]


def test_the_host_has_no_way_to_another_seat(server):
    assert refusal(server.seed(first_tile()).post("/seats/1/token", 0)) == (404, "not_found")


@pytest.mark.parametrize("seat", ["1", "blue", "max"])
def test_the_owners_link_works_once_beside_the_other_devices_and_all_are_told(server, seat):
    table = server.seed(first_tile())
    table.get()
    code = link_code(table, seat)

    table.tokens.append(ok(table.post("/seats", link=code), 201)["token"])

    assert table.get(2)["seat"] == table.get(1)["seat"] == 1
    assert refusal(table.post("/seats", link=code)) == (403, "bad_link")
    assert table.log()[-1] == {"type": "link_made", "seat": 1}


def test_in_the_waiting_room_they_are_told_in_the_chat(server):
    table = server.open_table()
    table.join("Max")

    ok(table.post("/seats", link=link_code(table, "1")), 201)

    assert [(said["name"], said["phrase"]) for said in table.get()["chat"]] == [
        ("Max", "link_made")
    ]


def test_a_link_dies_with_the_next_one_after_a_week_or_when_its_player_leaves(server):
    table = server.seed(first_tile(3))
    replaced, expired, left = (link_code(table, seat) for seat in "112")
    assert refusal(table.post("/seats", link=replaced)) == (403, "bad_link")
    ok(table.post("/leave", 2))
    assert refusal(table.post("/seats", link=left)) == (403, "bad_link")

    server.restart(down_for=WEEK + 3600)

    assert refusal(table.post("/seats", link=expired)) == (403, "bad_link")


def test_a_seat_that_is_unknown_or_a_bots_is_refused_with_the_cause(server):
    table = server.seed(first_tile(), bots={1: "easy"})

    unknown, bot = command(table, "Tom"), command(table, "1")

    assert (unknown.exit_code, bot.exit_code) == (1, 1)
    assert "0 for Zoé, 1 for Robot 1" in unknown.output
    assert "bot" in bot.output
