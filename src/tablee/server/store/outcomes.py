"""What a table means to people, written in the transaction that stores the table itself."""

from collections.abc import Sequence
from itertools import chain

from sqlalchemy import Connection, Text, bindparam, delete, insert, select, update

from tablee.server.store import ladder
from tablee.server.store.schema import results, seats
from tablee.server.table.model import Result, Sheet, Table
from tablee.server.table.results import result_of

_TABLES = bindparam("tables", expanding=True, type_=Text)
_UNSEAT = delete(seats).where(seats.c.table_id.in_(_TABLES))
_SEAT = insert(seats)
_NOTED = select(results.c.table_id).where(results.c.table_id.in_(_TABLES))
_NOTE = insert(results)


def note(connection: Connection, tables: Sequence[Table]) -> None:
    """Each table at most once."""
    if known := [table.sheet.id for table in tables if table.revision > 1]:
        connection.execute(_UNSEAT, {"tables": known})
    seated = [_seat_rows(table.sheet) for table in tables]
    if any(seated):
        connection.execute(_SEAT, list(chain(*seated)))
    ended = []
    for table, rows in zip(tables, seated, strict=True):
        sheet, result = table.sheet, result_of(table)
        if result and result.places and (rows or sheet.refereed) and not sheet.forked:
            ended.append((sheet, result))
    if ended:
        _note_results(connection, ended)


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


def _note_results(connection: Connection, ended: list[tuple[Sheet, Result]]) -> None:
    """A game is rated when its rows are first written, and so once."""
    noted = set(connection.scalars(_NOTED, {"tables": [sheet.id for sheet, _ in ended]}))
    if new := [_result_rows(sheet, result) for sheet, result in ended if sheet.id not in noted]:
        connection.execute(_NOTE, list(chain(*new)))
    for sheet, _ in ended:
        if sheet.id in noted:
            _update_results(connection, sheet)
        elif sheet.rated:
            ladder.rate(connection, sheet.id)


def _result_rows(sheet: Sheet, result: Result) -> list[dict[str, object]]:
    return [
        {
            "table_id": sheet.id,
            "seat": seat,
            "game": sheet.game,
            "person_id": player.person,
            "bot": None if player.left else player.bot,
            "place": result.places[seat],
            "won": seat in sheet.winners,
            "public": sheet.listed or sheet.rated,
            "ended_at": sheet.changed_at,
        }
        for seat, player in enumerate(sheet.players)
    ]


def _update_results(connection: Connection, sheet: Sheet) -> None:
    for seat, player in enumerate(sheet.players):
        changing: dict[str, object] = {"public": sheet.listed or sheet.rated}
        if player.person is not None:
            changing["person_id"] = player.person
        connection.execute(update(results).filter_by(table_id=sheet.id, seat=seat).values(changing))
