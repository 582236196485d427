"""A secret seed and the numbers that follow from it, as docs/fairness.md specifies."""

import hashlib
import secrets
import struct
from collections.abc import Iterable, Iterator

from blackjack.casino.errors import BadInput

MAX_PHRASE = 64
_WORD_VALUES = 2**16


def random_secret() -> str:
    return secrets.token_hex(32)


class Seed:
    """The house's secret and the players' phrases, which together decide every draw."""

    def __init__(self, secret: str, phrases: Iterable[str] = ()) -> None:
        self.secret = secret
        self.phrases = list(phrases)  # Read when the first number is asked for.
        self._words = self._read_words()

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

    def _read_words(self) -> Iterator[int]:
        stream = hashlib.shake_256("\n".join([self.secret, *self.phrases]).encode())
        start, end = 0, 32
        while True:
            yield from struct.unpack_from(f">{end - start}H", stream.digest(2 * end), 2 * start)
            start, end = end, 4 * end


def clean_phrase(typed: str) -> str:
    phrase = " ".join(typed.split())
    if len(phrase) > MAX_PHRASE or not phrase.isprintable():
        raise BadInput(f"A phrase is at most {MAX_PHRASE} printable characters.")
    return phrase
