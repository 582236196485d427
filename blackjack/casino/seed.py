"""A secret seed and the numbers that follow from it, as docs/fairness.md specifies."""

import hashlib
import secrets
import struct
from collections.abc import Iterable, Iterator
from itertools import chain

_WORD_VALUES = 2**16


def random_secret() -> str:
    return secrets.token_hex(32)


class Seed:
    """The house's secret and the players' phrases, which together decide every draw."""

    def __init__(self, secret: str, phrases: Iterable[str] = ()) -> None:
        self.secret = secret
        self.phrases = list(phrases)  # Read when the first number is asked for.
        self._words = chain.from_iterable(_blocks_of_words(secret, self.phrases))

    @property
    def commitment(self) -> str:
        """Binds the house to the secret without telling it."""
        return hashlib.sha256(self.secret.encode()).hexdigest()

    def below(self, count: int) -> int:
        """The next number from 0 to `count` - 1, each equally likely."""
        limit = _WORD_VALUES - _WORD_VALUES % count
        while (word := next(self._words)) >= limit:
            pass
        return word % count

    def deal(self, pile: list[str]) -> Iterator[str]:
        """Use up a pile by Fisher-Yates, each step picking as `below` would among what is left."""
        left = len(pile)
        always_fair = _WORD_VALUES - left  # Spares nearly every word the exact test.
        for word in self._words:
            if word < always_fair or word < _WORD_VALUES - _WORD_VALUES % left:
                chosen = word % left
                yield pile[chosen]
                left -= 1
                if not left:
                    return
                pile[chosen] = pile[left]


def _blocks_of_words(secret: str, phrases: list[str]) -> Iterator[tuple[int, ...]]:
    stream = hashlib.shake_256("\n".join([secret, *phrases]).encode())
    start, end = 0, 32
    while True:
        yield struct.unpack_from(f">{end - start}H", stream.digest(2 * end), 2 * start)
        start, end = end, 8 * end
