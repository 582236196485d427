"""All that the casino needs to know about a game of a total against a dealer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from blackjack.casino.chance import Chance
from blackjack.casino.odds import Odds
from blackjack.casino.player import Strategy
from blackjack.casino.round import Round, Stake
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed
from blackjack.casino.view import View
from blackjack.casino.words import Words


@dataclass(frozen=True, eq=False)
class Game:
    name: str  # In addresses, commands and stored data.
    title: str
    staked: bool  # Played for chips, and not for a point.
    actions: Mapping[str, str]  # Each action with its key, in the order of the buttons.
    passive: tuple[str, ...]  # What an absent seat does: the first of these that is legal.
    rules: Rules  # The house rules.
    chance: Callable[[Any, Seed], Chance]
    round: Callable[[Any, Sequence[Stake], Chance], Round]
    total: Callable[[Sequence[str]], tuple[int, bool]]  # Of some draws, and whether it is soft.
    parse_draw: Callable[[str], str]  # From a script; raises BadInput.
    draw_text: Callable[[str], str]  # For the terminal.
    words: Words = field(default_factory=Words)
    # The legal actions that cannot lose anything, so that nobody need think before taking one.
    safe: Callable[[View], tuple[str, ...]] = lambda view: ()
    # The places of the draws that are dealt face down, also after they are turned.
    face_down: Callable[[View], tuple[int, ...]] = lambda view: ()
    presets: Mapping[str, Rules] = field(default_factory=dict)
    bots: Mapping[str, Strategy] = field(default_factory=dict)
    odds: Odds | None = None

    def passive_action(self, view: View) -> str:
        return next(action for action in self.passive if action in view.legal)

    @property
    def opener(self) -> str:
        """The action with which a seat asks for the next round."""
        return "deal" if self.staked else "again"
