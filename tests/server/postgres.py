"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.server.support import until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (debian and debian[-1])
    assert found, "These tests need PostgreSQL's programs. On Debian: sudo apt install postgresql"
    return found


class Postgres:
    def __init__(self):
        # Not under pytest's own folder, which another user cannot enter.
        self._folder = tempfile.mkdtemp(prefix="tablee-postgres-")
        self._as_owner = {"cwd": self._folder, "stdout": subprocess.DEVNULL}
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(self._folder, "nobody")
            self._as_owner["user"] = "nobody"
        self._port = free_port()
        self._numbers = count()

    def __enter__(self):
        options = [
            "--auth=trust",
            "--username=tablee",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run([_program("initdb"), *options, "data"], check=True, **self._as_owner)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        self.process = subprocess.Popen(
            [_program("postgres"), *options], stderr=subprocess.DEVNULL, **self._as_owner
        )
        until(self._answers, "PostgreSQL to start")

    def crash(self):
        """Stops it without a checkpoint, so that the next start has to recover."""
        stop = [_program("pg_ctl"), "stop", "--pgdata=data", "--mode=immediate", "--no-wait"]
        subprocess.run(stop, check=False, **self._as_owner)
        self.process.wait()

    def new_database(self, options=""):
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            return connection.execute(statement).rowcount

    def _url(self, name):
        return f"postgresql://tablee@127.0.0.1:{self._port}/{name}"

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL stopped"
        try:
            return self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
