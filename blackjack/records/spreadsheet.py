"""Rounds and results as CSV that a spreadsheet opens without running or misreading anything."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from blackjack.records.shapes import ExportLine, Json

Row = Iterable[object]

_BOM = "\ufeff"  # Without it, Excel takes UTF-8 for the local code page.


def _verbatim(text: str | None) -> str:
    """In brackets, `6 6 5` is no date, `12e4` no number and `=A1` no formula."""
    return f"[{text}]" if text else ""


def _totals(totals: list[int]) -> int | str:
    return totals[0] if len(totals) == 1 else _verbatim(" ".join(map(str, totals)))


def _rules(rules: Json) -> str:
    """As `--rule` takes them. Behind its key, `3:2` is no time and `9-11` no date."""
    return " ".join(f"{key}={value}".lower() for key, value in rules.items())


def _phrases(phrases: list[str]) -> str:
    """A JSON list. Where spreadsheets split at semicolons, a bare one could begin a formula."""
    return json.dumps(phrases, ensure_ascii=False).replace(";", r"\u003b")


_COLUMNS: dict[str, Callable[[ExportLine], object]] = {
    "round": lambda line: line["round"],
    "time_utc": lambda line: line["at"].replace("T", " ").removesuffix("Z"),
    "game": lambda line: line["game"],
    "result": lambda line: line["result"],
    "chips": lambda line: line.get("chips"),
    "bet": lambda line: line.get("bet"),
    "net": lambda line: line.get("net"),
    "totals": lambda line: _totals(line["totals"]),
    "dealer": lambda line: line["dealer"],
    "outcomes": lambda line: " ".join(line["outcomes"]),
    "actions": lambda line: " ".join(line["actions"]),
    "draws": lambda line: _verbatim(line["draws"]),
    "rules": lambda line: _rules(line["rules"]),
    "table": lambda line: _verbatim(line["table"]),
    "table_round": lambda line: line["table_round"],
    "seat": lambda line: line["seat"],
    "commitment": lambda line: _verbatim(line["proof"]["commitment"]),
    "seed": lambda line: _verbatim(line["proof"]["seed"]),
    "phrases": lambda line: _phrases(line["proof"]["phrases"]),
    "start": lambda line: line["proof"]["start"],
}


def history_rows(lines: Iterable[ExportLine]) -> Iterator[Row]:
    """The header, then a row for each exported round."""
    yield _COLUMNS
    for line in lines:
        yield [cell(line) for cell in _COLUMNS.values()]


class ResultRow(NamedTuple):
    """An entry in a match. What is None is not told until the entry is finished."""

    rank: int
    name: str
    machine: bool
    rounds: int
    cost: float | None
    seconds: float | None
    decisions: int | None
    misses: int | None
    net: float | None


def result_rows(results: Iterable[ResultRow]) -> list[Row]:
    return [ResultRow._fields, *(row._replace(name=name_cell(row.name)) for row in results)]


def name_cell(name: str) -> str:
    """As it is, if it is only words. Some spreadsheets would begin a new cell at a semicolon."""
    words = re.fullmatch(r"[^\W\d_]+([ .'’-]+[^\W\d_]+)*\.?", name)
    plain = words and name.casefold() not in ("true", "false")
    return name if plain else _verbatim(name.replace(";", "\N{FULLWIDTH SEMICOLON}"))


def csv_lines(rows: Iterable[Row], *, decimal_comma: bool = False) -> Iterator[str]:
    """Where decimals have a comma, spreadsheets split cells at semicolons."""
    for number, row in enumerate(rows):
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if decimal_comma else ",")
        writer.writerow(map(_with_decimal_comma, row) if decimal_comma else row)
        yield text.getvalue() if number else _BOM + text.getvalue()


def _with_decimal_comma(cell: object) -> object:
    if isinstance(cell, str):  # Opened where commas split cells, `a,=1` would begin a formula.
        return re.sub(",(?! )", "\N{FULLWIDTH COMMA}", cell)
    return str(cell).replace(".", ",") if isinstance(cell, float) else cell
