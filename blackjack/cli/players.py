"""`blackjack players`: the host looks after players, also while the server runs."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from blackjack.casino.errors import NotFound, Refusal, quoted
from blackjack.casino.player import Player
from blackjack.cli.options import echo_json, json_option
from blackjack.terminal.characters import without_controls

if TYPE_CHECKING:
    from blackjack.house.players import Players

_id_argument = click.argument("player_id", metavar="ID")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def players(context: click.Context, as_json: bool) -> None:
    """List the players, or look after one.

    It works while the server runs.
    """
    context.default_map = {"find": {"as_json": as_json}}  # `--json` may stand before it, too.
    if not context.invoked_subcommand:
        context.invoke(find, text="", as_json=as_json)


@players.command()
@click.argument("text")
@json_option
def find(text: str, as_json: bool) -> None:
    """List the players whose names hold TEXT, also in a class."""
    with _everybody() as everybody:
        found = everybody.named(text)
    if as_json:
        echo_json({"players": [{"id": player.id, "name": player.name} for player, _ in found]})
    elif found:
        from blackjack.terminal.screen import Screen

        rows = [
            [
                player.id,
                f"{rounds:,}",
                "yes" if player.machine else "",
                without_controls(player.name),
            ]
            for player, rounds in found
        ]
        Screen().figures(["ID", "Rounds", "Bot", "Name"], rows, name="Name")
    else:
        click.echo("Nobody was found.", err=True)


@players.command()
@_id_argument
@click.argument("name")
def rename(player_id: str, name: str) -> None:
    """Give a player another name, in their classes too."""
    with _everybody() as everybody:
        everybody.rename_everywhere(_player(everybody, player_id), name)
    click.echo("The player is renamed.")


@players.command()
@_id_argument
def delete(player_id: str) -> None:
    """Delete a player and all that is theirs, for good."""
    with _everybody() as everybody:
        everybody.delete(_player(everybody, player_id))
    click.echo("The player is deleted.")


@players.command()
@_id_argument
def link(player_id: str) -> None:
    """Print a new recovery link, which ends the old one.

    Put the server's address before it.
    """
    with _everybody() as everybody:
        player = _player(everybody, player_id)
        if player.machine:
            raise Refusal("That player is a bot, which has an API token and no recovery link.")
        click.echo(f"/recover/{everybody.issue_token(player)}")


@contextmanager
def _everybody() -> Iterator["Players"]:
    from blackjack.house import House
    from blackjack.settings import Settings

    # The folder may be mistyped, so no database is made.
    with closing(House(Settings.from_environment(), create=False)) as house:
        yield house.players


def _player(everybody: "Players", typed: str) -> Player:
    player_id = typed.strip().lower()
    if player_id.isalnum() and (player := everybody.find(player_id)):
        return player
    raise NotFound(f"No player has the id {quoted(typed)}. `blackjack players` lists them.")
