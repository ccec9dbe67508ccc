"""Records on disk."""

import os
import sys
from datetime import datetime
from itertools import count
from pathlib import Path

from tablee.core.errors import Refusal, quote
from tablee.core.translation import LARGEST_FILE


def read_record_file(path: Path) -> bytes:
    """Reads just enough to tell that a file is too large. `-` is the standard input."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(LARGEST_FILE + 1)
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("cannot_read", file=_shown(path), cause=error.strerror) from None


def write_record_file(path: Path, record: str, *, replace: bool) -> None:
    """A failed write leaves the file that was there whole."""
    if not replace and os.path.lexists(path):
        raise Refusal("file_exists", file=_shown(path))
    try:
        draft = path.with_name(f"{path.name}.part")
        draft.write_text(record, encoding="utf-8")
        draft.replace(path)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal("cannot_write", file=_shown(path), cause=cause) from None


def fresh_name(game: str) -> Path:
    stem = f"{game}-{datetime.now():%Y%m%d-%H%M}"
    names = (Path(f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt") for number in count(1))
    return next(name for name in names if not name.exists())


def typed_path(typed: str) -> Path:
    """A name typed at our own prompt, where no shell removes quotes or expands the tilde."""
    name = typed.strip(' "')
    return Path.home() / name[2:] if name.startswith("~/") else Path(name)


def _shown(path: Path) -> str:
    return "".join(quote(letter) for letter in str(path))
