"""The database's tables, as the latest migration leaves them."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

_DUE = text("due_at IS NOT NULL")
_LISTED = text("listed_at IS NOT NULL")

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("due_at", Double),
    Column("listed_at", Double),
    Column("sheet", Text, nullable=False),
    Index("tables_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
    Index("tables_listed", "listed_at", sqlite_where=_LISTED, postgresql_where=_LISTED),
)

# Only ever appended to.
entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("first_step", Integer, nullable=False),
    Column("steps", Text, nullable=False),
    # How many events the table had once this entry was added.
    Column("event_count", Integer, nullable=False),
    Column("events", Text, nullable=False),
    Column("prompt", Text),
    Column("answer", Text),
    sqlite_with_rowid=False,
)

# The chat lines that are too old to stand in their table's sheet.
messages = Table(
    "messages",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("message", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The first reply to each request that had an Idempotency-Key, sealed with that key.
receipts = Table(
    "receipts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("reply", Text, nullable=False),
    Index("receipts_table", "table_id"),
)

reviews = Table(
    "reviews",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("progress", Double, nullable=False),
    Column("failed", Boolean, nullable=False),
    Column("marks", Text),
    # When another node may take an unfinished review over.
    Column("due_at", Double),
    Index("reviews_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
)

# One row, which all nodes share.
site = Table(
    "site",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", Double),
    Column("downtime", Double, nullable=False),
    Column("push_key", Text),
    # Where `tablee move-to` took the tables, without its password.
    Column("moved_to", Text),
    # Where the server was last reached, for the links that the owner's commands print.
    Column("address", Text),
)
