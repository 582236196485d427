"""What people write in a chart's fields. Each reader passes over what is not plainly its own."""

import re

from blackjack.games.blackjack.cards import ACE, VALUE
from blackjack.games.blackjack.odds.grids import CODES
from blackjack.games.blackjack.odds.kinds import Kind, Row
from blackjack.games.blackjack.round import Action

_NAMES = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# An ace is never 1: columns that are merely numbered from 1 to 10 tell nothing of their cards.
_CARDS = (
    {rank.lower(): VALUE[rank] for rank in "A23456789TJQK"}
    | {name: value for value, name in enumerate(_NAMES, ACE)}
    | {"10": 10, "11": ACE, "jack": 10, "queen": 10, "king": 10}
)
_CARD = f"({'|'.join(_CARDS)})"
_KINDS = {"hard": Kind.HARD, "soft": Kind.SOFT, "pair": Kind.PAIRS, "split": Kind.PAIRS}
_KIND = f"({'|'.join(_KINDS)})s?"
_TOTALS = {Kind.HARD: range(2, 22), Kind.SOFT: range(11, 22)}
_RANGE = r"(?P<first>.{1,9}?) ?((?P<up>\+|or more|and up)|or less|(-|\u2013|to) ?(?P<last>.+))"

_ACTIONS = {
    Action.HIT: ("h", "hit"),
    Action.STAND: ("s", "stand", "stay"),
    Action.DOUBLE: ("d", "dd", "double", "double down"),
    Action.SPLIT: ("p", "sp", "split"),
    Action.SURRENDER: ("r", "sr", "su", "sur", "surrender"),
}
_WORDS = {word: action for action, words in _ACTIONS.items() for word in words}
_PAIRED = {"dh": "d/h", "ds": "d/s", "rh": "r/h", "rs": "r/s", "rp": "r/p"}


def upcard(text: str) -> int | None:
    return _CARDS.get(text.lower())


def heading(text: str) -> Kind | None:
    """`Soft totals` or `Pairs`, under which a bare number is of that kind."""
    found = re.fullmatch(rf"{_KIND}( totals?| hands?| splitting)?:?", text.lower())
    return _KINDS[found[1]] if found else None


def hands(text: str, kind: Kind) -> list[Row]:
    """One hand, or a range of totals: `5-8`, `A2-A3`, `17+` or `8 or less`."""
    if one := _hand(text.lower(), kind):
        return [one]
    ends = re.fullmatch(_RANGE, text.lower())
    if not ends or not (first := _hand(ends["first"], kind)) or first[0] == Kind.PAIRS:
        return []
    rows: list[Row] = [(first[0], total) for total in _TOTALS[Kind(first[0])]]
    if not ends["last"]:
        return [row for row in rows if (row >= first if ends["up"] else row <= first)]
    last = _hand(ends["last"], Kind(first[0]))
    return rows[rows.index(first) : rows.index(last) + 1] if last and last in rows else []


def _hand(text: str, kind: Kind) -> Row | None:
    """`hard 16`, `pair 8`, `88`, `A, 7`, or a bare number of this `kind`."""
    if named := re.fullmatch(rf"{_KIND}[ _-]?(.+)", text):
        kind, text = _KINDS[named[1]], named[2]
    if cards := re.fullmatch(rf"{_CARD} ?[,/-]? ?{_CARD}", text):
        first, second = _CARDS[cards[1]], _CARDS[cards[2]]
        if first == second and (kind == Kind.PAIRS or not named):
            return Kind.PAIRS, first
        # Other cards could be a range of totals, as `5-8` is.
        is_soft = text.startswith("a") and second != ACE and (kind == Kind.SOFT or not named)
        return (Kind.SOFT, 11 + second) if is_soft else None
    if kind == Kind.PAIRS:
        return (kind, _CARDS[text]) if text in _CARDS else None
    return next(((kind, total) for total in _TOTALS[kind] if text == str(total)), None)


def code(text: str) -> str | None:
    """`Ds`, `D/S` or `double down/stand`. A bare double or surrender otherwise hits."""
    words = re.split(r" ?/ ?|,? (?:or|else|otherwise) ", _PAIRED.get(text.lower(), text.lower()))
    actions = tuple(_WORDS.get(word, "") for word in words)
    return CODES.get(actions) or CODES.get((*actions, Action.HIT))


def lacks_fallback(text: str) -> bool:
    """Our own `D` says that it otherwise hits. A bare `double` or `R` does not."""
    return text.lower() != "d" and _WORDS.get(text.lower()) in (Action.DOUBLE, Action.SURRENDER)
