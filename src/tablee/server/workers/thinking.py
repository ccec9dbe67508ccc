"""What runs in a worker process. It is handed samples, and loads nothing of the web server."""

import os
import signal
import sys
import traceback
from contextlib import suppress
from typing import TYPE_CHECKING

from tablee.bots import bot
from tablee.core.rng import seeded
from tablee.core.state import State

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

BOT_NICENESS = 10
REVIEW_NICENESS = 13


def choose(level: str, sample: State, seat: int, seconds: float) -> str:
    return bot(level, seconds=seconds).choose_in(sample, seat, seeded(None)).text


def work(line: "Connection", niceness: int) -> None:
    """Runs jobs until the server hangs up, which it also does by dying."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _step_back(niceness)
    with suppress(EOFError, OSError):
        while True:
            job, arguments = line.recv()
            outcome: tuple[object, str | None]
            try:
                outcome = (job(*arguments), None)
            except Exception:
                outcome = (None, traceback.format_exc())
            line.send(outcome)


def _step_back(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        below_normal, idle = 0x4000, 0x40
        this_process = ctypes.c_void_p(-1)
        priority = idle if niceness == REVIEW_NICENESS else below_normal
        ctypes.windll.kernel32.SetPriorityClass(this_process, priority)
    else:
        with suppress(OSError):
            os.nice(niceness)
