"""Older chat lines, replies to requests that may be sent again, and the site's whereabouts."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "messages",
        Column("table_id", Text, primary_key=True),
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("message", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipts",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("reply", Text, nullable=False),
    )
    op.create_index("receipts_table", "receipts", ["table_id"])
    op.add_column("site", Column("moved_to", Text))
    op.add_column("site", Column("address", Text))
