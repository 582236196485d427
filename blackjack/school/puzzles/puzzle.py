"""A position with one best move. Its kind, difficulty and answer follow from the position."""

from dataclasses import dataclass
from enum import auto
from functools import cached_property
from math import log
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from blackjack.casino.errors import BadInput
from blackjack.casino.odds import Advice, Position, best_first
from blackjack.casino.view import Id, View
from blackjack.games.blackjack.cards import VALUE
from blackjack.games.blackjack.odds import advice, book, kinds, positions
from blackjack.games.blackjack.odds.decision import VALUES, Decision, Unseen, unseen_without
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _

HOUSE = BlackjackRules()
MOST_UNSEEN = 12  # As many as a phone has room for.


class PuzzleKind(Id):
    CHART = auto()
    RULE = auto()
    CARDS = auto()
    SHOE = auto()


class Band(NamedTuple):
    """A kind is at its easiest with the widest margin, and at its hardest with the least."""

    easiest: int
    hardest: int
    widest: float  # In bets.
    least: float = 0.01


BANDS = {
    PuzzleKind.CHART: Band(400, 1400, widest=1),
    PuzzleKind.RULE: Band(1200, 1700, widest=0.2),
    PuzzleKind.CARDS: Band(1500, 1900, widest=0.1),
    PuzzleKind.SHOE: Band(1600, 2400, widest=0.6, least=0.1),
}


@dataclass(frozen=True)
class Puzzle:
    position: Position

    @classmethod
    def of(cls, rules: BlackjackRules, hand: str, up: str, seen: str = "") -> Self:
        return cls(positions.position(rules, {"hand": hand, "up": up, "seen": seen}))

    @classmethod
    def read(cls, query: str) -> Self:
        """From the query of its address. Raises BadInput if that is no position."""
        given = dict(parse_qsl(query))
        rules = HOUSE.changed({key: given[key] for key in HOUSE.options() if key in given})
        return cls.of(rules, *(given.get(field, "") for field in positions.FIELDS))

    @property
    def query(self) -> str:
        return urlencode(self.position.fields | self.changes)

    @property
    def view(self) -> View:
        return self.position.view

    @property
    def changes(self) -> dict[str, str]:
        """The rules that are not the house's."""
        rules: BlackjackRules = self.view.rules
        return rules.differences

    @property
    def cell(self) -> str:
        return kinds.situation(self.view)

    @property
    def kind(self) -> PuzzleKind:
        if "seen" in self.position.fields:
            return PuzzleKind.SHOE
        if len(self.view.hand.draws) > 2:
            return PuzzleKind.CARDS
        return PuzzleKind.RULE if self.changes else PuzzleKind.CHART

    @property
    def unseen(self) -> Unseen:
        return unseen_without(self.view.rules.decks, self.view.seen)

    @cached_property
    def advice(self) -> Advice:
        return advice.advise(self.view, counting=True)

    @property
    def ranking(self) -> list[str]:
        return best_first(self.advice.values)

    @property
    def margin(self) -> float:
        best, second, *_rest = self.ranking
        return self.advice.values[best] - self.advice.values[second]

    @property
    def is_fair(self) -> bool:
        """Whether one move is clearly best, and all that decides it can be shown."""
        fits = self.kind != PuzzleKind.SHOE or sum(self.unseen) <= MOST_UNSEEN
        return fits and Action.HIT in self.view.legal and self.margin >= BANDS[self.kind].least

    @property
    def usual(self) -> str:
        """The move of the house chart."""
        return book.by_the_book(self.view._replace(rules=HOUSE))

    @property
    def surprising(self) -> bool:
        return self.advice.best != self.usual

    @property
    def difficulty(self) -> int:
        """The rating of those who solve it half the time."""
        easiest, hardest, widest, least = BANDS[self.kind]
        ease = min(log(self.margin / least) / log(widest / least), 1)
        return round(hardest - ease * (hardest - easiest))

    def solved_by(self, action: str) -> bool:
        if action not in self.view.legal:
            raise BadInput(_("That is not one of this puzzle’s moves."))
        return action == self.advice.best

    def telling_cards(self) -> dict[int, bool]:
        """The one or two values that do most for the best move, and whether many are left.

        A value's part is what the move's lead would lose if the ordinary number were left.
        """
        best, second, *_rest = self.ranking
        rival = self.usual if self.surprising else second
        lead = self.advice.values[best] - self.advice.values[rival]
        unseen, parts = self.unseen, {}
        for value in VALUES:
            ordinary = (*unseen[: value - 1], self._ordinary(value), *unseen[value:])
            decision = Decision.of(self.view, ordinary)
            if ordinary != unseen and not decision.may_run_out():
                values = advice.solved(decision).values
                parts[value] = lead - (values[best] - values[rival])
        most = best_first(parts)[:2]
        telling = (value for value in most if parts[value] > max(parts[most[0]] / 2, 0))
        return {value: unseen[value - 1] > self._ordinary(value) for value in telling}

    def _ordinary(self, value: int) -> float:
        """At the end of a shoe, its share of the cards. Before that, as if the hand held none."""
        if self.kind == PuzzleKind.SHOE:
            deck = unseen_without(1, ())
            return max(round(sum(self.unseen) * deck[value - 1] / sum(deck)), 1)
        return self.unseen[value - 1] + sum(VALUE[card] == value for card in self.view.hand.draws)
