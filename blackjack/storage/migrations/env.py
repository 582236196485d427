"""Alembic's entry point. The caller has the connection, already in a write transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
