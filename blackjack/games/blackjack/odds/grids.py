"""The strategy chart as it is printed: three grids of codes, and their legend."""

from collections.abc import Callable, Sequence

from blackjack.casino.odds import Cell, Grid
from blackjack.games.blackjack.cards import ACE
from blackjack.games.blackjack.odds.kinds import TITLES, Row

_ACE_LAST = (*range(2, 11), ACE)
_ROWS = {"hard": range(5, 21), "soft": range(13, 21), "pairs": _ACE_LAST}
_CELLS = {
    ("hit",): Cell("hit", "H"),
    ("stand",): Cell("stand", "S"),
    ("double", "hit"): Cell("double", "D"),
    ("double", "stand"): Cell("double", "Ds"),
    ("split",): Cell("split", "P"),
    ("surrender", "hit"): Cell("surrender", "Rh"),
    ("surrender", "stand"): Cell("surrender", "Rs"),
    ("surrender", "split"): Cell("surrender", "Rp"),
}


def draw(ranking: Callable[[Row, int], Sequence[str]]) -> tuple[list[Grid], dict[Cell, str]]:
    """The grids, and the meaning of each code that is used in them."""
    grids = []
    for kind, numbers in _ROWS.items():
        rows = {
            _row_label(kind, number): [_cell(ranking((kind, number), up)) for up in _ACE_LAST]
            for number in numbers
        }
        corner = "Pair" if kind == "pairs" else "Total"
        grids.append(Grid(TITLES[kind], corner, [_label(up) for up in _ACE_LAST], rows))
    used = {cell for grid in grids for row in grid.rows.values() for cell in row}
    legend = {
        cell: " if allowed, otherwise ".join(actions).capitalize()
        for actions, cell in _CELLS.items()
        if cell in used
    }
    return grids, legend


def _cell(ranking: Sequence[str]) -> Cell:
    best, *others = ranking
    codes = [(best,), *((best, other) for other in others)]
    return next(_CELLS[code] for code in codes if code in _CELLS)


def _row_label(kind: str, number: int) -> str:
    return f"{_label(number)},{_label(number)}" if kind == "pairs" else str(number)


def _label(value: int) -> str:
    return "A" if value == ACE else str(value)
