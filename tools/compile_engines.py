"""Compiles the engines in place with mypyc. Run it in a copy of `src`."""

import os
import re
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

NO_COMPILER = 3

# The rest of the core holds errors, which must pickle and be subclassed, or is not worth it.
CORE = """arithmetic data encoding evaluator game learned move network parts rng seats setup state
    tactics vectors"""
SEARCH = "budget endgame search trials"
# Compiling would erase the types of events and views, which tests read.
PLAIN_IN_A_GAME = ("__init__.py", "terminal.py", "reasons.py", "events.py", "types.py")

# mypyc checks nearly every step, and calls these only for an error. Told so, GCC and Clang set
# those branches aside. Leave out CPyTagged_DecRef, with which GCC 12 sets whole functions aside.
SELDOM_CALLED = """CPy_AddTraceback CPy_AttributeError CPy_TypeError CPy_TypeErrorTraceback
    PyErr_SetString PyErr_SetNone"""
# With its checks, even a method of one line is longer than GCC would inline. Carcassonne's call
# one another so much that it gains a tenth from the higher limit, which lengthens the build.
LONGEST_INLINED = {"tablee._carcassonne__mypyc": 200}
USUALLY_INLINED = 60
# Inlining is paid for by not optimizing what runs once, or only unpacks a call from Python.
AT_IMPORT = r"char CPyDef_\w+___top_level__|static int CPyExec_\w+"
WRAPPERS = r"PyObject \*CPyPy_tablee___games\w+(?<!__call__)"
UNOPTIMIZED = re.compile(rf"^(?:{AT_IMPORT}|{WRAPPERS})\(.*\)", re.MULTILINE)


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


def tune(library: Extension) -> None:
    """For GCC and Clang. None of it changes a result."""
    source = Path(library.sources[0])
    unoptimized = sorted(set(UNOPTIMIZED.findall(source.read_text(encoding="utf-8"))))
    lines = [
        "#include <CPy.h>",
        *[f"__typeof__({name}) {name} __attribute__((cold));" for name in SELDOM_CALLED.split()],
        "#ifndef __clang__",
        *[f'{function} __attribute__((optimize("O0")));' for function in unoptimized],
        "#endif",
    ]
    hints = source.with_suffix(".hints.h")
    hints.write_text("\n".join(lines) + "\n", encoding="utf-8")
    longest = LONGEST_INLINED.get(library.name, USUALLY_INLINED)
    inlining = [f"--param=max-inline-insns-auto={longest}", "--param=inline-unit-growth=200"]
    library.extra_compile_args = [*library.extra_compile_args, "-include", str(hints), *inlining]
    if sys.platform == "linux":
        library.extra_compile_args.append("-fno-plt")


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
            extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
            if extension.name.endswith("__mypyc"):
                tune(extension)
    build(extensions, "--inplace", f"--parallel={os.cpu_count() or 1}")


if __name__ == "__main__":
    main()
