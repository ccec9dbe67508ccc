"""What `make run` and `make test` share: environments and a wheel, remade only after a change.

It needs nothing but Python, since it is what installs the rest.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
import tomllib
import venv
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / ".build"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

_SOURCES = ("pyproject.toml", "src", "web", "tools/build_hook.py", "tools/compile_engines.py")
_NOT_SOURCE = {"node_modules", "__pycache__", "static", "generated"}
_SECONDS_BETWEEN_NEWS = 15


def say(news: str) -> None:
    print(f"{news}\n", end="", flush=True)  # In one write, since two threads speak.


def quietly(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> str:
    """Runs a command, and shows its output only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    output = done.stdout.decode(errors="replace")
    if done.returncode != 0:
        sys.exit(f"{output}\nThis command failed: {' '.join(map(str, command))}")
    return output


def when_changed(stamp: Path, fingerprint: str, remake: Callable[[], object]) -> None:
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != fingerprint:
        stamp.unlink(missing_ok=True)
        remake()
        stamp.write_text(fingerprint, encoding="utf-8")


def digest(files: Iterable[Path]) -> str:
    summary = hashlib.sha256(sys.version.encode())
    for file in sorted(files):
        summary.update(file.relative_to(ROOT).as_posix().encode() + file.read_bytes())
    return summary.hexdigest()


def _source_files() -> Iterable[Path]:
    for source in map(ROOT.joinpath, _SOURCES):
        if source.is_file():
            yield source
        for folder, subfolders, names in os.walk(source):
            subfolders[:] = set(subfolders) - _NOT_SOURCE
            yield from (Path(folder, name) for name in names)


class Environment:
    """A virtual environment under `.build`, with the built wheel installed in it."""

    def __init__(self, name: str, requirements: Sequence[str]) -> None:
        self._folder = BUILD / name
        self._requirements = requirements
        self.python = self._folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def prepare(self) -> None:
        BUILD.mkdir(exist_ok=True)
        where = f"{sys.version} {self._folder}"
        when_changed(self._folder / "made-for", where, self._create)
        sources = digest(_source_files())
        packages = " ".join(self._requirements)
        with ThreadPoolExecutor() as pool:
            jobs = [
                pool.submit(when_changed, self._folder / "packages", packages, self._install),
                pool.submit(when_changed, BUILD / "wheel-of", sources, self._build_wheel),
            ]
            start = time.monotonic()
            while wait(jobs, _SECONDS_BETWEEN_NEWS).not_done:
                say(f"  still working, {time.monotonic() - start:.0f} s")
            for job in jobs:
                job.result()
        when_changed(self._folder / "wheel-of", sources, self._install_wheel)

    def _pip(self, *arguments: str | Path) -> str:
        # A PYTHONPATH of the caller's would make pip think that things are installed.
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return quietly(self.python, "-m", "pip", "--disable-pip-version-check", *arguments, env=env)

    def _create(self) -> None:
        say("Making a private Python environment in .build")
        try:
            venv.create(self._folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            sys.exit("Python cannot make an environment. On Debian: sudo apt install python3-venv")

    def _install(self) -> None:
        say("Installing the libraries")
        self._pip("install", *self._requirements)

    def _build_wheel(self) -> None:
        say("Building the page and compiling the engines. A few minutes, after each update.")
        shutil.rmtree(BUILD / "wheel", ignore_errors=True)
        output = self._pip("wheel", "--verbose", "--no-deps", "--wheel-dir", BUILD / "wheel", ".")
        for line in output.splitlines():
            if "no C compiler" in line:
                say(line.strip())

    def _install_wheel(self) -> None:
        say("Installing Tablée")
        self._pip("install", "--no-deps", "--force-reinstall", *(BUILD / "wheel").glob("*.whl"))
