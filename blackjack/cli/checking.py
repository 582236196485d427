"""Commands that check rounds in a file, and store nothing: replay and verify."""

from typing import BinaryIO

import click

from blackjack.casino.errors import Refusal
from blackjack.cli.options import echo_json
from blackjack.records import script
from blackjack.records import verify as verifying

_FILE_HELP = "A FILE of - is standard input."


@click.command(epilog=_FILE_HELP)
@click.argument("file", type=click.File("rb"))
def replay(file: BinaryIO) -> None:
    """Play scripted rounds, one JSON object a line."""
    lines = refused = 0
    for answer in script.replay(file):
        echo_json(answer)
        lines += 1
        refused += answer["status"] == "refused"
    if refused:
        raise Refusal(f"Lines refused: {refused:,} of {lines:,}.")


@click.command(epilog=_FILE_HELP)
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Check exported history against its seeds and the rules."""
    report = verifying.verify(file)
    click.echo(f"Nothing is wrong. Rounds checked in full: {report.checked:,}.")
    if report.waiting:
        click.echo(
            f"Rounds whose draws cannot be checked until their seed is revealed: "
            f"{report.waiting:,}."
        )
