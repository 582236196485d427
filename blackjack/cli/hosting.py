"""Commands for whoever runs the server: serve, backup and move-database."""

import sys
from contextlib import closing
from pathlib import Path

import click

from blackjack.casino.errors import Refusal
from blackjack.cli.command import Command
from blackjack.cli.options import whole_number


@click.command(cls=Command)  # app.py runs it without the group.
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=whole_number(0, 65535),
    default=8021,
    show_default=True,
    help="The port to listen on.",
)
@click.option(
    "--workers",
    type=whole_number(1, 64),
    help="Serve from this many processes, such as one for each core. Not on Windows.",
)
def serve(host: str, port: int, workers: int | None) -> None:
    """Run the web app."""
    if workers and sys.platform == "win32":
        raise Refusal("--workers needs gunicorn, which does not run on Windows. Leave it out.")

    from blackjack.house import House
    from blackjack.settings import Settings
    from blackjack.web.hosting import server

    with closing(House(Settings.from_environment())) as house:
        server.serve(house, host, port, workers)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to a new file.

    The copy is consistent, also while people play.
    """
    from blackjack.settings import Settings
    from blackjack.storage.copying import back_up
    from blackjack.storage.opening import open_database

    settings = Settings.from_environment()
    # An older server may still be running on it, and the copy is the way back to that version.
    database = open_database(settings.database_url, settings.instance, create=False, migrate=False)
    with closing(database):
        back_up(database, file)
    click.echo("The backup is written.")


@click.command("move-database")
def move_database() -> None:
    """Copy the SQLite database into another database.

    The target is the empty database at BLACKJACK_DATABASE_URL. The SQLite file in the data
    folder keeps its data. Stop the server first, or its later moves stay behind.
    """
    from blackjack.settings import Settings
    from blackjack.storage.copying import copy_all
    from blackjack.storage.opening import open_database

    settings = Settings.from_environment()
    if not settings.database_url:
        raise Refusal("Set BLACKJACK_DATABASE_URL to the database to move into.")
    with (
        closing(open_database("", settings.instance, create=False)) as source,
        closing(open_database(settings.database_url, settings.instance)) as target,
    ):
        copy_all(source, target)
    click.echo("Everything is copied. Keep BLACKJACK_DATABASE_URL set to use the new database.")
