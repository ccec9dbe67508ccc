"""SQLite keeps the entries in the order of their coming, so that a flush writes few pages."""

from alembic import context, op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    # A damaged file's may not be copied, and its sound tables can be served as they are.
    if op.get_bind().dialect.name == "sqlite" and context.config.attributes["sound"]:
        options = {"sqlite_with_rowid": True}
        with op.batch_alter_table("entries", recreate="always", table_kwargs=options):
            pass
