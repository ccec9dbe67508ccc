"""What the commands share: the console, the reader's language, and one-line failures."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated, NoReturn

import typer
from rich.console import Console

from tablee.core.errors import Refusal
from tablee.core.words import FALLBACK, LANGUAGES

Language = StrEnum("Language", LANGUAGES)  # type: ignore[misc]
LanguageOption = Annotated[Language | None, typer.Option("--lang", show_default="the system's")]


def console(*, stderr: bool = False) -> Console:
    """It honours NO_COLOR and pipes, and takes no text for markup."""
    stream = sys.stderr if stderr else sys.stdout
    if hasattr(stream, "reconfigure"):
        stream.reconfigure(errors="replace")  # A Windows pipe may lack some of our letters.
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def language_of(asked: Language | None) -> str:
    """The language asked for, or else the system's."""
    if asked is not None:
        return asked.value
    names = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    chosen = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return next((each for each in LANGUAGES if chosen.lower().startswith(each)), FALLBACK)


def fail(message: str, status: int = 1) -> NoReturn:
    console(stderr=True).print(message, soft_wrap=True)
    raise typer.Exit(status)


@contextmanager
def refusals_on_one_line(language: str = FALLBACK) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        fail(refusal.message(language))
