import asyncio
import json

import pytest

from tablee.server.store import bursts, queries
from tests.server.scenes import FOLLOWER, PLACE, first_tile
from tests.server.support import PATIENCE, until


@pytest.fixture
def flushes(monkeypatch):
    """The number of changes in each."""
    sizes, save = [], queries.save_at_once

    def counting(connection, changes):
        sizes.append(len(changes))
        return save(connection, changes)

    monkeypatch.setattr(queries, "save_at_once", counting)
    return sizes


def test_a_table_that_is_alone_waits_for_no_burst(start_server, monkeypatch):
    server = start_server()
    table = server.seed(first_tile())
    table.play(0, PLACE)
    monkeypatch.setattr(bursts, "_SECONDS_APART", 10 * PATIENCE)

    assert table.play(0, FOLLOWER)["view"]["current"] == 1


def test_a_request_gives_way_only_for_so_long(monkeypatch):
    monkeypatch.setattr(bursts, "_USUAL_FLUSH", 10 * PATIENCE)
    monkeypatch.setattr(bursts, "_LONGEST_GIVING_WAY", 0.01)

    async def crowd():
        pending = bursts.Bursts()
        with pending.flushing():
            requests = [asyncio.create_task(pending.give_way()) for _ in range(50)]
            return await asyncio.wait(requests, timeout=PATIENCE)

    started, waiting = asyncio.run(crowd())

    assert ([request.exception() for request in started], waiting) == ([None] * 50, set())


def test_the_moves_that_wait_for_a_burst_share_one_flush(start_server, flushes, monkeypatch):
    server = start_server()
    first, second, third = (server.seed(first_tile()) for _ in range(3))
    first.play(0, PLACE)
    monkeypatch.setattr(bursts, "_SECONDS_APART", 10 * PATIENCE)
    pending = server.node.store.bursts

    async def begin():
        pending._begin()
        await asyncio.sleep(0)

    with second.socket(0) as one, third.socket(0) as other:
        for socket in (one, other):
            prompt = json.loads(socket.recv(PATIENCE))["prompt"]["id"]
            socket.send(json.dumps({"prompt": prompt, "moves": [PLACE]}))
        until(lambda: len(pending._waiting) == 2, "both moves")
        monkeypatch.setattr(bursts, "_SECONDS_APART", 0)  # Or closing the sockets would wait too.
        server.run(begin())
        steps = [json.loads(socket.recv(PATIENCE)) for socket in (one, other) for _ in range(2)]

    assert [table["view"]["step"] for table in steps if "view" in table] == ["follower"] * 2
    assert flushes == [1, 2]
