"""Every signal that would end the process stops the server cleanly instead."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tablee.server.process.windows import before_the_console_closes

_ENDINGS = "INT TERM HUP QUIT BREAK USR1 USR2 ALRM VTALRM XCPU PWR"


@contextmanager
def stopped_by_signals(stop: Callable[[bool], None]) -> Iterator[None]:
    """Calls `stop` in their place, with whether to hurry: at a second Ctrl+C, for one."""
    asked = False

    def on_signal(number: int, _: object) -> None:
        nonlocal asked
        stop(asked and number == signal.SIGINT)
        asked = True

    former = {
        number: signal.signal(number, on_signal)
        for name in _ENDINGS.split()
        if (number := getattr(signal, f"SIG{name}", None)) is not None
        # Under nohup, the server is meant to outlive its terminal.
        if name != "HUP" or signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        with before_the_console_closes(lambda: stop(True)):
            yield
    finally:
        for number, handler in former.items():
            signal.signal(number, handler)
