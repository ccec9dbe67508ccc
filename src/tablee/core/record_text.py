"""Turns a record, as any editor may have saved it, into plain lower-case lines."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from tablee.core.errors import BadRecord, quote
from tablee.core.record import FORMAT_NAME, FORMAT_VERSION

LARGEST_RECORD = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# What word processors make of quotes and hyphens, and the marks that show as nothing.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
)
_COMMENT = re.compile("#.*")
_HEADER = re.compile(rf"^[^\S\n]*+{FORMAT_NAME}(?!\S)", re.MULTILINE)
_SAID = re.compile(r"\S.*")


class Line(NamedTuple):
    number: int
    text: str


def read_lines(source: object) -> Iterator[Line]:
    """The lines that say something, from the header on, without comments and with single spaces.

    Whatever is skipped is skipped in one pass over the text, so padding costs next to nothing.
    """
    if not isinstance(source, str | bytes | bytearray):
        raise BadRecord("record_not_text", given=quote(type(source).__name__))
    if len(source) > LARGEST_RECORD or _size(source) > LARGEST_RECORD:
        raise BadRecord("record_too_large")
    text = source if isinstance(source, str) else decoded(source)
    text = _plain_letters(text.replace("\r\n", "\n").replace("\r", "\n"))
    header = _HEADER.search(text)
    if header is None:
        raise BadRecord("no_header", line=1, header=f"{FORMAT_NAME} {FORMAT_VERSION}")
    number, counted = 1, 0
    for said in _SAID.finditer(text, header.start()):
        number += text.count("\n", counted, said.start())
        counted = said.start()
        yield Line(number, _plain_spaces(said[0]))


def _size(source: str | bytes | bytearray) -> int:
    return len(source.encode(errors="replace") if isinstance(source, str) else source)


def decoded(source: bytes | bytearray) -> str:
    from charset_normalizer import from_bytes  # Megabytes that most programs never need.

    return str(from_bytes(source, cp_isolation=_ENCODINGS, threshold=1.0).best() or "")


def plain_line(line: str) -> str:
    return _plain_spaces(_plain_letters(line))


def _plain_letters(text: str) -> str:
    said = _COMMENT.sub("", text)
    # Each letter is normalised once and alone: a long run of accents would take quadratic time.
    # A record is written in ASCII, so other forms are left as they are. Some are 18 times as long.
    forms = {ord(letter): unicodedata.normalize("NFKC", letter) for letter in set(said)}
    plain = {code: form for code, form in forms.items() if form.isascii()}
    return said.translate({**plain, **_TYPOGRAPHY}).lower()


def _plain_spaces(line: str) -> str:
    said = " ".join(line.split()).replace(" ,", ",").replace(", ", ",")
    return re.sub("« ?| ?»", '"', said)
