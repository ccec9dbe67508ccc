"""What the owner does to single tables, whether or not a server is running."""

import time
from collections.abc import Iterator

from sqlalchemy import Engine, select

from tablee.core.errors import quote
from tablee.server.errors import CannotRun, Refused
from tablee.server.settings import Settings
from tablee.server.store import queries, schema
from tablee.server.table import presence
from tablee.server.table.draft import Draft
from tablee.server.table.model import Sheet, Table
from tablee.server.table.timing import Moment

_ROWS_AT_ONCE = 1000
_SHORTEST_PREFIX = 4


def each_table(engine: Engine, status: str | None) -> Iterator[tuple[str, Sheet | None]]:
    """Every table's id, and its sheet unless that is damaged."""
    tables = schema.tables
    query = select(tables.c.id, tables.c.sheet).order_by(tables.c.id)
    if status is not None:
        query = query.where(tables.c.status == status)
    with engine.connect() as connection:
        for row in connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)):
            yield row.id, queries.read_sheet(row.sheet)


def find_table(engine: Engine, prefix: str) -> str:
    """The log shows only how an id starts."""
    ids = schema.tables.c.id
    with engine.connect() as connection:
        starting = select(ids).where(ids.startswith(quote(prefix), autoescape=True))
        found = connection.scalars(starting.limit(2)).all()
    if not found:
        raise CannotRun(f"No table's id starts with “{quote(prefix)}”.")
    if len(found) > 1 or len(prefix) < _SHORTEST_PREFIX:
        raise CannotRun(f"“{quote(prefix)}” is too short to name one table.")
    return str(found[0])


def close_table(engine: Engine, table_id: str) -> None:
    saved = False
    while not saved:
        with engine.begin() as connection:
            try:
                stored = queries.load(connection, table_id)
                assert stored is not None
                now = time.time()
                moment = Moment.at(now, now, Settings())
                draft = Draft(Table(stored.sheet, stored.revision), moment)
                presence.close(draft)
            except Refused as refusal:
                raise CannotRun(refusal.message()) from None
            change = draft.finish()
            saved = change is None or queries.save(connection, [change])[0]


def delete_table(engine: Engine, table_id: str) -> None:
    with engine.begin() as connection:
        queries.erase(connection, table_id)
