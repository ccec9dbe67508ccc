"""What a table means to people, written in the transaction that stores the table itself."""

from collections.abc import Sequence
from itertools import chain

from sqlalchemy import Connection, bindparam, delete, insert, update

from tablee.server.store import ladder
from tablee.server.store.rows import insert_once
from tablee.server.store.schema import results, seats
from tablee.server.table.model import Result, Sheet, Table
from tablee.server.table.results import result_of

_UNSEAT = delete(seats).where(seats.c.table_id.in_(bindparam("tables", expanding=True)))
_SEAT = insert(seats)


def note(connection: Connection, tables: Sequence[Table]) -> None:
    """Each table at most once."""
    if known := [table.sheet.id for table in tables if table.revision > 1]:
        connection.execute(_UNSEAT, {"tables": known})
    seated = [_seat_rows(table.sheet) for table in tables]
    if any(seated):
        connection.execute(_SEAT, list(chain(*seated)))
    for table, rows in zip(tables, seated, strict=True):
        sheet, result = table.sheet, result_of(table)
        if result and result.places and (rows or sheet.refereed) and not sheet.forked:
            _note_result(connection, sheet, result)


def _seat_rows(sheet: Sheet) -> list[dict[str, object]]:
    ended_at = sheet.changed_at if sheet.status == "over" else None
    challenged = {person.id for person in sheet.challenged}
    everyone = challenged.union(*(player.people for player in sheet.players))
    at_home = challenged.union(*(player.holders for player in sheet.players))
    if ended_at is not None and not sheet.started:
        at_home = set()
    return [
        {"table_id": sheet.id, "person_id": one, "at_home": one in at_home, "ended_at": ended_at}
        for one in everyone
    ]


def _note_result(connection: Connection, sheet: Sheet, result: Result) -> None:
    """A game is rated when its rows are first written, and so once."""
    is_new = False
    for seat, player in enumerate(sheet.players):
        key = {"table_id": sheet.id, "seat": seat}
        changing: dict[str, object] = {"public": sheet.listed or sheet.rated}
        if player.person is not None:
            changing["person_id"] = player.person
        fixed = {
            "game": sheet.game,
            "bot": None if player.left else player.bot,
            "place": result.places[seat],
            "won": seat in sheet.winners,
            "ended_at": sheet.changed_at,
        }
        is_new = insert_once(connection, results, key | changing | fixed)
        if not is_new:
            connection.execute(update(results).filter_by(**key).values(changing))
    if is_new and sheet.rated:
        ladder.rate(connection, sheet.id)
