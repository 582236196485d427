"""Files for the browser to save."""

from collections.abc import Iterable, Iterator
from itertools import islice

from flask import Response, request

from blackjack.records.spreadsheet import Row, csv_lines
from blackjack.web.hosting.single_file import in_single_file

_LINES_AT_ONCE = 10


def download(filename: str, lines: Iterator[str], mimetype: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={filename}"}
    return Response(_in_pieces(lines), mimetype=mimetype, headers=headers)


def spreadsheet(filename: str, rows: Iterable[Row]) -> Response:
    """The address chooses the separators, so that it gives the same file in every language."""
    lines = csv_lines(rows, decimal_comma=request.args.get("decimal") == "comma")
    return download(filename, lines, "text/csv")


def _in_pieces(lines: Iterator[str]) -> Iterator[str]:
    """A move gets in between any two."""
    while True:
        with in_single_file():
            piece = "".join(islice(lines, _LINES_AT_ONCE))
        if not piece:
            return
        yield piece
