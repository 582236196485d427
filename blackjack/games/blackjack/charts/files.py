"""The chart file of docs/formats.md: writing one, and making a whole chart of what one says."""

from collections.abc import Iterator
from typing import IO, NamedTuple

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.charts.fixed import FixedChart, total_row
from blackjack.games.blackjack.charts.sheet import Sheet
from blackjack.games.blackjack.odds.grids import CELLS, NUMBERS, ROWS, UPCARDS, card_label
from blackjack.games.blackjack.odds.kinds import Kind, Row, cell_id
from blackjack.language import N_, _, figure

MAX_BYTES = 100_000
MAX_ROWS = 2000

_TOTALS = {Kind.HARD: N_("Hard %(totals)s"), Kind.SOFT: N_("Soft %(totals)s")}
# A file may have these rows, but a chart has no cells for them.
_ALWAYS = {(Kind.HARD, 4): "H", (Kind.SOFT, 12): "H", (Kind.HARD, 21): "S", (Kind.SOFT, 21): "S"}


class ChartFile(NamedTuple):
    chart: FixedChart
    assumed: list[str]  # Sentences.


def chart_rows(chart: FixedChart) -> Iterator[list[str]]:
    yield ["hand", *map(card_label, UPCARDS)]
    for row in ROWS:
        kind, number = row
        label = f"pair {card_label(number)}" if kind == Kind.PAIRS else f"{kind} {number}"
        yield [label, *(chart[cell_id(row, up)] for up in UPCARDS)]


def read_chart(file: IO[bytes]) -> ChartFile:
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadInput(_("A chart file may have %(most)s bytes at most.", most=figure(MAX_BYTES)))
    text = data.decode("utf-8-sig", "replace")
    if len(text.splitlines()) > MAX_ROWS:
        raise BadInput(_("A chart file may have %(most)s rows at most.", most=figure(MAX_ROWS)))
    sheet = Sheet(text)
    spans = {kind: _span(sheet, kind) for kind in _TOTALS}

    def code(row: Row, up: int) -> str:
        kind, number = row
        if row in sheet.rows:
            return sheet.rows[row][up]
        if kind == Kind.PAIRS:
            return code(total_row(row), up)
        return "H" if number < spans[Kind(kind)].start else "S"

    chart = FixedChart(tuple(code(row, up) for row, up in CELLS.values()))
    return ChartFile(chart, [*_left_out(sheet, spans), *_passed_over(sheet)])


def _span(sheet: Sheet, kind: Kind) -> range:
    """From the lowest total of this kind that has a row, to the highest."""
    totals = [number for of, number in sheet.rows if of == kind]
    if not totals:
        raise BadInput(_("A chart needs rows for both hard and soft hands, such as 16 and A7."))
    span = range(min(totals), max(totals) + 1)
    if gaps := [total for total in span if total not in totals]:
        raise BadInput(
            _("%(hand)s is missing, which leaves a gap between rows.", hand=_named(kind, gaps[:1]))
        )
    return span


def _left_out(sheet: Sheet, spans: dict[Kind, range]) -> Iterator[str]:
    for kind, span in spans.items():
        totals = NUMBERS[kind]
        if below := [total for total in totals if total < span.start]:
            yield _("%(hands)s had no row, and will hit.", hands=_named(kind, below))
        if above := [total for total in totals if total >= span.stop]:
            yield _("%(hands)s had no row, and will stand.", hands=_named(kind, above))
    if pairs := [card_label(card) for card in UPCARDS if (Kind.PAIRS, card) not in sheet.rows]:
        yield _("Pairs with no row are played as their totals: %(pairs)s.", pairs=", ".join(pairs))


def _passed_over(sheet: Sheet) -> Iterator[str]:
    for (kind, total), code in _ALWAYS.items():
        if set(sheet.rows.get((kind, total), {}).values()) - {code}:
            hand = _named(kind, [total])
            if code == "H":
                yield _("%(hand)s is a pair, and hits whenever it may not be split.", hand=hand)
            else:
                yield _("%(hand)s stands, whatever its row says.", hand=hand)
    if sheet.lacks_fallback:
        yield _("A double or a surrender that names no second choice hits where it is not allowed.")
    if sheet.notes:
        rows = ", ".join(map(str, sheet.notes[:10])) + ("…" if sheet.notes[10:] else "")
        yield _("Rows that were taken for titles or notes: %(rows)s.", rows=rows)


def _named(kind: Kind, totals: list[int]) -> str:
    ends = sorted({totals[0], totals[-1]})
    return _(_TOTALS[kind], totals="–".join(map(str, ends)))
