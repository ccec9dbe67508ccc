"""A request that makes something is safe to send again, with its `Idempotency-Key`."""

from functools import partial

import pytest

from tests.server.scenes import at_once, finished, refusal
from tests.server.support import ok


def post(server, path, key="first", token=None, **request):
    headers = {"Idempotency-Key": key} | ({"Authorization": f"Bearer {token}"} if token else {})
    return server.http.post(path, headers=headers, **request)


def requests_that_make(server):
    room, over = server.open_table(), server.seed(finished("aztec").record())
    at, host = f"api/tables/{room.id}", room.tokens[0]
    join = {"invite": room.invite, "name": "Max"}
    return {
        "table": ("api/tables", {"json": {"game": "aztec", "players": 3, "name": "Zoé"}}),
        "seat": (f"{at}/seats", {"json": join}),
        "bot": (f"{at}/seats", {"json": {"bot": "easy"}, "token": host}),
        "message": (f"{at}/chat", {"json": {"text": "Hello"}, "token": host}),
        "join": (f"{at}/chat", {"json": {"text": "/join", **join}}),
        "rematch": (f"api/tables/{over.id}/rematch", {"token": over.tokens[0]}),
        "record": ("api/records", {"content": finished("aztec").record()}),
    }


def revisions(server):
    query = "SELECT id, revision FROM tables"
    return server.run(server.node.store.read(lambda db: dict(db.exec_driver_sql(query).all())))


@pytest.mark.parametrize("made", ["table", "seat", "bot", "message", "join", "rematch", "record"])
def test_it_gets_its_first_reply_and_makes_nothing_more_even_after_a_restart(start_server, made):
    server = start_server()
    path, request = requests_that_make(server)[made]
    first = ok(post(server, path, **request), 201)
    stored = revisions(server)
    server.restart()

    assert ok(post(server, path, **request), 201) == first
    assert revisions(server) == stored


@pytest.mark.parametrize("made", ["table", "seat"])
def test_copies_that_arrive_together_make_one(start_server, database, made):
    server = start_server(database=database)
    path, request = requests_that_make(server)[made]

    replies = at_once(*[partial(post, server, path, **request)] * 4)

    assert len({ok(reply, 201)["token"] for reply in replies}) == 1


def test_another_key_or_body_is_another_request_and_the_store_holds_no_token(start_server):
    server = start_server()
    path, request = requests_that_make(server)["seat"]
    token = ok(post(server, path, **request), 201)["token"]

    assert refusal(post(server, path, "second", **request)) == (409, "table_full")
    assert refusal(post(server, path, json={"name": "Max"})) == (403, "bad_invite")
    stored = b"".join(file.read_bytes() for file in server.settings.data.glob("*.sqlite3*"))
    assert token.encode() not in stored
