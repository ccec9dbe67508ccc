"""Checks of what people type. It is kept as typed, and is text wherever it goes."""

import re
import unicodedata
from itertools import chain, count

from tablee.server.errors import Refused
from tablee.server.wire.terms import LONGEST_NAME, LONGEST_TITLE

# Control codes but the line break, lone surrogates, and marks that reverse the text after them.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
# Letters and symbols that draw nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"


def checked_name(name: str | None) -> str:
    if name is None or not is_name(name):
        raise Refused("bad_name", most=LONGEST_NAME)
    return name.strip()


def is_name(typed: str) -> bool:
    name = typed.strip()
    return _readable(name, LONGEST_NAME) and len(name.splitlines()) == 1


def checked_title(title: str) -> str:
    title = title.strip()
    if not _readable(title, LONGEST_TITLE) or len(title.splitlines()) > 1:
        raise Refused("bad_name", most=LONGEST_TITLE)
    return title


def distinct_name(name: str, taken: list[str]) -> str:
    """A second Bob is “Bob 2”."""
    alike = set(map(plain_name, taken))
    numbered = (f"{name[: LONGEST_NAME - len(str(n)) - 1].rstrip()} {n}" for n in count(2))
    return next(free for free in chain([name], numbered) if plain_name(free) not in alike)


def checked_message(text: str, longest: int) -> str:
    text = text.strip()
    if not _readable(text, longest):
        raise Refused("bad_message", most=longest)
    return text


def plain_name(name: str) -> str:
    """What two names that read alike have in common."""
    return "".join(filter(_shows, unicodedata.normalize("NFKC", name).casefold()))


def _readable(text: str, longest: int) -> bool:
    return len(text) <= longest and not _UNSAFE.search(text) and any(map(_shows, text))


def _shows(letter: str) -> bool:
    kind = unicodedata.category(letter)
    return kind != "Cf" and kind[0] not in "MZ" and letter not in _FILLERS
