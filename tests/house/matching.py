"""Making matches whose deals are known, and playing them."""

from unittest.mock import patch

from blackjack.house.players import visitor
from tests.house.playing import Guest

SECRET = "0123456789abcdef" * 4


def make(house, rounds=3, game="blackjack", maker=None, **rules):
    game = house.games[game]
    with patch("blackjack.house.matches.random_secret", lambda: SECRET):
        return house.matches.make(game, game.rules.changed(rules), rounds, maker or visitor())


def daily(house):
    with patch("blackjack.house.matches.daily.secret_worth_playing", lambda *_: SECRET):
        return house.dailies.today()


class Entrant(Guest):
    def __init__(self, house, match, name=None, *, machine=False, player=None):
        player = player or visitor()._replace(machine=machine)
        player = player._replace(name=name or player.name)
        super().__init__(house, code=house.matches.enter(match.code, player), player=player)
        self.match = match

    def decide(self, choose, rounds=None):
        """Play until so many rounds are finished, or to the end."""
        scene = self.scene
        while scene.legal and scene.rounds != rounds:
            scene = self.play(choose(scene) if scene.view.legal else scene.legal[0])
        return self

    @property
    def standing(self):
        standings = self.house.matches.standings(self.match)
        return next(each for each in standings if each.player.id == self.player.id)


def by_the_book(scene):
    return scene.game.odds.by_the_book(scene.view)


def timid(scene):
    return scene.game.passive_action(scene.view)


def reckless(scene):
    return next(a for a in ("split", "double", "insure", "hit", "roll") if a in scene.legal)
