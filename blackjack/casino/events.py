"""What a command at a table can bring about. The table returns these, and the house stores them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack.casino.player import Player
from blackjack.casino.round import Stake
from blackjack.casino.seed import Seed
from blackjack.casino.steps import Step
from blackjack.casino.view import View


class RoundEnded(NamedTuple):
    number: int  # 1 for a table's first round.
    players: Mapping[int, Player]  # By seat, those dealt in who are not house bots.
    stakes: Sequence[Stake]
    draws: Sequence[str]
    steps: Sequence[Step]
    final: View
    seed: Seed
    start: int  # How many draws earlier rounds took from the seed.


class SeedRetired(NamedTuple):
    """Nothing more will be drawn from it, so it can be revealed."""

    seed: Seed


class Rebought(NamedTuple):
    player: Player


Event = RoundEnded | SeedRetired | Rebought
