"""Every statement about reviews: who runs each, how far it is, and what it found."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, select, update

from tablee.server.store.rows import insert_once
from tablee.server.store.schema import reviews
from tablee.server.wire.replies import MarkOut, ReviewOut
from tablee.server.wire.terms import ReviewStatus

_MARKS = TypeAdapter(list[MarkOut])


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
