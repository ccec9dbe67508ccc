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
    # All that release 0.1.0 stored.
    Column("marks", Text),
    # When another node may take an unfinished review over.
    Column("due_at", Double),
    Column("report", Text),
    Index("reviews_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
)

# The marked turns that their players have yet to practise.
mistakes = Table(
    "mistakes",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("frame", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # A member's name, as all its spellings share it, and their password's hash.
    Column("member_name", Text),
    Column("password", Text),
    Column("admission", Text),
    Column("banned", Boolean, nullable=False),
    Column("made_at", Double, nullable=False),
    Index("people_member_name", "member_name", unique=True),
)

devices = Table(
    "devices",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("seen_at", Double, nullable=False),
    Index("devices_person", "person_id"),
)

# One that expires is also spent when it is used.
codes = Table(
    "codes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("made_at", Double, nullable=False),
    Column("expires_at", Double),
    Index("codes_person", "person_id"),
)

# Where a person is alerted: a device's push subscription, or another service.
channels = Table(
    "channels",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("device", Text),
    Column("service", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("state", Text, nullable=False),
    # The digest of the code that confirms a mail address.
    Column("code", Text),
    Index("channels_person", "person_id"),
)

# Who has to do with which table, as its sheet says.
seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("person_id", Text, primary_key=True),
    Column("at_home", Boolean, nullable=False),
    Column("ended_at", Double),
    Index("seats_person", "person_id", "ended_at"),
    sqlite_with_rowid=False,
)

# A row for each seat of a finished game. A deleted person's id stays, for others' ratings.
results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("person_id", Text),
    Column("bot", Text),
    Column("place", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("ended_at", Double, nullable=False),
    # If it is rated: its place in the order of rating, and what it did to the person's.
    Column("number", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Index("results_person", "person_id", "ended_at"),
    Index("results_number", "number"),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ratings_ladder", "game", "mu"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("due_at", Double),
    Column("ended_at", Double),
    Column("document", Text, nullable=False),
    Index("tournaments_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
)

# Its entrants and its organiser, as a tournament's document says.
participants = Table(
    "participants",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Index("participants_person", "person"),
)

# The tables whose results a tournament's document does not have yet.
fixtures = Table(
    "fixtures",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("table_id", Text, primary_key=True),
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
    # It names this server's cookies, and salts the proof of its password.
    Column("secret", Text),
    # Rises whenever a device is signed out, so that every node looks at its sockets.
    Column("revocations", Integer, nullable=False, server_default="0"),
)
