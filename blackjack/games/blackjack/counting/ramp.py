"""A bet ramp: how much to bet at each true count."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import pairwise
from math import ceil
from typing import NamedTuple, Self

from blackjack.casino.errors import BadInput, quoted
from blackjack.games.blackjack.counting import FARTHEST
from blackjack.language import _, figure

HIGHEST_BET = 1000
LONGEST_TEXT = 500
_CURRENCY = re.compile(r"[$€£¥]|kr\b", re.IGNORECASE)
_SPREAD = re.compile(r"([0-9]+) ?(?:-|to) ?([0-9]+)")
_BARE_BETS = re.compile(r"[0-9]+([ ,;/-]+[0-9]+)+")
_STEP = re.compile(
    r"""
    (?: (?P<up_to><=|≤) | >= | ≥ )? \s?
    (?P<first>[+-]?[0-9]+) (?: \s?(?:-|to)\s? (?P<last>[+-]?[0-9]+) | \+ )?
    \s?[:=]\s?
    (?P<bet>[0-9]+ (?:,[0-9]{3})?) (?![^\s,;])
    | [^\s,;]+  # Anything else is matched to be refused.
    """,
    re.VERBOSE,
)


class Spread(NamedTuple):
    """The smallest and the largest bet of a ramp. From 0, it may sit out."""

    least: int
    most: int

    @classmethod
    def named_by(cls, typed: str) -> Self | None:
        """`1-8`, and None for any other kind of text."""
        if not (found := _SPREAD.fullmatch(_plain(typed))):
            return None
        return cls(*sorted(map(_bet, found.groups())))


class Ramp(NamedTuple):
    """Each bet holds from its count up, and the lowest also below it. A bet of 0 sits out."""

    steps: tuple[tuple[int, int], ...]  # A true count and its bet, by rising count.

    @classmethod
    def parse(cls, typed: str) -> Self:
        """`0:1 2:4 4:8` in any order, or as people write it: `TC 0–1: $15, TC2=$30, 3+:100`."""
        text = _plain(typed)
        if _BARE_BETS.fullmatch(text):
            raise BadInput(
                _(
                    "%(bets)s is ambiguous, as it does not say at which counts to bet. "
                    "Give each bet its true count, such as 0:1 2:4 4:8.",
                    bets=quoted(typed),
                )
            )
        bets: dict[int, int] = {}
        covered: set[int] = set()
        for step in _STEP.finditer(text):
            start, counts = _counts(step)
            if twice := covered.intersection(counts):
                raise BadInput(
                    _("The ramp gives two bets for the count %(count)s.", count=max(twice))
                )
            covered.update(counts)
            bets[start] = _bet(step["bet"])
        if not bets:
            raise BadInput(_("The ramp is empty. Give counts and bets, such as 0:1 2:4 4:8."))
        return cls(tuple(sorted(bets.items())))

    @classmethod
    def of(cls, bets: Mapping[int, int]) -> Self:
        """The shortest one that makes these bets, which are by rising count."""
        changes = [step for before, step in pairwise(bets.items()) if step[1] != before[1]]
        first = min(0, changes[0][0] - 1) if changes else 0
        return cls(((first, bets[min(bets)]), *changes))

    def bet(self, count: int) -> int:
        reached = (bet for start, bet in reversed(self.steps) if count >= start)
        return next(reached, self.steps[0][1])

    def rescaled(self, base: int, new_base: int) -> Self:
        """For another size of base bet. A bet is rounded up, so that it never sits out."""
        return type(self)(tuple((at, ceil(bet * new_base / base)) for at, bet in self.steps))

    def __str__(self) -> str:
        return " ".join(f"{count}:{bet}" for count, bet in self.steps)


USUAL_RAMP = Ramp(((0, 1), (2, 4), (4, 8)))


def without_currency(typed: str) -> str:
    return _CURRENCY.sub("", typed).strip()


def _plain(typed: str) -> str:
    if len(typed) > LONGEST_TEXT:
        raise BadInput(_("A ramp has at most %(most)s characters.", most=LONGEST_TEXT))
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", typed))
    return " ".join(re.sub(r"(?i)\btc", "", without_currency(text)).split())


def _counts(step: re.Match[str]) -> tuple[int, range]:
    """Where a step starts, and the counts that it names."""
    if not step["bet"]:
        raise BadInput(
            _(
                "%(step)s is not a step of a ramp. Give a true count, a colon and a whole "
                "number of base bets, such as 2:4.",
                step=quoted(step[0]),
            )
        )
    low, high = sorted([int(step["first"]), int(step["last"] or step["first"])])
    if low < -FARTHEST or high > FARTHEST:
        raise BadInput(_("A ramp's counts go from −%(most)s to +%(most)s.", most=FARTHEST))
    return low, range(-FARTHEST if step["up_to"] else low, high + 1)


def _bet(digits: str) -> int:
    if (bet := int(digits.replace(",", ""))) > HIGHEST_BET:
        raise BadInput(_("A ramp's bets go from 0 to %(most)s.", most=figure(HIGHEST_BET)))
    return bet
