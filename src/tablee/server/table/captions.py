"""What a table's record says beyond the game: who played, when, and who gave up.

It stands in comments, so every reader of records takes it, and a line that is damaged is skipped.
"""

import json
import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from tablee.bots import LEVELS
from tablee.core.translation import Translation
from tablee.server.errors import Refused
from tablee.server.table.model import Sheet
from tablee.server.table.text import checked_name, is_name
from tablee.server.wire.terms import COLOURS, Colour

_QUOTED = r'"(?:[^"\\\n]|\\.){1,500}"'
_SEAT = re.compile(
    rf"^# seat ([0-9]) ({'|'.join(COLOURS)}) ({_QUOTED})"
    rf"(?: bot ({'|'.join(LEVELS)}|{_QUOTED}))?(?: (resigned|time) at ([0-9]{{1,9}}))?\s",
    re.MULTILINE,
)
_DATE = re.compile(r"^# date ([0-9-]{10})\s", re.MULTILINE)


class Caption(NamedTuple):
    name: str
    colour: Colour | None = None
    bot: str | None = None
    forfeit: str | None = None
    left_at: int = 0


def with_captions(record: str, sheet: Sheet, played_on: str | None) -> str:
    if sheet.nameless:
        return record
    lines = [] if played_on is None else [f"# date {played_on}"]
    for seat, player in enumerate(sheet.players):
        line = f"# seat {seat} {player.colour} {json.dumps(player.name, ensure_ascii=False)}"
        if forfeit := sheet.forfeit_of(player):
            line += f" {forfeit} at {player.left_at}"
        elif player.bot is not None and not player.left:
            own = json.dumps(player.bot, ensure_ascii=False)
            line += f" bot {player.bot if player.bot in LEVELS else own}"
        lines.append(line)
    header, _, steps = record.partition("\n\n")
    return "\n".join([header, *lines, "", steps])


def read_captions(text: str) -> dict[int, Caption]:
    captions = {}
    for seat, colour, name, bot, forfeit, left_at in _SEAT.findall(text)[: len(COLOURS)]:
        with suppress(ValueError, Refused):
            name = checked_name(json.loads(name))
            bot = checked_name(json.loads(bot)) if bot.startswith('"') else bot
            captions[int(seat)] = Caption(
                name, colour, bot or None, forfeit or None, int(left_at or 0)
            )
    return captions


def captions_of(translation: Translation, steps: int) -> dict[int, Caption]:
    captions = {
        seat: Caption(name.strip()) for seat, name in enumerate(translation.names) if is_name(name)
    }
    if (seat := translation.resigned) in captions:
        captions[seat] = captions[seat]._replace(forfeit="resigned", left_at=steps)
    return captions


def read_date(text: str) -> str | None:
    with suppress(ValueError):
        if found := _DATE.search(text):
            return date.fromisoformat(found[1]).isoformat()
    return None
