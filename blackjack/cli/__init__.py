"""The command line. Each command imports the heavy libraries it needs, so that all start fast."""

import click

from blackjack.cli import checking, counting, hosting, odds, players, playing, simulate
from blackjack.cli.command import Group
from blackjack.games import GAMES


def _show_version(context: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked:
        click.echo(f"Baize {_version()}")
        context.exit()


def _version() -> str:
    import tomllib
    from importlib import metadata

    from blackjack.settings import INSTALLED, ROOT

    if INSTALLED:
        return metadata.version("baize21")
    # A checkout runs without being installed, and then has no metadata.
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


@click.group(
    "blackjack",
    cls=Group,
    commands=[
        hosting.serve,
        hosting.backup,
        hosting.move_database,
        players.players,
        playing.play,
        playing.highscore,
        checking.replay,
        checking.verify,
        odds.odds,
        simulate.simulate,
        counting.count,
    ],
    invoke_without_command=True,
    context_settings={"obj": GAMES},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and exit.",
)
@click.pass_context
def main(context: click.Context) -> None:
    """Baize: Dice 21 and Blackjack, for play money."""
    if not context.invoked_subcommand:
        click.echo(context.get_help())
