"""What all nodes share besides tables: the time spent down, keys, and whereabouts."""

from typing import Literal

from sqlalchemy import Connection, case, select, update

from tablee.server.store.faults import Damage, Moved
from tablee.server.store.schema import site


def beat(connection: Connection, wall: float, longest_gap: float) -> float:
    """Notes that a node is up, and returns the time in all during which none was."""
    gap = wall - site.c.alive_at
    connection.execute(
        update(site).values(
            downtime=site.c.downtime + case((gap > longest_gap, gap), else_=0.0),
            alive_at=case((gap < 0, site.c.alive_at), else_=wall),
        )
    )
    return downtime(connection)


def downtime(connection: Connection) -> float:
    return float(connection.execute(select(site.c.downtime)).scalar_one())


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
    row = connection.exec_driver_sql("SELECT moved_to FROM site").first()
    if row is None:
        raise Damage("its first row is missing")
    if row.moved_to is not None:
        raise Moved(row.moved_to)
