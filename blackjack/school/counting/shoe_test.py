"""What is noted during a shoe test, and how it is scored."""

from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec import Struct

from blackjack.casino.steps import Mark
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import DECK
from blackjack.games.blackjack.counting import FARTHEST, TAGS, hi_lo, true_count
from blackjack.games.blackjack.counting.indices import Index, by_the_count, index_for
from blackjack.games.blackjack.counting.ramp import Ramp
from blackjack.games.blackjack.odds.book import by_the_book
from blackjack.school.counting.questions import parts_of_a_deck

CHECK_EVERY = 4  # Rounds.
PASS_MARKS = {"count": 0.8, "bets": 0.9, "plays": 0.95}


class Check(NamedTuple):
    round: int  # After which the count was asked for.
    given: int
    running: int

    @property
    def drift(self) -> int:
        return self.given - self.running


class Lapse(Struct, frozen=True):
    """A bet or a play that the true count did not call for."""

    round: int
    situation: str  # Empty for a bet.
    made: int | str  # So many chips, or an action.
    due: int | str
    true: int
    cost: float  # In base bets.
    right_with: list[int]  # The drifts of the running count that would call for it.


class PartScore(NamedTuple):
    right: int
    asked: int


class ShoeTest(Struct):
    """It keeps the ramp and the indices that it began with, so its scores never change."""

    number: int
    began: float
    rules: str
    pace: float
    ramp: Ramp  # In chips.
    minimum: int  # One base bet.
    taught: tuple[Index, ...]
    returns: dict[int, float]  # Of a bet of 1, by true count.
    edge: float  # The ramp's, in base bets a round.
    rounds: list[list[str]] = []  # The cards of each that has ended.
    dealt: float = 0  # When the last of them ended.
    spent: bool = False  # The cut card has come.
    checks: list[Check] = []
    bets: int = 0
    plays: int = 0
    lapses: list[Lapse] = []

    # Taking it

    @property
    def counts(self) -> list[int]:
        """The running count at the shuffle, and after each round."""
        tags = (sum(TAGS[card] for card in cards) for cards in self.rounds)
        return list(accumulate(tags, initial=0))

    @property
    def check_is_due(self) -> bool:
        unchecked = len(self.rounds) - (self.checks[-1].round if self.checks else 0)
        return unchecked >= (1 if self.spent else CHECK_EVERY)

    @property
    def finished(self) -> bool:
        return self.spent and not self.check_is_due

    def note_count(self, given: int) -> None:
        self.checks.append(Check(len(self.rounds), given, self.counts[-1]))

    def note_bet(self, view: View, bet: int) -> None:
        """Too much on a good count, or too little on a bad one, is wrong but loses no return."""
        self.bets += 1
        count = true_count(view)
        cost = (self.ramp.bet(count) - bet) * self.returns.get(_within_reach(count), 0)
        self._note(view, "", bet, self.ramp.bet, cost)

    def note_play(self, view: View, action: str, mark: Mark, stake: float) -> None:
        """An index that is not taught is right too. Being right by the exact cards is luck."""

        def taught(count: int) -> str:
            index = index_for(self.taught, view, count)
            return index.action(count) if index else by_the_book(view)

        self.plays += 1
        due = taught(true_count(view))
        if action != due and not by_the_count(view, action):
            assert mark.counted
            cost = stake * (mark.counted.values[due] - mark.counted.values[action])
            self._note(view, mark.situation, action, taught, cost)

    def _note(
        self,
        view: View,
        situation: str,
        made: int | str,
        due: Callable[[int], int | str],
        cost: float,
    ) -> None:
        running, count = hi_lo(view).running, true_count(view)

        def is_right(drift: int) -> bool:
            return made in map(due, _fair_counts(view, running + drift))

        if not is_right(0):
            drifts = list(filter(is_right, range(-FARTHEST, FARTHEST + 1)))
            at, lost = len(self.rounds) + 1, max(cost, 0) / self.minimum
            self.lapses.append(Lapse(at, situation, made, due(count), count, lost, drifts))

    # Its result

    @property
    def slips(self) -> list[tuple[Check, Check]]:
        """The checks between which a new error came in. One that is carried along is not new."""
        stretches = pairwise([Check(0, 0, 0), *self.checks])
        return [(last, check) for last, check in stretches if check.drift not in (0, last.drift)]

    def follows_a_slip(self, lapse: Lapse) -> bool:
        """Whether it was right for the count that the player gave just before or after."""
        before = [check for check in self.checks if check.round < lapse.round]
        around = before[-1:] + self.checks[len(before) :][:1]
        return any(check.drift in lapse.right_with for check in around)

    @property
    def scores(self) -> dict[str, PartScore]:
        """A slip is held against the count alone."""
        own = [lapse for lapse in self.lapses if not self.follows_a_slip(lapse)]
        misplays = sum(bool(lapse.situation) for lapse in own)
        return {
            "count": PartScore(len(self.checks) - len(self.slips), len(self.checks)),
            "bets": PartScore(self.bets - (len(own) - misplays), self.bets),
            "plays": PartScore(self.plays - misplays, self.plays),
        }

    @property
    def failed(self) -> list[str]:
        scores = self.scores.items()
        return [part for part, (right, asked) in scores if right < PASS_MARKS[part] * asked]

    @property
    def passed(self) -> bool:
        return self.finished and not self.failed

    @property
    def cost(self) -> float:
        return sum(lapse.cost for lapse in self.lapses)

    @property
    def expected_win(self) -> float:
        """Of so many rounds without a fault, in an average shoe."""
        return self.edge * self.bets


def _fair_counts(view: View, running: int) -> range:
    """The true counts of somebody who misjudges the tray by half a deck, or a quarter with few."""
    decks = view.rules.decks
    unseen, margin = decks * len(DECK) - len(view.seen), len(DECK) // parts_of_a_deck(decks)
    ends = [running * len(DECK) // max(unseen + error, 1) for error in (-margin, margin)]
    return range(_within_reach(min(ends)), _within_reach(max(ends)) + 1)


def _within_reach(count: int) -> int:
    return min(max(count, -FARTHEST), FARTHEST)
