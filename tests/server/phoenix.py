import multiprocessing
import os
import signal

from tablee.games import NAMES
from tablee.server.process import serving
from tablee.server.settings import Settings
from tests.server.support import PATIENCE, Site


def serve(settings, announce):
    # Or else it would depend on whether the tests were started under nohup.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    serving.serve(settings, announce)


class Phoenix(Site):
    """A real server, forked from a process that has done the imports, so that a life is cheap."""

    def __init__(self, folder, **settings):
        super().__init__(Settings(data=folder, port=0, log_level="error", **settings))
        self._context = multiprocessing.get_context("forkserver")
        games = [f"tablee.games.{name}" for name in NAMES]
        self._context.set_forkserver_preload(["pytest", "tablee.server.process.serving", *games])

    def start(self):
        announced, announce = self._context.Pipe()
        self._process = self._context.Process(target=serve, args=(self.settings, announce.send))
        self._process.start()
        assert announced.poll(PATIENCE)
        self.reach_at(announced.recv().here)

    def kill(self):
        self._process.kill()
        self._process.join()

    def end_with(self, number):
        """Returns its exit status."""
        os.kill(self._process.pid, number)
        self._process.join(PATIENCE)
        return self._process.exitcode
