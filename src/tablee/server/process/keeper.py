"""Runs the program that its arguments name, and ends it once its own input is closed.

The server holds the other end of that pipe, so the program goes even if the server is killed.
It runs as a script, with nothing but the standard library.
"""

import os
import signal
import subprocess
import sys
import threading

_PATIENCE_SECONDS = 3


def main() -> int:
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(error.strerror)

    def end_with_the_server() -> None:
        os.read(0, 1)
        program.terminate()
        try:
            program.wait(_PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            program.kill()

    signal.signal(signal.SIGTERM, lambda *_: program.terminate())
    threading.Thread(target=end_with_the_server, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
