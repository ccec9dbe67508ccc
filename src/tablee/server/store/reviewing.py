"""Every statement about reviews: who runs each, how far it is, and what it found."""

import json
from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, select, update

from tablee.bots.review.judging import grade_of
from tablee.bots.review.report import Mark, Report
from tablee.server.store.rows import insert_once
from tablee.server.store.schema import mistakes, reviews
from tablee.server.wire.analysis import ReviewOut
from tablee.server.wire.terms import ReviewStatus

_REPORT = TypeAdapter(Report)
_UNFINISHED = select(reviews.c.table_id).where(reviews.c.due_at <= bindparam("now"))


def review_of(connection: Connection, table_id: str) -> ReviewOut:
    row = connection.execute(select(reviews).where(reviews.c.table_id == table_id)).first()
    report: Report = {"marks": [], "chart": [], "seats": []}
    if row is None:
        return {"status": "none", "progress": 0.0, **report}
    status: ReviewStatus = "failed" if row.failed else "done" if row.due_at is None else "running"
    if row.report is not None:
        report = _REPORT.validate_json(row.report)
    elif row.marks is not None:
        report["marks"] = [_graded(mark) for mark in json.loads(row.marks)]
    return {"status": status, "progress": 1.0 if status == "done" else row.progress, **report}


def claim_review(connection: Connection, table_id: str, now: float, until: float) -> bool:
    """Whether the caller is now the one to run this review: new, failed, left, or marks alone."""
    fresh = {"progress": 0.0, "failed": False, "due_at": until}
    if insert_once(connection, reviews, {"table_id": table_id, **fresh}):
        return True
    bare = reviews.c.due_at.is_(None) & reviews.c.report.is_(None)
    free = (reviews.c.table_id == table_id) & (reviews.c.failed | (reviews.c.due_at <= now) | bare)
    return connection.execute(update(reviews).where(free).values(fresh)).rowcount > 0


def unfinished_reviews(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(_UNFINISHED, {"now": now}).all()


def note_progress(
    connection: Connection, table_id: str, progress: float, report: Report, until: float
) -> None:
    _update_running(connection, table_id, progress=progress, report=_text(report), due_at=until)


def fail_review(connection: Connection, table_id: str) -> None:
    _update_running(connection, table_id, report=None, failed=True, due_at=None)


def end_review(connection: Connection, table_id: str, report: Report, own: list[Mark]) -> None:
    """`own` are the marks that their players may practise."""
    if _update_running(connection, table_id, report=_text(report), due_at=None):
        for mark in own:
            row = {"table_id": table_id, "frame": mark["turn"], "seat": mark["seat"]}
            insert_once(connection, mistakes, row)


def _update_running(connection: Connection, table_id: str, **values: object) -> bool:
    running = (reviews.c.table_id == table_id) & reviews.c.due_at.is_not(None)
    return connection.execute(update(reviews).where(running).values(values)).rowcount > 0


def _text(report: Report) -> str:
    return _REPORT.dump_json(report).decode()


def _graded(mark: Mark) -> Mark:
    """Release 0.1.0 judged single steps, and kept nothing but its marks."""
    return {**mark, "grade": grade_of(mark["loss"]), "turn": mark["frame"], "lines": []}
