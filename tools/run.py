"""`make run`: builds what is missing, then serves the tables. Arguments go to `tablee serve`."""

import os
import subprocess
import sys

from environment import PROJECT, Environment


def main() -> None:
    environment = Environment("run", PROJECT["project"]["dependencies"])
    environment.prepare()
    command = [str(environment.python), "-I", "-m", "tablee", "serve", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
