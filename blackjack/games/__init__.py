"""The list of games. The first is the one on the front page."""

from collections.abc import Mapping

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.game import Game
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.dice21 import DICE21

Games = Mapping[str, Game]

GAMES: Games = {game.name: game for game in (DICE21, BLACKJACK)}


def find_game(name: object, games: Games = GAMES) -> Game:
    if game := games.get(str(name).strip().lower()):
        return game
    raise BadInput(f"There is no game {quoted(name)}. Choose {' or '.join(games)}.")
