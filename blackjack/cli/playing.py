"""Commands for players: play and highscore."""

from contextlib import closing, suppress

import click

from blackjack.cli.options import GAME_HELP, echo_json, game_argument, json_option, rule_option
from blackjack.coach.verdict import MODES
from blackjack.games import Games, find_game
from blackjack.language import ENGLISH, LANGUAGES, speaking


@click.command(epilog=GAME_HELP)
@game_argument
@click.option("--name", help="Play as this player, who has their own tables and score.")
@rule_option
@click.option(
    "--coach",
    type=click.Choice(MODES, case_sensitive=False),
    default=MODES[0],
    show_default=True,
    help="Judge each decision by the cards on the table, by all cards seen, or not at all.",
)
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=ENGLISH,
    show_default=True,
    help="The language to play in.",
)
@click.pass_obj
def play(
    games: Games, game_name: str, name: str | None, changes: dict[str, str], coach: str, lang: str
) -> None:
    """Play in the terminal."""
    game = find_game(game_name, games)
    with suppress(KeyboardInterrupt), speaking(lang):
        game.rules.changed(changes)  # A mistyped rule is refused now, not after a waiting round.
        from blackjack.house import House
        from blackjack.settings import Settings
        from blackjack.terminal.session import Session

        with closing(House(Settings.from_environment(), games)) as house:
            Session(house, house.players.at_terminal(name), game, changes, coach).play()


@click.command()
@json_option
@click.pass_obj
def highscore(games: Games, as_json: bool) -> None:
    """Show how people stand against the dealer, and who leads."""
    from blackjack.house.highscore import NOBODY, Highscore
    from blackjack.settings import Settings
    from blackjack.storage.opening import NoDatabase, open_database

    settings = Settings.from_environment()
    try:
        database = open_database(settings.database_url, settings.instance, create=False)
    except NoDatabase as missing:  # The folder may be mistyped, so none is made.
        click.echo(f"Nobody has played yet: there is no database at {missing.where}.", err=True)
        rankings = dict.fromkeys(games.values(), NOBODY)
    else:
        with closing(database):
            rankings = {game: Highscore(database).ranking(name) for name, game in games.items()}
    if as_json:
        echo_json({game.name: ranking.total for game, ranking in rankings.items()})
    else:
        from blackjack.terminal.highscore import show_highscore

        show_highscore(rankings)
