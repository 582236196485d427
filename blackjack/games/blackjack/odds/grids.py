"""The strategy chart as it is printed: three grids of codes."""

from collections.abc import Callable, Sequence

from blackjack.casino.odds import Cell, Grid
from blackjack.games.blackjack.cards import ACE
from blackjack.games.blackjack.odds.kinds import Kind, Row, cell_id
from blackjack.games.blackjack.round import Action

UPCARDS = (*range(2, 11), ACE)
NUMBERS = {Kind.HARD: range(5, 21), Kind.SOFT: range(13, 21), Kind.PAIRS: UPCARDS}
ROWS: list[Row] = [(kind, number) for kind, numbers in NUMBERS.items() for number in numbers]
CELLS = {cell_id(row, up): (row, up) for row in ROWS for up in UPCARDS}

# By the best action and, where that is not always allowed, the best of the rest.
CODES: dict[tuple[str, ...], str] = {
    (Action.HIT,): "H",
    (Action.STAND,): "S",
    (Action.DOUBLE, Action.HIT): "D",
    (Action.DOUBLE, Action.STAND): "Ds",
    (Action.SPLIT,): "P",
    (Action.SURRENDER, Action.HIT): "Rh",
    (Action.SURRENDER, Action.STAND): "Rs",
    (Action.SURRENDER, Action.SPLIT): "Rp",
}


def draw(ranking: Callable[[Row, int], Sequence[str]]) -> list[Grid]:
    """`ranking` gives the actions from best to worst, for a row and an upcard."""

    def cell(row: Row, up: int) -> Cell:
        best, *others = ranking(row, up)
        plays = [(best,), *((best, other) for other in others)]
        return Cell(best, next(CODES[play] for play in plays if play in CODES), cell_id(row, up))

    return [
        Grid(
            kind,
            [card_label(up) for up in UPCARDS],
            {_row_label(kind, n): [cell((kind, n), up) for up in UPCARDS] for n in numbers},
        )
        for kind, numbers in NUMBERS.items()
    ]


def _row_label(kind: Kind, number: int) -> str:
    return f"{card_label(number)},{card_label(number)}" if kind == Kind.PAIRS else str(number)


def card_label(value: int) -> str:
    return "A" if value == ACE else str(value)
