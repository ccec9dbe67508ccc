"""A program that brings the internet to the server: found, restarted, and gone when we are."""

import asyncio
import logging
import os
import shutil
import signal
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

from tablee.server.errors import CannotRun

logger = logging.getLogger(__name__)

_KEEPER = Path(__file__).with_name("keeper.py")
_START_SECONDS = 60
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 60.0
_LONGEST_COMPLAINT = 500


class Helper(ABC):
    name: ClassVar[str]
    # By `sys.platform`; Linux's stands for the others.
    installs: ClassVar[Mapping[str, str]]
    # Where it writes the caller's address, the first that is there.
    caller_headers: ClassVar[tuple[str, ...]] = ("x-forwarded-for",)

    def __init__(self) -> None:
        """Raises CannotRun."""
        self._path = self.find()
        self._addresses: asyncio.Queue[str] = asyncio.Queue()
        self._complaint = ""
        self._has_run = False

    @classmethod
    def find(cls) -> str:
        if path := shutil.which(cls.name):
            return path
        install = cls.installs.get(sys.platform, cls.installs["linux"])
        raise CannotRun(f"The program {cls.name} is needed, and is not on the PATH. {install}")

    @abstractmethod
    def arguments(self, door: int) -> list[str]:
        """Called before each start. `door` is the loopback port to pass requests to."""

    @abstractmethod
    def read(self, line: str) -> None:
        """Takes a line of its output, and calls `reached` or `complain` if it says so."""

    def environment(self) -> dict[str, str]:
        return {name: text for name, text in os.environ.items() if not name.startswith("TABLEE_")}

    def reached(self, address: str) -> None:
        self._has_run = True
        self._addresses.put_nowait(address)

    def complain(self, complaint: str) -> None:
        complaint = "".join(filter(str.isprintable, complaint))[:_LONGEST_COMPLAINT]
        if self._has_run and complaint != self._complaint:
            logger.warning("%s: %s", self.name, complaint)
        self._complaint = complaint

    async def next_address(self) -> str:
        """Where it can be reached, after each of its starts."""
        return await self._addresses.get()

    @asynccontextmanager
    async def running(self, door: int, give_up: Callable[[], bool]) -> AsyncIterator[None]:
        """Enters once it has an address, or `give_up` says to. Raises CannotRun."""
        keeping = asyncio.create_task(self._keep_running(door))
        try:
            too_late = time.monotonic() + _START_SECONDS
            while not self._has_run and not give_up():
                if keeping.done():
                    raise self._failure(f"stopped with status {keeping.result()}")
                if time.monotonic() > too_late:
                    raise self._failure(f"gave no address within {_START_SECONDS} seconds")
                await asyncio.wait([keeping], timeout=0.05)
            yield
        finally:
            keeping.cancel()
            await asyncio.gather(keeping, return_exceptions=True)

    def _failure(self, what: str) -> CannotRun:
        return CannotRun(f"{self.name} {what}: {self._complaint or 'it did not say why.'}")

    async def _keep_running(self, door: int) -> int:
        """Returns only if the first start fails, which trying again would not mend."""
        pause = _FIRST_PAUSE
        while True:
            began = time.monotonic()
            try:
                status = await self._run(door)
            except OSError as error:
                self.complain(f"{error.filename}: {error.strerror}")
                status = 1
            if not self._has_run:
                return status
            if time.monotonic() - began > _LONGEST_PAUSE:
                pause = _FIRST_PAUSE
            logger.warning("%s stopped, and starts again in %g s", self.name, pause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _run(self, door: int) -> int:
        # Ctrl+C is for the server, which still needs the helper for its last replies.
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        keeper = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", "-S", str(_KEEPER), self._path, *self.arguments(door)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=self.environment(),
            **apart,
        )
        assert keeper.stdin is not None
        assert keeper.stdout is not None
        try:
            while not keeper.stdout.at_eof():
                with suppress(ValueError):  # A line too long to be one that we look for.
                    if line := (await keeper.stdout.readline()).decode(errors="replace").strip():
                        self.read(line)
        finally:
            keeper.stdin.close()
            if sys.platform != "win32" and (keeper.returncode or 0) < 0:
                with suppress(OSError):  # The keeper was killed, and left its program behind.
                    os.killpg(keeper.pid, signal.SIGKILL)
            status = await keeper.wait()
        return status
