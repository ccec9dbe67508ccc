"""A person's tables, results and opponents."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, Integer, cast, exists, func, select, true

from tablee.server.store import ladder, queries
from tablee.server.store.schema import participants, people, results, seats
from tablee.server.table.model import Sheet
from tablee.server.wire.people import CareerOut, OpponentOut

_MOST_UNDER_WAY = 300
_PAGE = 20
_MOST_OPPONENTS = 50
_POINTS_ON_A_CHART = 200

_theirs = results.alias("theirs")
_BESIDE = (_theirs.c.table_id == results.c.table_id) & (_theirs.c.seat != results.c.seat)


def home(connection: Connection, person: str) -> list[Sheet]:
    """The person's tables that have not ended, then the latest that have."""
    theirs = select(seats.c.table_id).where(seats.c.person_id == person, seats.c.at_home)
    under_way = theirs.where(seats.c.ended_at.is_(None)).limit(_MOST_UNDER_WAY)
    ended = theirs.where(seats.c.ended_at.is_not(None)).order_by(seats.c.ended_at.desc())
    ids = [*connection.scalars(under_way), *connection.scalars(ended.limit(_PAGE))]
    return queries.sheets(connection, ids)


def under_way(connection: Connection, person: str) -> list[Sheet]:
    theirs = select(seats.c.table_id).filter_by(person_id=person, ended_at=None)
    return queries.sheets(connection, connection.scalars(theirs.limit(_MOST_UNDER_WAY)).all())


def table_ids(connection: Connection, person: str) -> Sequence[str]:
    return connection.scalars(select(seats.c.table_id).filter_by(person_id=person)).all()


def is_invited(connection: Connection, person: str) -> bool:
    seated, entered = seats.c.person_id == person, participants.c.person == person
    return bool(connection.scalar(select(exists().where(seated) | exists().where(entered))))


def finished(
    connection: Connection, person: str, reader: str | None, before: str | None
) -> list[Sheet]:
    """A page of those that `reader` may see, the latest first, from the one after `before`."""
    query = select(results.c.table_id).where(_seen(person, reader))
    if before is not None:
        last = select(_theirs.c.ended_at).filter_by(table_id=before, seat=0).scalar_subquery()
        same_time = (results.c.ended_at == last) & (results.c.table_id < before)
        query = query.where((results.c.ended_at < last) | same_time)
    query = query.order_by(results.c.ended_at.desc(), results.c.table_id.desc()).limit(_PAGE)
    return queries.sheets(connection, connection.scalars(query).all())


def careers(connection: Connection, person: str, reader: str | None) -> list[CareerOut]:
    """For each game, the most played first."""
    seen = _seen(person, reader)
    ratings = ladder.ratings_of(connection, person)
    totals = select(results.c.game, func.count(), _count(results.c.won)).where(seen)
    by_game: dict[str, CareerOut] = {
        game: {
            "game": game,
            "played": played,
            "won": won,
            "rating": ratings.get(game),
            "history": [],
            "opponents": [],
        }
        for game, played, won in connection.execute(totals.group_by(results.c.game))
    }
    _add_history(connection, person, by_game)
    _add_opponents(connection, seen, by_game)
    return sorted(by_game.values(), key=lambda career: -career["played"])


def opponents(connection: Connection, person: str, only: str | None = None) -> list[OpponentOut]:
    """The people whom this one has played, the latest first."""
    rows = connection.execute(
        select(people.c.id, people.c.name, people.c.member_name, func.count())
        .select_from(results.join(_theirs, _BESIDE))
        .join(people, people.c.id == _theirs.c.person_id)
        .where(results.c.person_id == person, ~people.c.banned)
        .where(true() if only is None else people.c.id == only)
        .group_by(people.c.id)
        .order_by(func.max(results.c.ended_at).desc())
        .limit(_MOST_OPPONENTS)
    )
    return [
        {"id": other, "name": name, "member": member_name is not None, "games": games}
        for other, name, member_name, games in rows
    ]


def _seen(person: str, reader: str | None) -> ColumnElement[bool]:
    """A game that is neither listed nor rated shows only to those who sat at it."""
    theirs = results.c.person_id == person
    if reader == person:
        return theirs
    sat = exists().where(seats.c.table_id == results.c.table_id, seats.c.person_id == reader)
    return theirs & (results.c.public | sat)


def _count(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.sum(cast(condition, Integer))


def _add_history(connection: Connection, person: str, by_game: dict[str, CareerOut]) -> None:
    query = select(results.c.game, results.c.ended_at, results.c.rating_after)
    rated = query.where(results.c.person_id == person, results.c.rating_after.is_not(None))
    for game, at, rating in connection.execute(rated.order_by(results.c.ended_at)).all():
        if game in by_game:  # Otherwise its first game ended a moment ago.
            by_game[game]["history"].append({"at": at, "rating": rating})
    for career in by_game.values():
        step = len(career["history"]) // _POINTS_ON_A_CHART + 1
        career["history"] = career["history"][::-step][::-1]


def _add_opponents(
    connection: Connection, seen: ColumnElement[bool], by_game: dict[str, CareerOut]
) -> None:
    mine, other = results.c.place, _theirs.c.place
    who = (results.c.game, _theirs.c.person_id, _theirs.c.bot)
    tallies = _count(mine < other), _count(mine == other), _count(mine > other)
    scores = (
        select(*who, *tallies).select_from(results.join(_theirs, _BESIDE)).where(seen)
    ).group_by(*who)
    tallied = scores.subquery()
    rows = connection.execute(
        select(tallied, people.c.name)
        .outerjoin(people, people.c.id == tallied.c.person_id)
        .where(people.c.id.is_not(None) | tallied.c.bot.is_not(None))
    ).all()
    for game, person, bot, won, drawn, lost, name in sorted(rows, key=lambda row: -sum(row[3:6])):
        if game in by_game and (bot or len(by_game[game]["opponents"]) < _MOST_OPPONENTS):
            by_game[game]["opponents"].append(
                {
                    "person": person,
                    "name": name,
                    "bot": bot,
                    "won": won,
                    "drawn": drawn,
                    "lost": lost,
                }
            )
