"""Telling another program's file from a record, by its content."""

import json
import re
from typing import NamedTuple

from tablee.core.errors import BadRecord
from tablee.core.record import FORMAT_NAME
from tablee.core.record_text import decoded

LARGEST_FILE = 4_000_000

# JSON: alone, as the assignment that a page holds it in, or as a chat quotes it.
_OPENING = re.compile(r"[\ufeff\s]*+(?:(?:var )?g_gamelogs\s*+=\s*+|```\w*+\s*+)?(?=\{)")
_HEAD = 1000


class Translation(NamedTuple):
    record: str
    # By seat; empty where the file gives none.
    names: list[str]
    resigned: int | None


def foreign_document(source: object) -> object | None:
    """The JSON that a file holds; None if it is to be read as a record. Raises BadRecord."""
    if isinstance(source, bytes | bytearray) and b"{" in source[:_HEAD]:
        if len(source) > LARGEST_FILE:
            raise BadRecord("file_too_large")
        source = decoded(source)
    if not isinstance(source, str) or not (opening := _OPENING.match(source)):
        return None
    if len(source) > LARGEST_FILE:
        raise BadRecord("file_too_large")
    if re.search(rf"^[ \t]*+{FORMAT_NAME}\s", source[: 10 * _HEAD], re.MULTILINE | re.IGNORECASE):
        return None  # The brace was in a record's title.
    try:
        document: object = json.JSONDecoder().raw_decode(source, opening.end())[0]
    except json.JSONDecodeError as fault:
        raise BadRecord("bad_json_file", line=fault.lineno, column=fault.colno) from None
    except (RecursionError, ValueError):
        raise BadRecord("unknown_file") from None
    return document
