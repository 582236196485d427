"""Files for the browser to save."""

from collections.abc import Iterable, Iterator

from flask import Response, request

from blackjack.records.spreadsheet import Row, csv_lines
from blackjack.web.hosting.single_file import in_single_file


def download(filename: str, lines: Iterator[str], mimetype: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={filename}"}
    return Response(_giving_way(lines), mimetype=mimetype, headers=headers)


def spreadsheet(filename: str, rows: Iterable[Row]) -> Response:
    """The address chooses the separators, so that it gives the same file in every language."""
    lines = csv_lines(rows, decimal_comma=request.args.get("decimal") == "comma")
    return download(filename, lines, "text/csv")


def _giving_way(lines: Iterator[str]) -> Iterator[str]:
    """A move gets in between any two lines."""
    while True:
        with in_single_file():
            line = next(lines, None)
        if line is None:
            return
        yield line
