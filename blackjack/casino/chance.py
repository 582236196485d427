"""Where a round's draws come from: a shoe, a die or a script."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import islice

from blackjack.casino.errors import OutOfDraws
from blackjack.casino.seed import Seed


class Chance(ABC):
    """A source of draws. A draw is a short string, such as `KS` or `4`."""

    lasts = False  # Whether it serves round after round, as a shoe does and a die does not.

    def __init__(self) -> None:
        self.drawn: list[str] = []
        self.round_start = 0
        self.ran_dry = False  # The discards were shuffled in during the latest round.

    @abstractmethod
    def draw(self) -> str:
        """The next draw, which is also added to `drawn`."""

    @property
    @abstractmethod
    def spent(self) -> bool:
        """Whether the next round needs a new source."""

    def start_round(self) -> None:
        self.round_start = len(self.drawn)
        self.ran_dry = False

    def skip(self, count: int) -> None:
        """Pass over the draws of earlier rounds."""
        for _ in range(count):
            self.draw()

    def gone(self) -> Sequence[str]:
        """The draws that cannot come again, oldest first. Copy it to keep it."""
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

    lasts = True

    def __init__(self, cards: Iterable[str], penetration: float, seed: Seed) -> None:
        super().__init__()
        pile = list(cards)
        self._cut = len(pile) * penetration
        self._cards = seed.deal(pile)
        self._seed = seed
        self._put_back = 0

    def draw(self) -> str:
        card = next(self._cards, None) or self._first_of_discards()
        self.drawn.append(card)
        return card

    def skip(self, count: int) -> None:
        """In one step, since a stored table does this whenever it is loaded."""
        cards = list(islice(self._cards, count))
        self.drawn += cards
        super().skip(count - len(cards))

    @property
    def spent(self) -> bool:
        return len(self.drawn) >= self._cut

    def gone(self) -> Sequence[str]:
        return self.drawn[self._put_back :] if self._put_back else self.drawn

    def _first_of_discards(self) -> str:
        discards = self.drawn[self._put_back : self.round_start]
        self._put_back = self.round_start
        if not discards:
            raise OutOfDraws("Every card is on the table.")
        self._cards = self._seed.deal(discards)
        self.ran_dry = True
        return next(self._cards)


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

    def gone(self) -> Sequence[str]:
        return self.drawn
