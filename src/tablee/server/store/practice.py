"""The marked turns of a person's games, for as long as they have not found better."""

from sqlalchemy import Connection, delete, select

from tablee.server.store.schema import mistakes, results
from tablee.server.wire.analysis import ExerciseOut

_MOST_POSITIONS = 200


def waiting(connection: Connection, person: str) -> list[ExerciseOut]:
    """The latest game first."""
    same_seat = (mistakes.c.table_id == results.c.table_id) & (mistakes.c.seat == results.c.seat)
    rows = connection.execute(
        select(results.c.table_id, results.c.game, results.c.seat, mistakes.c.frame)
        .join(mistakes, same_seat)
        .where(results.c.person_id == person)
        .order_by(results.c.ended_at.desc(), results.c.table_id, mistakes.c.frame)
        .limit(_MOST_POSITIONS)
    )
    games: dict[tuple[str, int], ExerciseOut] = {}
    for table, game, seat, frame in rows:
        empty: ExerciseOut = {"table": table, "game": game, "seat": seat, "frames": []}
        games.setdefault((table, seat), empty)["frames"].append(frame)
    return list(games.values())


def settle(connection: Connection, person: str, table_id: str, frame: int) -> None:
    own = select(results.c.seat).filter_by(table_id=table_id, person_id=person)
    solved = delete(mistakes).filter_by(table_id=table_id, frame=frame)
    connection.execute(solved.where(mistakes.c.seat.in_(own)))
