"""Where a round's draws come from: a shoe, a die or a script."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from blackjack.casino.errors import OutOfDraws
from blackjack.casino.seed import Seed


class Chance(ABC):
    """A source of draws. A draw is a short string, such as `KS` or `4`."""

    def __init__(self) -> None:
        self.drawn: list[str] = []
        self.round_start = 0

    @abstractmethod
    def draw(self) -> str:
        """The next draw, which is also added to `drawn`."""

    @property
    @abstractmethod
    def spent(self) -> bool:
        """Whether the next round needs a new source."""

    def start_round(self) -> None:
        self.round_start = len(self.drawn)

    def skip(self, count: int) -> None:
        """Pass over the draws of earlier rounds."""
        for _ in range(count):
            self.draw()

    def gone(self) -> list[str]:
        """The draws that cannot come again, oldest first."""
        return []


class Die(Chance):
    """Every face is as likely at every throw. It serves one round."""

    def __init__(self, faces: Sequence[str], seed: Seed) -> None:
        super().__init__()
        self._faces = faces
        self._seed = seed

    def draw(self) -> str:
        face = self._faces[self._seed.below(len(self._faces))]
        self.drawn.append(face)
        return face

    @property
    def spent(self) -> bool:
        return True


class Shoe(Chance):
    """Cards, shuffled as they are dealt: one Fisher-Yates step for each."""

    def __init__(self, cards: Iterable[str], penetration: float, seed: Seed) -> None:
        super().__init__()
        self._cards = list(cards)
        self._cut = len(self._cards) * penetration
        self._seed = seed
        self._put_back = 0

    def draw(self) -> str:
        cards = self._cards or self._shuffle_discards_in()
        chosen = self._seed.below(len(cards))
        card = cards[chosen]
        cards[chosen] = cards[-1]
        cards.pop()
        self.drawn.append(card)
        return card

    @property
    def spent(self) -> bool:
        return len(self.drawn) >= self._cut

    def gone(self) -> list[str]:
        return self.drawn[self._put_back :]

    def _shuffle_discards_in(self) -> list[str]:
        self._cards = self.drawn[self._put_back : self.round_start]
        self._put_back = self.round_start
        if not self._cards:
            raise OutOfDraws("Every card is on the table.")
        return self._cards


class Script(Chance):
    """Draws given in advance, for tests and replays."""

    def __init__(self, draws: Iterable[str]) -> None:
        super().__init__()
        self._draws = list(draws)

    def draw(self) -> str:
        if self.spent:
            raise OutOfDraws(f"The round needs more than the {len(self._draws)} draws given.")
        self.drawn.append(self._draws[len(self.drawn)])
        return self.drawn[-1]

    @property
    def spent(self) -> bool:
        return len(self.drawn) == len(self._draws)

    def gone(self) -> list[str]:
        return self.drawn.copy()
