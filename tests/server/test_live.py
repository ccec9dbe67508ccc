import json
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.server.errors import Refused
from tablee.server.services.live import Watcher
from tests.server.scenes import FOLLOWER, PLACE, first_tile
from tests.server.support import PATIENCE, Seats, close_code, ok, pushed, until


def narrow_line(server):
    line = sockets.socket()
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    line.connect((server.http.base_url.host, server.http.base_url.port))
    return line


def test_each_reader_is_pushed_their_own_table_at_once_and_after_each_change(server):
    table = server.seed(first_tile())

    with table.socket(0) as mover, table.socket(1) as rival, table.socket() as spectator:
        for move in (None, PLACE, FOLLOWER):
            if move:
                table.play(0, move)
            for who, socket in ((0, mover), (1, rival), (None, spectator)):
                assert pushed(socket) == table.get(who)


def test_a_push_carries_the_new_events(server):
    table = server.seed(first_tile())

    with table.socket(1) as socket:
        known = pushed(socket)["log_length"]
        table.play(0, PLACE)

        assert pushed(socket)["latest"] == table.log(1, after=known) != []


def test_a_ping_is_answered_with_the_version(server):
    table = server.seed(first_tile())

    with table.socket() as socket:
        version = pushed(socket)["version"]
        socket.send(json.dumps({"ping": True}))

        assert pushed(socket) == {"pong": version}


def test_a_wrong_token_or_table_closes_the_socket_with_its_reason(server):
    table = server.open_table()
    table.tokens += ["wrong", 7]

    with table.socket(1) as wrong, table.socket(2) as malformed:
        assert (close_code(wrong), close_code(malformed)) == (4401, 4400)
    with Seats(server, "a" * 24, None, []).socket() as lost:
        assert close_code(lost) == 4404


def test_a_socket_whose_token_is_revoked_sees_nothing_more(server):
    table = server.start_table("aztec", people=3)

    with table.socket(1) as socket:
        pushed(socket)
        ok(table.post("/leave", 1))

        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(PATIENCE)


def test_a_reader_who_lags_gets_the_latest_tables_and_nothing_after_being_signed_out(server):
    class Lagging(Watcher):
        def wake(self):
            pass

    refusal = Refused("signed_out")

    async def lag():
        watcher = Lagging()
        for news in (*range(100), refusal, *range(100, 200)):
            watcher.put(news)
        return watcher

    watcher = server.run(lag())

    kept = watcher.take()
    assert (kept[-1], watcher.refusal) == (99, refusal)
    assert len(kept) < 20


def test_a_reader_who_was_slow_catches_up_unasked(start_server):
    server = start_server(chats_per_minute=1000, max_chat_length=20_000)
    table = server.open_table()

    with table.socket(sock=narrow_line(server), max_queue=1, max_size=None) as socket:
        for _ in range(30):  # Megabytes in all, which no buffer holds.
            ok(table.post("/chat", 0, text="x" * 20_000), 201)
        last, count = table.get(), 1
        while pushed(socket) != last:
            count += 1

    assert count < 30


def test_a_silent_peer_is_pinged_and_dropped_if_it_does_not_answer(start_server):
    server = start_server(socket_timeout=0.5)
    table = server.open_table()

    with table.socket(ping_interval=None, close_timeout=0) as socket:
        pushed(socket)
        socket.protocol.send_frame = lambda frame: None

        until(lambda: server.node.limits.open_sockets == 0, "the socket to be dropped")


def test_a_socket_that_says_nothing_is_closed(start_server):
    server = start_server(socket_timeout=0.2)
    address = f"{server.url.replace('http', 'ws')}api/tables/{'a' * 24}/live"

    with connect(address, proxy=None) as silent, pytest.raises(ConnectionClosed):
        silent.recv(PATIENCE)


def test_a_socket_that_says_too_much_is_closed(server):
    table = server.open_table()
    table.tokens.append("x" * 5000)

    with table.socket(1) as socket:
        assert close_code(socket) == 1009


def test_a_socket_that_never_reads_is_dropped_and_holds_nobody_up(start_server):
    server = start_server(socket_timeout=4, chats_per_minute=1000, max_chat_length=20_000)
    table = server.open_table()
    line = narrow_line(server)

    with table.socket(sock=line, max_queue=1, ping_interval=None, close_timeout=0):
        for _ in range(30):  # Megabytes in all, which no buffer holds.
            ok(table.post("/chat", 0, text="x" * 20_000), 201)

        until(lambda: server.node.limits.open_sockets == 0, "the socket to be dropped")
