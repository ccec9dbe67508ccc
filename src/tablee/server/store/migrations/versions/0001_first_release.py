"""Tables, their entries and reviews, and the site's own row."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("status", Text, nullable=False),
        Column("due_at", Double),
        Column("listed_at", Double),
        Column("sheet", Text, nullable=False),
    )
    op.create_table(
        "entries",
        Column("table_id", Text, primary_key=True),
        Column("revision", Integer, primary_key=True),
        Column("first_step", Integer, nullable=False),
        Column("steps", Text, nullable=False),
        Column("event_count", Integer, nullable=False),
        Column("events", Text, nullable=False),
        Column("prompt", Text),
        Column("answer", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "reviews",
        Column("table_id", Text, primary_key=True),
        Column("progress", Double, nullable=False),
        Column("failed", Boolean, nullable=False),
        Column("marks", Text),
        Column("due_at", Double),
    )
    op.create_table(
        "site",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("alive_at", Double),
        Column("downtime", Double, nullable=False),
        Column("push_key", Text),
    )
    op.execute("INSERT INTO site (id, downtime) VALUES (1, 0)")
    for name, table, column in (
        ("tables_due", "tables", "due_at"),
        ("tables_listed", "tables", "listed_at"),
        ("reviews_due", "reviews", "due_at"),
    ):
        is_set = text(f"{column} IS NOT NULL")
        op.create_index(name, table, [column], sqlite_where=is_set, postgresql_where=is_set)
