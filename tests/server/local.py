"""A server in a thread of the test's own process, with a clock that moves only when told to."""

import asyncio
import threading
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tablee.server.process import network
from tablee.server.process.serving import WebServer
from tablee.server.services.clock import LONGEST_GAP
from tablee.server.services.node import Node
from tablee.server.settings import DATABASE_FILE, Settings
from tablee.server.store.database import file_url, make_folder, open_database, url_of
from tests.server.support import PATIENCE, Site

DAWN = 1_700_000_000.0


@cache
def empty_database():
    """Migrating takes longer than most tests. Servers in a process of their own still do it."""
    with TemporaryDirectory() as folder:
        file = Path(folder, DATABASE_FILE)
        open_database(file_url(file)).dispose()
        return file.read_bytes()


class LocalServer(Site):
    def __init__(self, folder, **settings):
        super().__init__(Settings(**{"data": Path(folder), "bot_pace": 0, **settings}))
        self.time = DAWN
        self.node = None

    def wall(self):
        return self.time

    def start(self):
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        listener = network.listen(network.LOOPBACK, 0)
        self.reach_at(network.web_address(*listener.getsockname()))
        file = self.settings.folder / DATABASE_FILE
        if self.settings.database is None and not file.exists():
            make_folder(file.parent)
            file.touch(mode=0o600)
            file.write_bytes(empty_database())
        self.node = Node(self.settings, open_database(url_of(self.settings)), self.wall)
        self._server = WebServer(self.node, on_ready)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)
        return self

    def stop(self):
        self.http.close()
        self._server.should_exit = True
        self._thread.join(PATIENCE)

    def restart(self, down_for=0):
        self.stop()
        self.time += down_for
        self.start()

    def run(self, coroutine):
        """Runs something on the server's own event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def wait(self, seconds):
        """Lets time pass while the server is up, and then lets it do all that is due."""
        end = self.time + seconds
        while self.time < end:
            self.time = min(self.time + LONGEST_GAP - 0.5, end)
            self.run(self.node.clock.beat())
        self.settle()

    def settle(self):
        jobs = self.node.scheduler.jobs
        # A job begun earlier may have seen an earlier time, so it ends before the sweep.
        for step in (jobs.finish, self.node.tick, jobs.finish):
            self.run(step())

    def sql(self, statement):
        """Runs a statement on the connection that the server writes with."""
        self.run(self.node.store.write(lambda connection: connection.exec_driver_sql(statement)))
