"""A bet ramp: how much to bet at each true count."""

import re
import unicodedata
from typing import NamedTuple, Self

from blackjack.casino.errors import BadInput, quoted
from blackjack.games.blackjack.counting import FARTHEST
from blackjack.language import _, figure

HIGHEST_BET = 1000
LONGEST_TEXT = 500
_STEP = re.compile(r"([+-]?[0-9]+):([0-9]+)")


class Ramp(NamedTuple):
    """Each bet holds from its count up, and the lowest also below it. A bet of 0 sits out."""

    steps: tuple[tuple[int, int], ...]  # A true count and a number of base bets, by rising count.

    @classmethod
    def parse(cls, typed: str) -> Self:
        """`0:1 2:4 4:8`, in any order, and with commas or semicolons if one likes."""
        if len(typed) > LONGEST_TEXT:
            raise BadInput(_("A ramp has at most %(most)s characters.", most=LONGEST_TEXT))
        text = unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-")
        bets: dict[int, int] = {}
        for count, bet in map(_step, re.findall(r"[^\s,;]+", re.sub(r"\s*:\s*", ":", text))):
            if count in bets:
                raise BadInput(_("The ramp gives two bets for the count %(count)s.", count=count))
            bets[count] = bet
        if not bets:
            raise BadInput(_("The ramp is empty. Give counts and bets, such as 0:1 2:4 4:8."))
        return cls(tuple(sorted(bets.items())))

    def bet(self, count: int) -> int:
        reached = (bet for start, bet in reversed(self.steps) if count >= start)
        return next(reached, self.steps[0][1])

    def __str__(self) -> str:
        return " ".join(f"{count}:{bet}" for count, bet in self.steps)


USUAL_RAMP = Ramp(((0, 1), (2, 4), (4, 8)))


def _step(text: str) -> tuple[int, int]:
    if not (found := _STEP.fullmatch(text)):
        raise BadInput(
            _(
                "%(step)s is not a step of a ramp. Give a true count, a colon and a whole "
                "number of base bets, such as 2:4.",
                step=quoted(text),
            )
        )
    count, bet = map(int, found.groups())
    if abs(count) > FARTHEST:
        raise BadInput(_("A ramp's counts go from −%(most)s to +%(most)s.", most=FARTHEST))
    if bet > HIGHEST_BET:
        raise BadInput(_("A ramp's bets go from 0 to %(most)s.", most=figure(HIGHEST_BET)))
    return count, bet
