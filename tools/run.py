"""`make run`: builds what is missing, then serves the tables. Arguments go to `tablee serve`."""

import os
import signal
import subprocess
import sys

from environment import PROJECT, Environment


def main() -> None:
    environment = Environment("run", PROJECT["project"]["dependencies"])
    environment.prepare()
    command = [str(environment.python), "-I", "-m", "tablee", "serve", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(wait_for(command))
    os.execv(command[0], command)


def wait_for(command: list[str]) -> int:
    """The server hears Ctrl+C itself, and is given the time that it needs to stop."""
    with subprocess.Popen(command) as server:
        for name in ("SIGINT", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.SIG_IGN)
        return server.wait()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
