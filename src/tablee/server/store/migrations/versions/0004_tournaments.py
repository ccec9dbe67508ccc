"""Tournaments, who takes part in them, and the tables that they wait for."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    due = text("due_at IS NOT NULL")
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("due_at", Double),
        Column("ended_at", Double),
        Column("document", Text, nullable=False),
    )
    op.create_index(
        "tournaments_due", "tournaments", ["due_at"], sqlite_where=due, postgresql_where=due
    )
    op.create_table(
        "participants",
        Column("tournament_id", Text, primary_key=True),
        Column("person", Text, primary_key=True),
    )
    op.create_index("participants_person", "participants", ["person"])
    op.create_table(
        "fixtures",
        Column("tournament_id", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
    )
