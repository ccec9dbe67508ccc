"""People, their devices and alerts, their seats, results and ratings."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "people",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("member_name", Text),
        Column("password", Text),
        Column("admission", Text),
        Column("banned", Boolean, nullable=False),
        Column("made_at", Double, nullable=False),
        Index("people_member_name", "member_name", unique=True),
    )
    op.create_table(
        "devices",
        Column("digest", Text, primary_key=True),
        Column("person_id", Text, nullable=False),
        Column("label", Text, nullable=False),
        Column("seen_at", Double, nullable=False),
        Index("devices_person", "person_id"),
    )
    op.create_table(
        "codes",
        Column("digest", Text, primary_key=True),
        Column("person_id", Text, nullable=False),
        Column("made_at", Double, nullable=False),
        Column("expires_at", Double),
        Index("codes_person", "person_id"),
    )
    op.create_table(
        "channels",
        Column("id", Text, primary_key=True),
        Column("person_id", Text, nullable=False),
        Column("device", Text),
        Column("service", Text, nullable=False),
        Column("address", Text, nullable=False),
        Column("label", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("code", Text),
        Index("channels_person", "person_id"),
    )
    op.create_table(
        "seats",
        Column("table_id", Text, primary_key=True),
        Column("person_id", Text, primary_key=True),
        Column("at_home", Boolean, nullable=False),
        Column("ended_at", Double),
        Index("seats_person", "person_id", "ended_at"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "results",
        Column("table_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("game", Text, nullable=False),
        Column("person_id", Text),
        Column("bot", Text),
        Column("place", Integer, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("public", Boolean, nullable=False),
        Column("ended_at", Double, nullable=False),
        Column("number", Integer),
        Column("rating_before", Integer),
        Column("rating_after", Integer),
        Index("results_person", "person_id", "ended_at"),
        Index("results_number", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        Column("person_id", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("games", Integer, nullable=False),
        Index("ratings_ladder", "game", "mu"),
    )
    op.add_column("site", Column("secret", Text))
    op.add_column("site", Column("revocations", Integer, nullable=False, server_default="0"))
