"""Every statement about tournaments. Each function runs within its caller's transaction."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, Table, bindparam, delete, func, insert, select, union_all, update

from tablee.server.errors import Refused
from tablee.server.store import queries
from tablee.server.store.rows import keep_receipt
from tablee.server.store.schema import fixtures, participants, receipts, tables, tournaments
from tablee.server.table.model import Change, Sheet
from tablee.server.tournaments.model import Tournament
from tablee.server.tournaments.showing import summarise
from tablee.server.wire.tournaments import TournamentSummaryOut

_TOURNAMENT = TypeAdapter(Tournament)
_MOST_AT_HOME = 12
_MOST_IN_A_PROFILE = 50

# Built once, since every sweep runs it.
_STATUS = select(tables.c.status).where(tables.c.id == fixtures.c.table_id).scalar_subquery()
_DUE = union_all(
    select(fixtures.c.tournament_id).where(func.coalesce(_STATUS, "over") == "over"),
    select(tournaments.c.id).where(tournaments.c.due_at <= bindparam("time")),
)


class Overtaken(Exception):
    """Another write came first, and the transaction is rolled back."""


class Stored(NamedTuple):
    tournament: Tournament
    revision: int
    # The tables whose results it awaits; None for one that is lost. One that is damaged, but
    # could be mended or closed, is left out.
    sheets: dict[str, Sheet | None]
    revisions: dict[str, int]


def load(connection: Connection, tournament_id: str) -> Stored:
    row = connection.execute(select(tournaments).where(tournaments.c.id == tournament_id)).first()
    if row is None:
        raise Refused("no_such_tournament")
    if (tournament := read(row.document)) is None:
        raise Refused("damaged_tournament")
    awaited = list(tournament.awaited_tables())
    sheets: dict[str, Sheet | None] = dict.fromkeys(awaited)
    revisions = {}
    for table in connection.execute(select(tables).where(tables.c.id.in_(awaited))).all():
        sheets[table.id], revisions[table.id] = queries.read_sheet(table.sheet), table.revision
        if sheets[table.id] is None and table.status != "over":
            del sheets[table.id]
    return Stored(tournament, row.revision, sheets, revisions)


def read(document: str) -> Tournament | None:
    try:
        return _TOURNAMENT.validate_json(document)
    except ValidationError:
        return None


def save(
    connection: Connection,
    tournament: Tournament,
    revision: int,
    changes: Sequence[Change] = (),
    receipt: tuple[str, str] | None = None,
) -> None:
    """Stores what follows `revision`, with its tables' changes: all of it, or raises Overtaken."""
    row: dict[str, object] = {
        "revision": revision + 1,
        "due_at": tournament.next_at,
        "ended_at": tournament.ended_at,
        "document": _TOURNAMENT.dump_json(tournament).decode(),
    }
    if revision == 0:
        connection.execute(insert(tournaments), {"id": tournament.id, **row})
    else:
        unchanged = (tournaments.c.id == tournament.id) & (tournaments.c.revision == revision)
        if connection.execute(update(tournaments).where(unchanged), row).rowcount != 1:
            raise Overtaken
    if not keep_receipt(connection, receipt, tournament.id):
        raise Overtaken
    if not all(queries.save(connection, sorted(changes, key=lambda one: one.table.sheet.id))):
        raise Overtaken
    people = {entrant.person for entrant in tournament.entrants} | {tournament.organiser}
    _index(connection, participants, "person", tournament.id, set(filter(None, people)))
    _index(connection, fixtures, "table_id", tournament.id, set(tournament.awaited_tables()))


def erase(connection: Connection, tournament_id: str, revision: int) -> None:
    doomed = (tournaments.c.id == tournament_id) & (tournaments.c.revision == revision)
    if connection.execute(delete(tournaments).where(doomed)).rowcount != 1:
        raise Overtaken
    connection.execute(delete(participants).where(participants.c.tournament_id == tournament_id))
    connection.execute(delete(receipts).where(receipts.c.table_id == tournament_id))


def stamp(connection: Connection, tournament_id: str) -> tuple[int, int]:
    """Changes whenever the tournament does, or one of its games ends."""
    playing = (
        select(func.count())
        .select_from(fixtures.join(tables, tables.c.id == fixtures.c.table_id))
        .where(fixtures.c.tournament_id == tournament_id, tables.c.status == "playing")
    )
    query = select(tournaments.c.revision, playing.scalar_subquery())
    row = connection.execute(query.where(tournaments.c.id == tournament_id)).first()
    if row is None:
        raise Refused("no_such_tournament")
    return row[0], row[1]


def due(connection: Connection, time: float) -> set[str]:
    """Those with a round to start, or a table that has ended, however that came about."""
    return set(connection.scalars(_DUE, {"time": time}))


def at_home(connection: Connection, person: str) -> list[TournamentSummaryOut]:
    """Those that have not ended, then the latest that have."""
    theirs = _of_person(connection, person, _MOST_AT_HOME)
    return [summarise(tournament, person, person) for tournament in theirs]


def in_profile(
    connection: Connection, person: str, reader: str | None
) -> list[TournamentSummaryOut]:
    ended = (one for one in _of_person(connection, person, _MOST_IN_A_PROFILE) if one.ended_at)
    return [summarise(one, person, reader) for one in ended if one.rounds]


def copy(reading: Connection, writing: Connection, tournament_id: str) -> None:
    """Into a rescue's new database, if it can be read. A game whose table is lost is void."""
    document = reading.scalar(select(tournaments.c.document).filter_by(id=tournament_id))
    if (tournament := read(document or "")) is not None and tournament.id == tournament_id:
        save(writing, tournament, 0)
        _make_due(writing, tournament_id)


def change_all_of(
    connection: Connection, person: str, change: Callable[[Tournament], None]
) -> None:
    """For what befalls a person. The next sweep draws the consequences."""
    theirs = select(participants.c.tournament_id).where(participants.c.person == person)
    query = select(tournaments).where(tournaments.c.id.in_(theirs)).order_by(tournaments.c.id)
    for row in connection.execute(query.with_for_update()).all():
        if (tournament := read(row.document)) is not None:
            change(tournament)
            save(connection, tournament, row.revision)
            _make_due(connection, row.id)


def _make_due(connection: Connection, tournament_id: str) -> None:
    connection.execute(update(tournaments).filter_by(id=tournament_id).values(due_at=0))


def _of_person(connection: Connection, person: str, most: int) -> list[Tournament]:
    query = (
        select(tournaments.c.document)
        .join(participants, participants.c.tournament_id == tournaments.c.id)
        .where(participants.c.person == person)
        .order_by(tournaments.c.ended_at.desc().nulls_first(), tournaments.c.id)
    )
    return list(filter(None, map(read, connection.scalars(query.limit(most)).all())))


def _index(
    connection: Connection, index: Table, column: str, tournament_id: str, wanted: set[str]
) -> None:
    own = index.c.tournament_id == tournament_id
    listed = set(connection.scalars(select(index.c[column]).where(own)))
    if listed - wanted:
        connection.execute(delete(index).where(own, index.c[column].in_(listed - wanted)))
    if rows := [{column: key, "tournament_id": tournament_id} for key in wanted - listed]:
        connection.execute(insert(index), rows)
