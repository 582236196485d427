"""Finding a chart's rows and columns among the lines of a CSV file."""

import csv
from unicodedata import normalize

from blackjack.casino.errors import BadInput, quoted
from blackjack.games.blackjack.charts import spelling
from blackjack.games.blackjack.charts.fixed import fits
from blackjack.games.blackjack.odds.grids import UPCARDS, card_label
from blackjack.games.blackjack.odds.kinds import Kind, Row
from blackjack.games.blackjack.odds.notation import BUST_OR_CARDS
from blackjack.language import _

Fields = list[str]
Header = dict[int, int]  # The upcard, by the place of its column.

_HALF = len(UPCARDS) // 2


class Sheet:
    """What a file says, before anything that it leaves out is filled in."""

    def __init__(self, text: str) -> None:
        self.rows: dict[Row, dict[int, str]] = {}  # The code, by hand and upcard.
        self.notes: list[int] = []  # The numbers of the lines that are no part of the chart.
        self.lacks_fallback = False

        lines, self._header = _lines_and_header(text)
        self._kind = Kind.HARD
        for number, fields in enumerate(lines, 1):
            try:
                if any(fields) and not self._read(fields):
                    self.notes.append(number)
            except BadInput as cause:
                raise BadInput(_("Row %(row)s: %(cause)s", row=number, cause=cause)) from None

    def _read(self, fields: Fields) -> bool:
        """Whether the line is part of the chart."""
        heading = next(filter(None, map(spelling.heading, fields)), None)
        if header := _header(fields):
            if missing := [card_label(up) for up in UPCARDS if up not in header.values()]:
                cards = ", ".join(missing)
                raise BadInput(
                    _(
                        "The dealer's cards go across, and there is no column for %(cards)s.",
                        cards=cards,
                    )
                )
            self._header, self._kind = header, heading or self._kind
            return True

        cells = [(up, "".join(fields[place : place + 1])) for place, up in self._header.items()]
        beside = [text for place, text in enumerate(fields) if text and place not in self._header]
        label, *others = beside or [""]
        if rows := spelling.hands(label, self._kind):
            for row in rows:
                self._add(row, label, cells, others)
            return True
        # Anything that could be a row is refused rather than lost.
        filled = [text for _up, text in cells if text]
        if len(filled) > _HALF or any(map(spelling.code, filled)):
            raise BadInput(
                _("%(text)s is not a hand, such as hard 16, A7 or pair 8.", text=quoted(label))
            )
        self._kind = heading or self._kind
        return bool(heading)

    def _add(self, row: Row, label: str, cells: list[tuple[int, str]], others: Fields) -> None:
        for text in others:
            if spelling.code(text) or spelling.heading(text):
                raise BadInput(_("%(text)s stands under no dealer's card.", text=quoted(text)))
        codes = self.rows.setdefault(row, {})
        for up, text in cells:
            code = _code(text, row, up)
            if codes.setdefault(up, code) != code:
                raise BadInput(
                    _(
                        "%(hand)s has two different moves against %(up)s.",
                        hand=quoted(label),
                        up=card_label(up),
                    )
                )
            self.lacks_fallback |= spelling.lacks_fallback(text)
        if label == "22" and (Kind.HARD, 21) in self.rows and set(codes.values()) == {"S"}:
            raise BadInput(_(BUST_OR_CARDS, total=22, cards="2 2"))


def _code(text: str, row: Row, up: int) -> str:
    if not text:
        raise BadInput(_("The move against %(up)s is missing.", up=card_label(up)))
    code = spelling.code(text)
    if not code:
        raise BadInput(
            _("%(text)s is not a move. Use H, S, P, D, Ds, Rh, Rs or Rp.", text=quoted(text))
        )
    if not fits(code, row[0]):
        raise BadInput(_("Only a pair can be split. Name one as pair 8, or as 88."))
    return code


def _lines_and_header(text: str) -> tuple[list[Fields], Header]:
    """The separator is the one that makes a header of some line."""
    for separator in ",;\t":
        # Line by line, so that a stray quotation mark cannot swallow the rows below it.
        lines = [_fields(line, separator) for line in text.splitlines()]
        if header := next(filter(None, map(_header, lines)), None):
            return lines, header
    raise BadInput(
        _("No row names the dealer's cards, 2 to A. Save the chart with such a row, as UTF-8 CSV.")
    )


def _fields(line: str, separator: str) -> Fields:
    [fields] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [" ".join(normalize("NFKC", field).split()).removesuffix(".") for field in fields]


def _header(fields: Fields) -> Header:
    """Empty, unless the line names most of the dealer's cards."""
    header = {place: up for place, text in enumerate(fields) if (up := spelling.upcard(text))}
    return header if len(set(header.values())) > _HALF else {}
