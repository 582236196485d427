"""Tables for the tests: with given draws, or with seeds that are the same on every run."""

import itertools
from dataclasses import replace

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP
from blackjack.casino.player import Player
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.games import GAMES

BLACKJACK, DICE21 = GAMES["blackjack"], GAMES["dice21"]
PLAYERS = [Player(f"id {number}", f"Player {number}") for number in range(8)]
BET = 10 * CHIP


def seeded(game, players=1, **rules):
    secrets = (f"secret {count}" for count in itertools.count())
    table = Table(game, game.rules.changed(rules), Seed(next(secrets)), secrets.__next__)
    for player in PLAYERS[:players]:
        table.sit(player)
    return table


def scripted(game, draws, players=1, **rules):
    """Each of its shoes or dice gives these draws, and is spent with the last."""
    return seeded(replace(game, chance=lambda *_: Script(draws.split())), players, **rules)


def deal(table, bet=BET):
    """Every player asks for a round."""
    players = table.seating.players()
    return [event for number in players for event in table.move(number, table.game.opener, bet)]


def stacks(table):
    return [seat.chips / CHIP for seat in table.seats.values()]
