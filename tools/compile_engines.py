"""Compiles the engines in place with mypyc. Run it in a copy of `src`."""

import os
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

NO_COMPILER = 3

# The rest of the core holds errors, which must pickle and be subclassed, or is not worth it.
CORE = """arithmetic data encoding evaluator game learned move network rng seats setup state tactics
    vectors"""
SEARCH = "budget endgame search trials"
# Compiling would erase the types of events and views, which tests read.
PLAIN_IN_A_GAME = ("__init__.py", "terminal.py", "reasons.py", "events.py", "types.py")


def groups() -> list[tuple[list[str], str | None]]:
    """One library for the core and one per game, so that they compile side by side."""
    core = [f"tablee/core/{name}.py" for name in CORE.split()]
    core += [f"tablee/bots/{name}.py" for name in SEARCH.split()]
    core.append("tablee/envs/_batch.py")
    found: list[tuple[list[str], str | None]] = [(core, "tablee._core")]
    for game in sorted(Path("tablee/games").glob("*/__init__.py")):
        modules = sorted(set(game.parent.rglob("*.py")) - set(game.parent.glob("imports/*")))
        paths = [path.as_posix() for path in modules if path.name not in PLAIN_IN_A_GAME]
        found.append((paths, f"tablee._{game.parent.name}"))
    return found


def build(extensions: list[Extension], *arguments: str) -> None:
    setup(
        name="tablee",
        packages=[],
        ext_modules=extensions,
        script_args=["--quiet", "build_ext", *arguments],
    )


def has_compiler() -> bool:
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) {return 0;}")
    try:
        build([Extension("probe", ["probe.c"])])
    except SystemExit:
        return False
    return True


def main() -> None:
    if not has_compiler():
        sys.exit(NO_COMPILER)
    print("tablee: compiling the engines", flush=True)
    libraries = groups()
    paths = [path for group, _ in libraries for path in group]
    # Only the engines are checked: the build has none of the server's or terminal's packages.
    lenient = ["--ignore-missing-imports", "--follow-imports=silent"]
    extensions = mypycify([*lenient, *paths], separate=libraries, opt_level="2", debug_level="0")
    for extension in extensions:
        if "-Werror" in extension.extra_compile_args:  # A newer compiler's warning is no failure.
            extension.extra_compile_args.remove("-Werror")
        if os.name != "nt":
            # Fused multiply-adds would round differently from plain Python, and so change bots.
            extension.extra_compile_args.append("-ffp-contract=off")
    build(extensions, "--inplace", f"--parallel={os.cpu_count() or 1}")


if __name__ == "__main__":
    main()
