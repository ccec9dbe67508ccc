"""What all nodes share besides tables: the time spent down, the push key, and reviews."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, case, select, update

from tablee.server.store.queries import insert_once
from tablee.server.store.schema import reviews, site
from tablee.server.wire.replies import MarkOut, ReviewOut
from tablee.server.wire.terms import ReviewStatus

_MARKS = TypeAdapter(list[MarkOut])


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


def push_key(connection: Connection, candidate: str) -> str:
    """The private key, which is `candidate` on the first start."""
    connection.execute(update(site).where(site.c.push_key.is_(None)).values(push_key=candidate))
    return str(connection.execute(select(site.c.push_key)).scalar_one())


def review_of(connection: Connection, table_id: str) -> ReviewOut:
    row = connection.execute(select(reviews).where(reviews.c.table_id == table_id)).first()
    if row is None:
        return {"status": "none", "progress": 0.0, "marks": []}
    if row.marks is None:
        status: ReviewStatus = "failed" if row.failed else "running"
        return {"status": status, "progress": row.progress, "marks": []}
    return {"status": "done", "progress": 1.0, "marks": _MARKS.validate_json(row.marks)}


def claim_review(connection: Connection, table_id: str, now: float, until: float) -> bool:
    """Whether the caller is now the one to run this review: new, failed or left unfinished."""
    fresh = {"progress": 0.0, "failed": False, "due_at": until}
    if insert_once(connection, reviews, {"table_id": table_id, **fresh}):
        return True
    free = (reviews.c.table_id == table_id) & (reviews.c.failed | (reviews.c.due_at <= now))
    return connection.execute(update(reviews).where(free).values(fresh)).rowcount > 0


def unfinished_reviews(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(select(reviews.c.table_id).where(reviews.c.due_at <= now)).all()


def note_progress(connection: Connection, table_id: str, progress: float, until: float) -> None:
    running = (reviews.c.table_id == table_id) & reviews.c.due_at.is_not(None)
    connection.execute(update(reviews).where(running).values(progress=progress, due_at=until))


def end_review(connection: Connection, table_id: str, marks: list[MarkOut] | None) -> None:
    """Without marks, it failed."""
    stored = None if marks is None else _MARKS.dump_json(marks).decode()
    ended = {"marks": stored, "failed": marks is None, "due_at": None}
    connection.execute(update(reviews).where(reviews.c.table_id == table_id).values(ended))
