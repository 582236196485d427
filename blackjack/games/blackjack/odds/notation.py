"""Cards as people type them: `T 6`, `a,7`, `A♠ 7♦`, `KQ`, `1 7`, or a total such as `soft 18`."""

import re

from blackjack.casino.errors import BadInput, quoted
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.odds.kinds import HANDS, Kind, typical_hand
from blackjack.language import N_, _, figure

MAX_LENGTH = 3000  # Room for eight decks, as the terminal draws them.
BUST_OR_CARDS = N_("%(total)s could be a bust total or two cards. For the cards, type %(cards)s.")

_SEPARATOR = re.compile(r"[\s,;+/&\[\]]+|(?<=\w)-(?=\w)")
_CARD = re.compile(r"(?:10|[2-9ATJQK])[SHDC]?")
_LONE_ACE = re.compile(r"11?([SHDC]?)")

# The words of every language are understood, so that a link means the same to all.
_KINDS = dict.fromkeys(("hard", "hård", "h"), Kind.HARD)
_KINDS |= dict.fromkeys(("soft", "mjuk", "myk", "s", "m"), Kind.SOFT)
_PAIR = re.compile(r"p(?:ai?r)? ?(1[01]|kn|[1-9atjqked])")
_VERSUS = re.compile(r"(?<=[\d\sATJQK])(?:versus|vs?\.?|against|mot)", re.IGNORECASE)
_NORDIC = {"E": "A", "D": "Q", "KN": "J"}
_NORDIC_RANK = re.compile(r"E|KN|(?<![\dATJQK])D")  # After a rank, D is diamonds.
_TOTAL = re.compile(rf"({'|'.join(_KINDS)})? ?([0-9]{{1,2}})")
_NAMES = {
    name: rank
    for rank, names in {
        "A": ("ACE", "ESS"),
        "K": ("KING", "KUNG", "KONGE"),
        "Q": ("QUEEN", "DAM", "DAME"),
        "J": ("JACK", "KNEKT"),
        "T": ("TEN", "TIO", "TI"),
    }.items()
    for name in names
}


def split_versus(typed: str) -> tuple[str, str]:
    """The hand and the upcard of `16v10`. Most hands name no upcard."""
    hand, *up = _VERSUS.split(typed, maxsplit=1)
    return hand.strip(), "".join(up).strip()


def read_hand(typed: str) -> list[str]:
    """A number from 11 to 21 is a total, for which typical cards stand."""
    text = " ".join(_words(typed)).lower()
    if pair := _PAIR.fullmatch(text):
        return _read_word(pair[1]) * 2
    if total := _TOTAL.fullmatch(text):
        kind, number = _KINDS.get(total[1]), int(total[2])
        if kind or 11 <= number <= 21:
            return _cards_for(kind or Kind.HARD, number)
        if 22 <= number <= 29:
            raise BadInput(_(BUST_OR_CARDS, total=number, cards=" ".join(str(number))))
    return read_cards(typed)


def read_cards(typed: str) -> list[str]:
    return [card for word in _words(typed) for card in _read_word(word)]


def _words(typed: str) -> list[str]:
    if len(typed) > MAX_LENGTH:
        raise BadInput(_("Cards may take up %(most)s characters at most.", most=figure(MAX_LENGTH)))
    return [word for word in _SEPARATOR.split(typed) if word]


def _read_word(word: str) -> list[str]:
    text = _NAMES.get(word.upper(), word.upper())
    text = _NORDIC_RANK.sub(lambda rank: _NORDIC[rank[0]], text).translate(cards.SUIT_LETTERS)
    if ace := _LONE_ACE.fullmatch(text):
        return ["A" + ace[1]]
    found = _CARD.findall(text)
    if "".join(found) == text:
        return [cards.parse(card) for card in found]
    if re.fullmatch("1[2-9]|2[01]", text):
        raise BadInput(_("%(total)s is a total, not a card. Name each card.", total=text))
    if re.fullmatch(rf"(?:1|{_CARD.pattern})+", text) and "10" not in text:
        raise BadInput(
            _(
                "%(typed)s can be read in several ways. Put spaces between the cards.",
                typed=quoted(word),
            )
        )
    raise BadInput(
        _(
            "%(typed)s is not a card. Use A, 2 to 10, J, Q or K, with a suit if you like.",
            typed=quoted(word),
        )
    )


def _cards_for(kind: str, total: int) -> list[str]:
    if total == 21:
        return ["T", "A"]
    if (kind, total) not in HANDS:
        raise BadInput(_("A hard total in play is from 4 to 20, and a soft one from 12 to 20."))
    return list(typical_hand((kind, total)))
