"""SQLite keeps the entries in the order of their coming, so that a flush writes few pages."""

from alembic import context, op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    # Either order works, so a damaged file or a full disk need not stop the upgrade.
    if op.get_bind().dialect.name == "sqlite" and context.config.attributes["may_rewrite"]:
        options = {"sqlite_with_rowid": True}
        with op.batch_alter_table("entries", recreate="always", table_kwargs=options):
            pass
