"""The list of games. The first is the one on the front page."""

from collections.abc import Mapping

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.game import Game
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.dice21 import DICE21
from blackjack.language import _

Games = Mapping[str, Game]

GAMES: Games = {game.name: game for game in (DICE21, BLACKJACK)}


def find_game(name: object, games: Games = GAMES) -> Game:
    if game := games.get(str(name).strip().lower()):
        return game
    *others, last = games
    named = {"typed": quoted(name), "others": ", ".join(others), "last": last}
    raise BadInput(_("There is no game %(typed)s. Choose %(others)s or %(last)s.", **named))
