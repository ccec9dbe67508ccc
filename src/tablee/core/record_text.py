"""Turns a record, as any editor may have saved it, into plain lower-case lines."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from tablee.core.errors import BadRecord, quote

LARGEST_RECORD = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What word processors make of quotes and hyphens, and the marks that show as nothing.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
)


class Line(NamedTuple):
    number: int
    text: str


def read_lines(source: object) -> list[Line]:
    """The lines that say something, without comments, and with single spaces."""
    if not isinstance(source, str | bytes | bytearray):
        raise BadRecord("record_not_text", given=quote(type(source).__name__))
    if len(source) > LARGEST_RECORD or _size(source) > LARGEST_RECORD:
        raise BadRecord("record_too_large")
    text = source if isinstance(source, str) else _decode(bytes(source))
    lines = (
        Line(number, plain_line(line))
        for number, line in enumerate(re.split("\r\n|\r|\n", text), 1)
    )
    return [line for line in lines if line.text]


def _size(source: str | bytes | bytearray) -> int:
    return len(source.encode(errors="replace") if isinstance(source, str) else source)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) > len(data) // 4:  # UTF-16 without a mark: a zero beside each ASCII letter.
        big_endian = data[0::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def plain_line(line: str) -> str:
    said = line.partition("#")[0]
    if not said.isascii():
        # Letter by letter, since normalising a long run of accents takes quadratic time.
        said = "".join(unicodedata.normalize("NFKC", c) for c in said.translate(_TYPOGRAPHY))
    said = re.sub(" ?, ?", ",", " ".join(said.lower().split()))
    return re.sub("« ?| ?»", '"', said)
