"""The standings as a CSV file that a spreadsheet opens as it is meant."""

import csv
import io
import re
import unicodedata
from typing import Literal

from tablee.server.table.text import plain_name
from tablee.server.wire.tournaments import RankOut

Separator = Literal["comma", "semicolon"]

# A spreadsheet that expects the other separator would start a cell there.
_FORMULA_WITHIN = re.compile(r"""(?<=[,;])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")
# Words that are read as a truth value, or with a number as a date.
_NOT_TEXT = re.compile(
    r"true|false|vrai|faux|(jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nil]|a[uo]|sep|oct|nov|d[eé]c)"
    r"[^\W\d]{0,6}[-/.,]?\d[\d/.,-]*"
)


def standings_file(standings: list[RankOut], separator: Separator) -> bytes:
    """Semicolons go with decimal commas. Without the byte order mark, Excel garbles accents."""
    delimiter, point = (",", ".") if separator == "comma" else (";", ",")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(["place", "name", "points", "buchholz", "difference", "person"])
    for rank in standings:
        figures = (rank["points"], rank["buchholz"], rank["difference"])
        written = [str(figure).replace(".", point) for figure in figures]
        writer.writerow([rank["place"], _as_text(rank["name"]), *written, rank["person"]])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a name from being run as a formula, or read as a number."""
    plain = plain_name(name)
    first = plain[:1]
    is_word = first.isalpha() or unicodedata.category(first or " ") == "So"
    guarded = _FORMULA_WITHIN.sub("'", name)
    return guarded if is_word and not _NOT_TEXT.fullmatch(plain) else f"'{guarded}"
