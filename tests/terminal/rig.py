"""Playing through the real command, with draws that are known in advance."""

from contextlib import closing, contextmanager
from dataclasses import replace

from click.testing import CliRunner

from blackjack.casino.chance import Script
from blackjack.cli import main
from blackjack.house import House
from blackjack.house.codes import solo_code
from blackjack.settings import Settings


def rigged(game, draws):
    """Every seed gives these draws. A script that is used up starts again, as a new seed."""
    parsed = [game.parse_draw(draw) for draw in draws.split()]
    return replace(game, chance=lambda rules, seed: Script(parsed))


def spades(ranks):
    return " ".join(f"{rank}S" for rank in ranks.split())


class Terminal:
    def __init__(self, folder):
        self.folder = folder

    def run(self, game, *arguments, typed="", charset="utf-8"):
        env = {
            "BLACKJACK_INSTANCE": str(self.folder),
            "COLUMNS": "80",
            **dict.fromkeys(["BLACKJACK_DATABASE_URL", "FORCE_COLOR", "TTY_COMPATIBLE"]),
        }
        result = CliRunner(charset, env).invoke(
            main, arguments, typed, obj={game.name: game}, catch_exceptions=False
        )
        assert (result.exit_code, result.stderr) == (0, "")
        return result.stdout

    def play(self, game, answers, *options, charset="utf-8"):
        """`answers` are lines with `/` between them, or else the bytes of standard input."""
        if isinstance(answers, str):
            answers = answers.replace("/", "\n") + "\n"
        return self.run(game, "play", game.name, *options, typed=answers, charset=charset)

    @contextmanager
    def table(self, game):
        """The house, with the code of the unnamed player's table and that player."""
        with closing(House(Settings(self.folder), {game.name: game})) as house:
            player = house.players.at_terminal(None)
            yield house, solo_code(player, game.name), player

    def scene(self, game):
        with self.table(game) as (house, code, player):
            return house.tables.look(code, player)

    def history(self, game):
        with self.table(game) as (house, _, player):
            return list(house.history.export(player))
