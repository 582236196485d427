"""Alembic's entry point. The caller has the connection, already in a write transaction."""

from alembic import context

from blackjack.storage.schema import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
