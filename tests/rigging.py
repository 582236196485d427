"""Games whose draws are given in advance, so that a test can deal the hand that it is about."""

from dataclasses import replace

from blackjack.casino.chance import Script
from blackjack.games import GAMES


def rigged(**draws):
    """The games, with each one named dealing its `draws` from every new seed.

    A card without a suit is a spade.
    """
    games = dict(GAMES)
    for name, text in draws.items():
        script = text.split()
        if games[name].staked:
            script = [card if len(card) == 2 else f"{card}S" for card in script]
        games[name] = replace(games[name], chance=lambda _r, _s, script=script: Script(script))
    return games
