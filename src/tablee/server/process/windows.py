"""What a server needs on Windows alone."""

import asyncio
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

# The network name was deleted; the connection was aborted; it was aborted or reset by the peer.
_CALLER_LEFT = (64, 1236, 10053, 10054)
# The console's window is closed, the user signs out, or the machine shuts down.
_CLOSINGS = (2, 5, 6)


async def next_caller(accept: Callable[[], Awaitable[T]]) -> T:
    """Skips callers who hang up while being accepted, for whom asyncio closes the listener."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if not _caller_left(error):
                raise


def _caller_left(error: object) -> bool:
    return getattr(error, "winerror", None) in _CALLER_LEFT


if sys.platform == "win32":
    import ctypes

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: Any) -> Any:
            return asyncio.ensure_future(next_caller(partial(super().accept, listener)))

    def event_loop() -> asyncio.AbstractEventLoop:
        """The selector loop keeps its listener too, but fails past 512 sockets."""

        def report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            if not _caller_left(context.get("exception")):
                loop.default_exception_handler(context)

        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(report)
        return loop


@contextmanager
def before_the_console_closes(stop: Callable[[], None]) -> Iterator[None]:
    """Calls `stop`, and delays the closing until the block ends. Windows allows five seconds."""
    if sys.platform != "win32":
        yield
    else:
        ended = threading.Event()

        def on_event(event: int) -> bool:
            if event not in _CLOSINGS:
                return False
            stop()
            return ended.wait()

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ended.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
