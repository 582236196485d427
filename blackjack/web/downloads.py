"""Files for the browser to save."""

from collections.abc import Iterable

from flask import Response, request

from blackjack.records.spreadsheet import Row, csv_lines


def download(filename: str, lines: Iterable[str], mimetype: str) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={filename}"}
    return Response(lines, mimetype=mimetype, headers=headers)


def spreadsheet(filename: str, rows: Iterable[Row]) -> Response:
    """The address chooses the separators, so that it gives the same file in every language."""
    lines = csv_lines(rows, decimal_comma=request.args.get("decimal") == "comma")
    return download(filename, lines, "text/csv")
