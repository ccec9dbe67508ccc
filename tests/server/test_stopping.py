"""However a server stops, the one file that it names holds every game."""

import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tablee.server.settings import DATABASE_FILE
from tests.server.phoenix import Phoenix
from tests.server.support import PATIENCE, running_server, until


def tables_in_a_copy(server, folder):
    copy = shutil.copy(server.settings.folder / DATABASE_FILE, folder / "copy")
    with closing(sqlite3.connect(copy)) as connection:
        return connection.execute("SELECT count(*) FROM tables").fetchone()[0]


@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM", "SIGQUIT", "SIGUSR1"])
def test_a_signal_leaves_one_whole_file(tmp_path, name):
    server = Phoenix(tmp_path / "data")
    server.start()
    for _ in range(5):
        server.open_table()

    assert server.end_with(getattr(signal, name)) == 0

    assert [file.name for file in server.settings.folder.iterdir()] == [DATABASE_FILE]
    assert tables_in_a_copy(server, tmp_path) == 5


def test_so_does_a_hurried_stop_while_another_program_has_the_file_open(tmp_path):
    with (
        running_server(tmp_path) as server,
        closing(sqlite3.connect(server.settings.folder / DATABASE_FILE)) as other,
        socket.create_connection(("127.0.0.1", server.http.base_url.port)) as slow,
    ):
        other.execute("SELECT * FROM site").fetchall()
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nContent-Length: 9\r\n\r\n")
        server.open_table()

        until(lambda: "Stopped" in server.output or server.process.send_signal(signal.SIGINT))
        server.process.wait(PATIENCE)

        assert tables_in_a_copy(server, tmp_path) == 1


def test_under_nohup_a_server_outlives_its_terminal(tmp_path):
    former = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with running_server(tmp_path) as server:
            server.process.send_signal(signal.SIGHUP)
            server.open_table()

            # It takes longer to fold its log in than it would take to stop.
            until(lambda: tables_in_a_copy(server, tmp_path) == 1, "an idle server to fold its log")
            assert server.open_table()
    finally:
        signal.signal(signal.SIGHUP, former)


def test_the_launcher_lets_the_server_take_its_time_after_ctrl_c(pytestconfig):
    """As on Windows, where it cannot hand its process over."""
    server = """if True:
        import os, signal, time
        for _ in range(5):
            time.sleep(0.2)
            os.kill(os.getppid(), signal.SIGINT)
        raise SystemExit(7)"""
    launcher = f"import run, sys; sys.exit(run.wait_for([sys.executable, '-c', {server!r}]))"

    ended = subprocess.run([sys.executable, "-c", launcher], cwd=pytestconfig.rootpath / "tools")

    assert ended.returncode == 7
