"""What all nodes share besides tables: the time spent down, keys, and whereabouts."""

from typing import Literal

from sqlalchemy import Connection, Double, bindparam, case, select, update

from tablee.server.store.faults import Damage, Moved
from tablee.server.store.files import run_directly
from tablee.server.store.schema import site

# Built once, since they run every second.
_WALL = bindparam("wall", type_=Double)
_GAP = _WALL - site.c.alive_at
_BEAT = update(site).values(
    downtime=site.c.downtime + case((bindparam("longest_gap") < _GAP, _GAP), else_=0.0),
    alive_at=case((_GAP < 0, site.c.alive_at), else_=_WALL),
)
_DOWNTIME = select(site.c.downtime)


def beat(connection: Connection, wall: float, longest_gap: float) -> float:
    """Notes that a node is up, and returns the time in all during which none was."""
    connection.execute(_BEAT, {"wall": wall, "longest_gap": longest_gap})
    return downtime(connection)


def downtime(connection: Connection) -> float:
    return float(connection.execute(_DOWNTIME).scalar_one())


def lasting_key(connection: Connection, name: Literal["push_key", "secret"], candidate: str) -> str:
    """The key, which is `candidate` on the first start."""
    connection.execute(update(site).where(site.c[name].is_(None)).values({name: candidate}))
    return str(connection.execute(select(site.c[name])).scalar_one())


def note_address(connection: Connection, address: str | None) -> None:
    connection.execute(update(site).values(address=address))


def address(connection: Connection) -> str | None:
    served_at: str | None = connection.scalar(select(site.c.address))
    return served_at


def check_unmoved(connection: Connection) -> None:
    query = "SELECT moved_to FROM site"
    if connection.dialect.name == "sqlite":
        rows, _ = run_directly(connection, query)
    else:
        rows = list(connection.exec_driver_sql(query))
    if not rows:
        raise Damage("its first row is missing")
    if (moved_to := rows[0][0]) is not None:
        raise Moved(moved_to)
