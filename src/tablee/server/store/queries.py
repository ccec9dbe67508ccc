"""Every statement about tables. Each function runs within its caller's transaction."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ARRAY, Connection, Text, bindparam, delete, func, insert, select, update

from tablee.core.events import Event
from tablee.core.options import within_limits
from tablee.games import NAMES, rules_of
from tablee.server.errors import Refused
from tablee.server.store import bulk, outcomes
from tablee.server.store.database import is_shared
from tablee.server.store.rows import insert_once
from tablee.server.store.schema import (
    entries,
    messages,
    mistakes,
    receipts,
    results,
    reviews,
    seats,
    tables,
)
from tablee.server.table.model import Change, Entry, Message, Sheet, Step

CHANNEL = "tablee"
EVERY_LINE = 2**31 - 1

_SHEET = TypeAdapter(Sheet)
_STEPS = TypeAdapter(list[Step])
_EVENTS = TypeAdapter(list[Event])
_MESSAGE = TypeAdapter(Message)
_IDS_PER_QUERY = 500

# Built once, since every move or every sweep runs them.
_UPDATE = update(tables).where(
    tables.c.id == bindparam("table_id"), tables.c.revision == bindparam("expected")
)
_APPEND = insert(entries)
_NOTIFY = select(func.pg_notify(CHANNEL, func.unnest(bindparam("notices", type_=ARRAY(Text)))))
_SHEET_OF = select(tables.c.revision, tables.c.sheet).where(tables.c.id == bindparam("table_id"))
_DUE = (
    select(tables.c.id)
    .where(tables.c.due_at <= bindparam("time"))
    .order_by(tables.c.due_at)
    .limit(bindparam("most"))
)


class Overtaken(Exception):
    """Another write came first at one of the tables, and the transaction is undone."""


class Stored(NamedTuple):
    sheet: Sheet
    revision: int
    # The steps from `first_step` on; None if they cannot be read.
    steps: list[Step] | None
    first_step: int


def save(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """For each change, whether it was stored: False if another write came first."""
    saved = [_save_once(connection, change) for change in changes]
    _save_the_rest(connection, list(compress(changes, saved)))
    return saved


def save_at_once(connection: Connection, changes: Sequence[Change]) -> list[bool]:
    """As `save`, in fewer statements. Raises Overtaken if it cannot tell which were stored."""
    plain = list(filter(_is_plain, changes))
    if is_shared(connection.engine) and len(plain) < len(changes):
        return save(connection, changes)  # Which locks the rows in their order.
    if plain and _update(connection, plain) != len(plain):
        raise Overtaken
    saved = [_is_plain(change) or _save_once(connection, change) for change in changes]
    _save_the_rest(connection, list(compress(changes, saved)))
    return saved


def load(
    connection: Connection, table_id: str, known_revision: int = 0, known_steps: int = 0
) -> Stored | None:
    """The table, with the steps that the caller lacks. None if it has not changed."""
    row = connection.execute(_SHEET_OF, {"table_id": table_id}).first()
    if row is None:
        raise Refused("no_such_table")
    if row.revision == known_revision:
        return None
    with _readable():
        sheet = _sheet_from(row.sheet)
    if known_steps and row.revision > known_revision:
        steps = _steps(connection, sheet, known_revision, row.revision, known_steps)
        if steps is not None:
            return Stored(sheet, row.revision, steps, known_steps)
    return Stored(sheet, row.revision, _steps(connection, sheet, 0, row.revision, 0), 0)


def holds(connection: Connection, sheet: Sheet) -> bool:
    """Whether exactly this sheet is the stored one."""
    row = connection.execute(_SHEET_OF, {"table_id": sheet.id}).first()
    return row is not None and bool(row.sheet == _json(sheet))


def all_steps(connection: Connection, sheet: Sheet, revision: int) -> list[Step]:
    steps = _steps(connection, sheet, 0, revision, 0)
    if steps is None:
        raise Refused("damaged_table")
    return steps


def events_after(connection: Connection, table_id: str, revision: int, count: int) -> list[Event]:
    """A tail of the table's events that holds at least those after its first `count`."""
    rows = connection.scalars(
        select(entries.c.events)
        .where(entries.c.table_id == table_id, entries.c.revision <= revision)
        .where(entries.c.event_count > count)
        .order_by(entries.c.revision)
    )
    with _readable():
        return [event for row in rows.all() for event in _EVENTS.validate_json(row)]


