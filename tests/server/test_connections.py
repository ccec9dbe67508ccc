import asyncio
import socket
from contextlib import suppress

import pytest

from tablee.server.http import page
from tablee.server.process.windows import next_caller
from tests.server.support import PATIENCE, ok, pushed, until

REQUEST = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


def call(server):
    # Far less than the 75 s for which an idle connection is kept after a reply.
    return socket.create_connection(("127.0.0.1", server.http.base_url.port), PATIENCE / 4)


def read_until_closed(line):
    received = b""
    with suppress(ConnectionResetError):
        while more := line.recv(65536):
            received += more
    return received


@pytest.mark.parametrize("after_a_reply", [False, True])
def test_a_connection_that_sends_nothing_or_half_a_header_is_closed(start_server, after_a_reply):
    server = start_server(socket_timeout=0.3)

    for sent in (b"\r\n" if after_a_reply else b"", REQUEST[:30]):
        with call(server) as line:
            if after_a_reply:
                line.sendall(REQUEST)
                reply = b""
                while not reply.endswith(b"}"):
                    reply += line.recv(65536)
            line.sendall(sent)
            assert read_until_closed(line) == b""


def test_a_header_without_end_is_refused(server):
    with call(server) as line:
        line.sendall(REQUEST[:-2] + b"Long: " + b"a" * 70_000)

        assert read_until_closed(line).startswith(b"HTTP/1.1 400")


def test_an_open_socket_outlasts_the_wait_for_a_header(start_server):
    server = start_server(socket_timeout=1)
    table = server.open_table()

    with table.socket(0) as live, call(server) as silent:
        pushed(live)
        read_until_closed(silent)
        ok(table.post("/chat", 0, text="Still here"), 201)

        assert pushed(live)["chat"][-1]["text"] == "Still here"


def test_a_client_that_does_not_read_its_reply_is_dropped(start_server, tmp_path, monkeypatch):
    (tmp_path / "large").write_bytes(bytes(20_000_000))
    monkeypatch.setattr(page, "BUILT_CLIENT", tmp_path)
    server = start_server(socket_timeout=0.2)
    connections = server._server.server_state.connections

    with call(server) as line:
        line.sendall(REQUEST.replace(b"healthz", b"large"))
        assert line.recv(12) == b"HTTP/1.1 200"
        until(lambda: not connections, "the connection to be dropped")

        assert len(read_until_closed(line)) < 20_000_000


def test_on_windows_a_caller_who_hangs_up_does_not_end_the_accepting():
    def failure(number):
        error = OSError()
        error.winerror = number
        return error

    name_deleted, listener_closed = failure(64), failure(995)
    outcomes = [name_deleted, name_deleted, "a caller", listener_closed]

    async def accept():
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    assert asyncio.run(next_caller(accept)) == "a caller"
    with pytest.raises(OSError, check=lambda error: error is listener_closed):
        asyncio.run(next_caller(accept))
