"""A chart that is followed to the letter, whatever its cells say."""

from collections.abc import Mapping
from dataclasses import dataclass

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.odds import Chart, Grid
from blackjack.casino.view import View
from blackjack.games.blackjack.cards import upcard
from blackjack.games.blackjack.odds import book, grids
from blackjack.games.blackjack.odds.grids import CELLS, CODES, ROWS, UPCARDS
from blackjack.games.blackjack.odds.kinds import Kind, Row, cell_id, kind_of, row_of, row_total
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _

PLAYS = {code: actions for actions, code in CODES.items()}

# Bookmarks hold these letters, so they never change.
LETTERS = {"H": "h", "S": "s", "P": "p", "D": "d", "Ds": "e", "Rh": "r", "Rs": "t", "Rp": "u"}

_CODES = {letter: code for code, letter in LETTERS.items()}
_PLACES = {cell: place for place, cell in enumerate(CELLS)}


@dataclass(frozen=True)
class FixedChart:
    """It is also a strategy: call it with a view."""

    codes: tuple[str, ...]  # One for each of `CELLS`.

    def __post_init__(self) -> None:
        for cell, code in zip(CELLS, self.codes, strict=True):
            if code not in _FITTING[cell]:
                raise BadInput(_("%(cell)s cannot be %(code)s.", cell=cell, code=quoted(code)))

    @classmethod
    def of(cls, chart: Chart) -> "FixedChart":
        return cls(tuple(cell.text for cell in chart.cells()))

    @classmethod
    def from_text(cls, text: str) -> "FixedChart":
        if len(text) != len(CELLS) or set(text) - _CODES.keys():
            raise BadInput(_("The chart in this address is not whole. Copy the link again."))
        return cls(tuple(_CODES[letter] for letter in text))

    @property
    def text(self) -> str:
        """For an address: a letter for each cell."""
        return "".join(LETTERS[code] for code in self.codes)

    def __getitem__(self, cell: str) -> str:
        return self.codes[_PLACES[cell]]

    def changed(self, codes: Mapping[str, str]) -> "FixedChart":
        if strays := codes.keys() - _PLACES.keys():
            raise BadInput(_("A chart has no cell %(cell)s.", cell=quoted(min(strays))))
        return FixedChart(tuple(map(codes.get, CELLS, self.codes)))

    def grids(self) -> list[Grid]:
        return grids.draw(lambda row, up: PLAYS[self[cell_id(row, up)]])

    def column(self, up: int) -> "Column":
        return Column(self.codes[UPCARDS.index(up) :: len(UPCARDS)])

    def __call__(self, view: View) -> str:
        if Action.DECLINE in view.legal:
            return Action.DECLINE
        column = self.column(upcard(view))
        return column.play(view.hand.total, view.hand.soft, view.legal)


@dataclass(frozen=True)
class Column:
    """What a chart says against one upcard."""

    codes: tuple[str, ...]  # One for each of `ROWS`.

    def play(self, total: int, soft: bool, legal: tuple[str, ...]) -> str:
        row = row_of(total, soft, Action.SPLIT in legal)
        # Only 21 is above the rows, and only a pair that may not be split is below them.
        code = self.codes[ROWS.index(row)] if row in ROWS else "S" if total == 21 else "H"
        # Split aces may not draw.
        return next((action for action in PLAYS[code] if action in legal), Action.STAND)

    def changed(self, row: Row, code: str) -> "Column":
        place = ROWS.index(row)
        return Column((*self.codes[:place], code, *self.codes[place + 1 :]))


def best_chart(rules: BlackjackRules) -> FixedChart:
    return FixedChart.of(book.chart(rules))


def starts(rules: BlackjackRules) -> dict[str, FixedChart]:
    """Two simple ways to play, by name."""
    return {
        "dealer": _standing_from(hard=17, soft=18 if rules.soft17 == "hit" else 17),
        "never-bust": _standing_from(hard=12, soft=17),
    }


def fits(code: str, kind: str) -> bool:
    return code in PLAYS and (kind == Kind.PAIRS or Action.SPLIT not in PLAYS[code])


def code_for(action: str, fallback: str = Action.HIT) -> str:
    """`fallback` is for where the rules or the cards do not allow the action."""
    return CODES.get((action,)) or CODES[action, fallback]


def total_row(row: Row) -> Row:
    """The row that a hand reads if it is not taken as a pair."""
    return row_of(*row_total(row), may_split=False)


def _standing_from(*, hard: int, soft: int) -> FixedChart:
    limits: dict[str, int] = {Kind.HARD: hard, Kind.SOFT: soft}
    codes = ("H" if total < limits[kind] else "S" for kind, total in map(total_row, ROWS))
    return FixedChart(tuple(code for code in codes for _up in UPCARDS))


_FITTING = {cell: {code for code in PLAYS if fits(code, kind_of(cell))} for cell in CELLS}
