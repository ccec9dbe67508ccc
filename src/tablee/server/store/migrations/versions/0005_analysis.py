"""A review's whole report, and the mistakes that are left to practise."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("reviews", Column("report", Text))
    op.create_table(
        "mistakes",
        Column("table_id", Text, primary_key=True),
        Column("frame", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, nullable=False),
    )
