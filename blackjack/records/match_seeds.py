"""How a match's rounds follow from its seed, as docs/matches.md specifies."""

import hashlib

from blackjack.casino.seed import Seed


def round_seed(match_secret: str, number: int) -> Seed:
    """Rounds count from 1. One round's seed tells nothing about another's."""
    return Seed(hashlib.sha256(f"{match_secret}\n{number}".encode()).hexdigest())
