"""Ratings. They are a function of the rated results, taken in their order."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, text, update

from tablee.server.people.ratings import Rating, after_game
from tablee.server.store.database import is_shared
from tablee.server.store.rows import put
from tablee.server.store.schema import people, ratings, results
from tablee.server.table.model import Sheet
from tablee.server.wire.people import RatingChangeOut, RatingOut, RungOut

_RATING_LOCK = 0x7AB1EE + 1
_RUNGS = 500
_NOTE_CHANGE = update(results).where(
    results.c.table_id == bindparam("of_table"), results.c.seat == bindparam("of_seat")
)

# By person and game.
Known = dict[tuple[str, str], Rating]


def rate(connection: Connection, table_id: str) -> None:
    _take_turn(connection)
    seats = _seats_of(connection, table_id)
    known = _known(connection, seats[0].game, [seat.person_id for seat in seats])
    number = (connection.scalar(select(func.max(results.c.number))) or 0) + 1
    connection.execute(_NOTE_CHANGE, _play(known, seats, number))
    for row in _rows(known):
        put(connection, ratings, row)


def recompute(connection: Connection) -> int:
    """Returns how many games it rated."""
    _take_turn(connection)
    connection.execute(delete(ratings))
    rated = select(results).where(results.c.number.is_not(None))
    rows = connection.execute(rated.order_by(results.c.number, results.c.seat)).all()
    known: Known = {}
    games = [_play(known, list(seats), n) for n, seats in groupby(rows, lambda row: row.number)]
    if games:
        connection.execute(_NOTE_CHANGE, [change for game in games for change in game])
        connection.execute(insert(ratings), _rows(known))
    return len(games)


def rungs(connection: Connection, game: str) -> list[RungOut]:
    rows = connection.execute(
        select(ratings.c.mu, ratings.c.sigma, ratings.c.games, people.c.id, people.c.name)
        .join(people, people.c.id == ratings.c.person_id)
        .where(ratings.c.game == game, ~people.c.banned)
        .order_by(ratings.c.mu.desc())
        .limit(_RUNGS)
    )
    return [
        {"person": person, "name": name, **_shown(Rating(*rating))}
        for *rating, person, name in rows
    ]


def ratings_of(connection: Connection, person: str) -> dict[str, RatingOut]:
    rows = connection.execute(select(ratings).filter_by(person_id=person))
    return {row.game: _shown(Rating(row.mu, row.sigma, row.games)) for row in rows}


def changes_at(connection: Connection, sheet: Sheet) -> list[RatingChangeOut]:
    """What each player brings to a rated table, and once it is over what they leave with."""
    known = _known(connection, sheet.game, [player.person or "" for player in sheet.players])
    ended = _seats_of(connection, sheet.id)
    changes: list[RatingChangeOut] = []
    for seat, player in enumerate(sheet.players):
        now = known.get((player.person or "", sheet.game), Rating())
        before, after = now.shown, None
        if ended:
            before, after = ended[seat].rating_before, ended[seat].rating_after
        changes.append(
            {"player": player.id, "before": before, "after": after, "provisional": now.provisional}
        )
    return changes


def _take_turn(connection: Connection) -> None:
    """Two nodes must not both start from the same rating. SQLite has one writer anyway."""
    if is_shared(connection.engine):
        connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": _RATING_LOCK})


def _seats_of(connection: Connection, table_id: str) -> Sequence[Row[*tuple[Any, ...]]]:
    query = select(results).filter_by(table_id=table_id).order_by(results.c.seat)
    return connection.execute(query).all()


def _known(connection: Connection, game: str, ids: list[str]) -> Known:
    query = select(ratings).where(ratings.c.game == game, ratings.c.person_id.in_(ids))
    rows = connection.execute(query)
    return {(row.person_id, game): Rating(row.mu, row.sigma, row.games) for row in rows}


def _play(
    known: Known, seats: Sequence[Row[*tuple[Any, ...]]], number: int
) -> list[dict[str, object]]:
    """Brings `known` up to date, and returns what each seat's result is to say."""
    keys = [(seat.person_id, seat.game) for seat in seats]
    before = [known.get(key, Rating()) for key in keys]
    after = after_game(before, [seat.place for seat in seats])
    known.update(zip(keys, after, strict=True))
    return [
        {
            "of_table": seat.table_id,
            "of_seat": seat.seat,
            "number": number,
            "rating_before": was.shown,
            "rating_after": now.shown,
        }
        for seat, was, now in zip(seats, before, after, strict=True)
    ]


def _rows(known: Known) -> list[dict[str, object]]:
    return [
        {"person_id": person, "game": game, **rating._asdict()}
        for (person, game), rating in known.items()
    ]


def _shown(rating: Rating) -> RatingOut:
    return {"rating": rating.shown, "games": rating.games, "provisional": rating.provisional}
