"""What each counting drill asks. A question holds cards and figures; the page makes the words."""

import re
import unicodedata
from collections.abc import Sequence
from enum import auto
from math import floor
from random import Random

from msgspec import Struct

from blackjack.casino.errors import BadInput
from blackjack.casino.view import Id
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.cards import DECK
from blackjack.games.blackjack.counting import TAGS
from blackjack.games.blackjack.counting.indices import Index
from blackjack.games.blackjack.odds.positions import position_in
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _

MANY, FEW = 20, 10  # Questions in a run.


class Drill(Id):
    TAGS = auto()
    PAIRS = auto()
    DECK = auto()
    TRAY = auto()
    TRUE = auto()
    INDICES = auto()


class Task(Struct, frozen=True, omit_defaults=True):
    answer: str  # A number or an action.
    choices: tuple[str, ...] = ()  # Without any, a whole number is typed.
    cards: tuple[str, ...] = ()
    up: str = ""
    count: int = 0  # A running count to convert, or the true count at which to play.
    decks: float = 0  # Those that are left, or beside a tray those of the whole shoe.
    discards: int = 0
    index: Index | None = None

    def read(self, typed: str) -> str:
        if not self.choices:
            return str(read_count(typed))
        if typed not in self.choices:
            raise BadInput(_("Choose one of the answers."))
        return typed


def read_count(typed: str) -> int:
    text = re.sub("[−–]", "-", "".join(unicodedata.normalize("NFKC", typed).split()))
    if not re.fullmatch(r"[+-]?[0-9]{1,3}", text):
        raise BadInput(_("A count is a whole number, such as 3 or −2."))
    return int(text)


def memory_key(index: Index) -> str:
    """Under other rules, an index that is the same is still known."""
    return f"index {index.cell} {index.below} {index.above} {index.at}"


def questions(
    drill: Drill, rules: BlackjackRules, indices: Sequence[Index], rng: Random
) -> list[Task]:
    """One run. `indices` are those to ask about, the most urgent first."""
    match drill:
        case Drill.TAGS:
            return [_tags([card]) for card in rng.sample(DECK, MANY)]
        case Drill.PAIRS:
            return [_tags(rng.sample(DECK, 2)) for _each in range(MANY)]
        case Drill.DECK:
            return [_deck(rng)]
        case Drill.TRAY:
            return [_tray(rules.decks, rng) for _each in range(FEW)]
        case Drill.TRUE:
            return [_true_count(rules.decks, rng) for _each in range(FEW)]
        case Drill.INDICES:
            return [_play(rules, index, rng) for index in indices[:FEW]]


def _tags(cards: list[str]) -> Task:
    choices = tuple(map(str, range(-len(cards), len(cards) + 1)))
    return Task(str(sum(TAGS[card] for card in cards)), choices, tuple(cards))


def _deck(rng: Random) -> Task:
    """A whole deck always counts to 0, so a few cards are held back."""
    cards = rng.sample(DECK, len(DECK) - rng.randint(3, 6))
    return Task(str(sum(TAGS[card] for card in cards)), cards=tuple(cards))


def _tray(decks: int, rng: Random) -> Task:
    amounts = _amounts_left(decks)
    left = rng.choice(amounts)
    discards = round((decks - left) * len(DECK)) + rng.randint(-3, 3)
    choices = tuple(f"{amount:g}" for amount in amounts)
    return Task(f"{left:g}", choices, decks=decks, discards=discards)


def _true_count(decks: int, rng: Random) -> Task:
    left = rng.choice(_amounts_left(decks))
    running = round(left * rng.uniform(-4, 8)) or 1
    return Task(str(floor(running / left)), count=running, decks=left)


def parts_of_a_deck(decks: int) -> int:
    """A shoe is judged to half a deck, and one or two decks to a quarter."""
    return 2 if decks > 2 else 4


def _amounts_left(decks: int) -> list[float]:
    parts = parts_of_a_deck(decks)
    return [part / parts for part in range(1, decks * parts)]


def _play(rules: BlackjackRules, index: Index, rng: Random) -> Task:
    view, count = position_in(rules, index.cell).view, index.at + rng.randint(-2, 1)
    choices = tuple(action for action in BLACKJACK.actions if action in (index.below, index.above))
    up = view.dealer.draws[0]
    return Task(index.action(count), choices, view.hand.draws, up, count, index=index)
