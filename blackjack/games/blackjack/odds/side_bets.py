"""Perfect Pairs and 21+3 off a full shoe. They are priced here, and never dealt."""

from collections.abc import Callable, Sequence
from math import comb
from typing import NamedTuple

_STRAIGHTS = 12  # From A-2-3 to Q-K-A.


class SideGame(NamedTuple):
    title: str
    cards: int  # That it is settled on.
    ways: Callable[[int], dict[str, int]]  # To deal each paying hand from some decks, best first.
    paytables: tuple[tuple[float, ...], ...]  # The usual ones, "to 1" and in the same order.

    @property
    def hands(self) -> list[str]:
        return list(self.ways(1))

    def chances(self, decks: int) -> dict[str, float]:
        return {hand: n / comb(52 * decks, self.cards) for hand, n in self.ways(decks).items()}

    def edge(self, decks: int, pays: Sequence[float]) -> float:
        """The share of the stake that the house keeps. A hand that pays gets its stake back too."""
        chances = self.chances(decks).values()
        return 1 - sum(chance * (paid + 1) for chance, paid in zip(chances, pays, strict=True))


def _pairs(decks: int) -> dict[str, int]:
    """Of a rank's six pairs of different suits, two are of one colour."""
    return {
        "perfect-pair": 52 * comb(decks, 2),
        "coloured-pair": 13 * 2 * decks**2,
        "mixed-pair": 13 * 4 * decks**2,
    }


def _poker_hands(decks: int) -> dict[str, int]:
    """Only the best hand pays, so the better ones are taken out of each count."""
    suited_threes = 52 * comb(decks, 3)
    straight_flushes = _STRAIGHTS * 4 * decks**3
    return {
        "suited-three": suited_threes,
        "straight-flush": straight_flushes,
        "three": 13 * comb(4 * decks, 3) - suited_threes,
        "straight": _STRAIGHTS * (4 * decks) ** 3 - straight_flushes,
        "flush": 4 * comb(13 * decks, 3) - straight_flushes - suited_threes,
    }


SIDE_GAMES = {
    "perfect-pairs": SideGame("Perfect Pairs", 2, _pairs, ((25, 12, 6), (30, 10, 5))),
    "21-plus-3": SideGame("21+3", 3, _poker_hands, ((100, 40, 30, 10, 5), (9, 9, 9, 9, 9))),
}