def answer_to(connection: Connection, table_id: str, prompt: str) -> Entry | None:
    """The entry that spent a prompt, without its events."""
    row = connection.execute(
        select(entries.c.first_step, entries.c.steps, entries.c.answer).where(
            entries.c.table_id == table_id, entries.c.prompt == prompt
        )
    ).first()
    if row is None:
        return None
    with _readable():
        return Entry(row.first_step, _STEPS.validate_json(row.steps), [], prompt, row.answer)


def steps_of_bots(connection: Connection, table_id: str) -> list[int]:
    """By their places: the steps that began a change for which no person spent a prompt."""
    rows = connection.execute(
        select(entries.c.first_step, entries.c.prompt)
        .where(entries.c.table_id == table_id)
        .order_by(entries.c.revision)
    )
    places: list[int] = []
    for start, prompt in rows.all():
        while places and places[-1] >= start:  # That change had no step, or was undone.
            places.pop()
        if prompt is None:
            places.append(start)
    return places


def older_chat(connection: Connection, table_id: str, before: int, most: int) -> list[Message]:
    """The last lines before that id, oldest first, of those that have left the sheet."""
    rows = connection.scalars(
        select(messages.c.message)
        .where(messages.c.table_id == table_id, messages.c.id < before)
        .order_by(messages.c.id.desc())
        .limit(most)
    )
    with _readable():
        return [_MESSAGE.validate_json(row) for row in reversed(rows.all())]


def rename_in_older_chat(connection: Connection, table_id: str, names: dict[int, str]) -> None:
    """`names` are by player."""
    for said in older_chat(connection, table_id, EVERY_LINE, EVERY_LINE):
        if said.player in names:
            line = _json(replace(said, name=names[said.player]))
            row = update(messages).filter_by(table_id=table_id, id=said.id)
            connection.execute(row.values(message=line))


def sealed_reply(connection: Connection, receipt_id: str) -> str | None:
    sealed: str | None = connection.scalar(
        select(receipts.c.reply).where(receipts.c.id == receipt_id)
    )
    return sealed


def sheets(connection: Connection, ids: Sequence[str]) -> list[Sheet]:
    """Those that exist and can be read, in the order of `ids`."""
    rows = connection.scalars(select(tables.c.sheet).where(tables.c.id.in_(ids))).all()
    return sorted(_sheets(rows), key=lambda sheet: ids.index(sheet.id))


def listed(connection: Connection, most: int) -> list[Sheet]:
    query = select(tables.c.sheet).where(tables.c.listed_at.is_not(None))
    return _sheets(connection.scalars(query.order_by(tables.c.listed_at.desc()).limit(most)).all())


def due(connection: Connection, time: float, most: int) -> Sequence[str]:
    return connection.scalars(_DUE, {"time": time, "most": most}).all()


def revisions(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(ids), _IDS_PER_QUERY):
        some = tables.c.id.in_(ids[start : start + _IDS_PER_QUERY])
        rows = connection.execute(select(tables.c.id, tables.c.revision).where(some))
        found |= {row.id: row.revision for row in rows}
    return found


def postpone(connection: Connection, table_id: str, time: float) -> None:
    waiting = (tables.c.id == table_id) & tables.c.due_at.is_not(None)
    connection.execute(update(tables).where(waiting).values(due_at=time))


def erase(connection: Connection, table_id: str, revision: int | None = None) -> bool:
    """Deletes a table and all that belongs to it, unless it has moved on from `revision`."""
    doomed = delete(tables).where(tables.c.id == table_id)
    if revision is not None:
        doomed = doomed.where(tables.c.revision == revision)
    if connection.execute(doomed).rowcount == 0:
        return False
    for belongings in (entries, messages, receipts, reviews, mistakes, seats, results):
        connection.execute(delete(belongings).where(belongings.c.table_id == table_id))
    _notify(connection, [table_id])
    return True


def read_sheet(stored: str) -> Sheet | None:
    try:
        return _sheet_from(stored)
    except ValidationError:
        return None


def _sheet_from(stored: str) -> Sheet:
    sheet = _SHEET.validate_json(stored)
    sheet.options = within_limits(sheet.options)
    if sheet.game in NAMES and sheet.size in (rules := rules_of(sheet.game)).players:
        # An option added since then takes its default, which is how the game was played before.
        sheet.options = rules.defaults(sheet.size) | sheet.options
    sheet.chosen_options = within_limits(sheet.chosen_options)
    return sheet


