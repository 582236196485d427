"""Check the commitments and draws of an exported history, with the standard library alone.

    python check_draws.py history.jsonl

It follows fairness.md and shares no code with the casino. It does not check payouts, or that
rounds follow on from each other; `blackjack verify` does.
"""

import hashlib
import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

DECK = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]


def words(seed: str, phrases: list[str]) -> Iterator[int]:
    stream = hashlib.shake_256("\n".join([seed, *phrases]).encode())
    for count in itertools.count(1):
        yield int.from_bytes(stream.digest(2 * count)[-2:], "big")


def below(n: int, numbers: Iterator[int]) -> int:
    return next(word % n for word in numbers if word < 65536 - 65536 % n)


def rolls(numbers: Iterator[int]) -> Iterator[str]:
    while True:
        yield str(below(6, numbers) + 1)


def deal(cards: list[str], numbers: Iterator[int]) -> Iterator[str]:
    while cards:
        chosen = below(len(cards), numbers)
        card = cards[chosen]
        cards[chosen] = cards[-1]
        cards.pop()
        yield card


def draws_of(line: dict[str, Any]) -> Iterator[str]:
    """What the seed gives from the start of a round on."""
    proof = line["proof"]
    numbers = words(proof["seed"], proof["phrases"])
    if line["game"] == "dice21":
        return rolls(numbers)
    shoe = deal(DECK * line["rules"]["decks"], numbers)
    discards = list(itertools.islice(shoe, proof["start"]))
    return itertools.chain(shoe, deal(discards, numbers))


def fault_in(line: dict[str, Any]) -> str | None:
    proof, claimed = line["proof"], line["draws"].split()
    if hashlib.sha256(proof["seed"].encode()).hexdigest() != proof["commitment"]:
        return "the seed does not match the commitment"
    due = list(itertools.islice(draws_of(line), len(claimed)))
    return None if due == claimed else f"the seed gives {' '.join(due)}"


def main(path: str) -> None:
    saved = Path(path).read_bytes()
    checked = waiting = 0
    for number, text in enumerate(saved.decode(json.detect_encoding(saved)).split("\n"), 1):
        if not text.strip():
            continue
        try:
            line = json.loads(text)
            if line["proof"]["seed"] is None:
                waiting += 1
            elif fault := fault_in(line):
                sys.exit(f"Round {line['round']} (line {number}): {fault}.")
            else:
                checked += 1
        except (ValueError, LookupError, TypeError, AttributeError):
            sys.exit(f"Line {number} is not a round from an exported history.")
    print(f"{checked} checked, {waiting} waiting for a seed.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python check_draws.py history.jsonl")
    try:
        main(sys.argv[1])
    except (OSError, UnicodeError) as error:
        sys.exit(f"Cannot read the file: {error}")
