import json
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tablee.server.errors import Refused
from tablee.server.services.live import Watcher
from tests.server.scenes import FOLLOWER, PLACE, first_tile
from tests.server.support import PATIENCE, Seats, close_code, ok, pushed, until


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


def test_a_reader_who_lags_cannot_miss_being_signed_out(server):
    table = server.run(server.node.tables.get(server.seed(first_tile()).id))
    watcher = Watcher()

    for news in (Refused("signed_out"), *[table] * 20):
        watcher.put(news)

    with pytest.raises(Refused):
        server.run(watcher.next_table())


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
    line = sockets.socket()
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    line.connect((server.http.base_url.host, server.http.base_url.port))

    with table.socket(sock=line, max_queue=1, ping_interval=None, close_timeout=0):
        for _ in range(30):  # Megabytes in all, which no buffer holds.
            ok(table.post("/chat", 0, text="x" * 20_000), 201)

        until(lambda: server.node.limits.open_sockets == 0, "the socket to be dropped")