def _save_once(connection: Connection, change: Change) -> bool:
    """Of two requests with the same receipt, only the first makes anything."""
    if change.receipt is None:
        return _save_sheet(connection, change)
    receipt_id, reply = change.receipt
    row: dict[str, object] = {"id": receipt_id, "table_id": change.table.sheet.id, "reply": reply}
    if not insert_once(connection, receipts, row):
        return False
    if _save_sheet(connection, change):
        return True
    connection.execute(delete(receipts).where(receipts.c.id == receipt_id))
    return False


def _is_plain(change: Change) -> bool:
    return change.receipt is None and change.table.revision > 1


def _save_sheet(connection: Connection, change: Change) -> bool:
    if change.table.revision == 1:
        return insert_once(connection, tables, _table_row(change))
    return _update(connection, [change]) == 1


def _update(connection: Connection, changes: Sequence[Change]) -> int:
    """Returns how many of the tables were still at the revision before."""
    rows = list(map(_table_row, changes))
    if bulk.is_offered(connection, len(rows)):
        return bulk.update_tables(connection, rows)
    for row, change in zip(rows, changes, strict=True):
        row.update(table_id=row.pop("id"), expected=change.table.revision - 1)
    return connection.execute(_UPDATE, rows).rowcount


def _save_the_rest(connection: Connection, changes: Sequence[Change]) -> None:
    rows = [row for change in changes if (row := _entry_row(change))]
    if bulk.is_offered(connection, len(rows)):
        bulk.append_entries(connection, rows)
    elif rows:
        connection.execute(_APPEND, rows)
    if lines := [line for change in changes if change.older_chat for line in _chat_rows(change)]:
        connection.execute(insert(messages), lines)
    if concerned := [change.table for change in changes if change.concerns_people]:
        outcomes.note(connection, concerned)
    _notify(connection, [change.table.sheet.id for change in changes])


def _table_row(change: Change) -> dict[str, object]:
    sheet = change.table.sheet
    return {
        "id": sheet.id,
        "revision": change.table.revision,
        "status": sheet.status,
        "due_at": change.due_at,
        "listed_at": sheet.changed_at if sheet.listed and sheet.status != "over" else None,
        "sheet": _json(sheet),
    }


def _entry_row(change: Change) -> dict[str, object] | None:
    table, entry = change.table, change.entry
    if entry is None:
        return None
    return {
        "table_id": table.sheet.id,
        "revision": table.revision,
        "first_step": entry.first_step,
        "steps": _json(entry.steps),
        "event_count": table.sheet.events,
        "events": _json(entry.events),
        "prompt": entry.prompt,
        "answer": entry.answer,
    }


def _chat_rows(change: Change) -> list[dict[str, object]]:
    table_id = change.table.sheet.id
    return [
        {"table_id": table_id, "id": said.id, "message": _json(said)} for said in change.older_chat
    ]


def _json(stored: object) -> str:
    """Several times as fast as the adapters that read it back. An event is a named tuple."""
    return orjson.dumps(stored, default=tuple).decode()


def _notify(connection: Connection, table_ids: list[str]) -> None:
    if table_ids and is_shared(connection.engine):
        connection.execute(_NOTIFY, {"notices": table_ids})


def _steps(
    connection: Connection, sheet: Sheet, after: int, until: int, first_step: int
) -> list[Step] | None:
    """The steps that stand after those revisions; None if they do not follow on `first_step`."""
    rows = connection.execute(
        select(entries.c.first_step, entries.c.steps)
        .where(entries.c.table_id == sheet.id, entries.c.revision.between(after + 1, until))
        .order_by(entries.c.revision)
    )
    steps: list[Step] = []
    for start, stored in rows.all():
        if not 0 <= start - first_step <= len(steps):
            return None
        try:
            steps[start - first_step :] = _STEPS.validate_json(stored)
        except ValidationError:
            return None
    return steps if first_step + len(steps) == sheet.steps else None


def _sheets(rows: Sequence[str]) -> list[Sheet]:
    return [sheet for row in rows if (sheet := read_sheet(row)) is not None]


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except ValidationError:
        raise Refused("damaged_table") from None
