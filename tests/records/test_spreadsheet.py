"""Guards the CSV: it holds the rounds, and a spreadsheet neither runs nor misreads a cell."""

import csv
import itertools
import json
import re

import pytest

from blackjack.records.spreadsheet import csv_lines, history_rows
from tests.records.exports import export

NUMBER = re.compile(r"-?\d+(\.\d+)?")


def rows_of(lines):
    header, *rows = csv_lines(history_rows(lines))
    return list(csv.DictReader([header.removeprefix("\ufeff"), *rows]))


def test_an_empty_history_is_a_marked_header():
    # Without the byte order mark, Excel garbles every phrase that is not ASCII.
    (header,) = csv_lines(history_rows([]))
    assert header.startswith("\ufeffround,time_utc,game,")


def test_amounts_stay_numbers():
    # The usual guard against formulas puts a quote before -2.5, and the column no longer sums.
    (line,) = export("blackjack", 1)
    (row,) = rows_of([line | {"net": -2.5, "totals": [16]}])
    assert [row[key] for key in ("chips", "bet", "net", "totals")] == ["1000", "5", "-2.5", "16"]


def test_what_a_round_lacks_is_an_empty_cell():
    # Dice have no stakes, and a shoe in play no seed.
    dice, cards = rows_of(export("dice21", 1) + export("blackjack", 1, close=False))
    assert [dice["chips"], dice["bet"], dice["net"], dice["rules"], cards["seed"]] == [""] * 5


def test_text_cannot_be_taken_for_a_date_time_or_number():
    # Spreadsheets turn 3:2 into a time, 9-11 into a date and 12e4 into 120000.
    lines = export("dice21", 5) + export("blackjack", 5, table_id="12e4", double="9-11")
    rows = rows_of([*lines, lines[-1] | {"totals": [12, 12]}])
    assert "payout=3:2 double=9-11 das=true" in rows[-1]["rules"]
    assert (rows[-1]["table"], rows[-1]["totals"]) == ("[12e4]", "[12 12]")
    for row in rows:
        assert row.pop("time_utc") == "2025-06-15 15:06:40"
        assert all(NUMBER.fullmatch(cell) or re.match(r"$|[a-z\[]", cell) for cell in row.values())


@pytest.mark.parametrize(
    "phrase", ["=1+1", "+1", "-1", "@A1", '",=1', "a;=1", "a\t=1", "\n=1", "å"]
)
def test_a_phrase_is_kept_whole_and_starts_no_formula(phrase):
    # Others at a shared table write phrases too, and many countries split cells at semicolons.
    lines = export("blackjack", 1, phrase=phrase)
    (row,) = rows_of(lines)
    assert json.loads(row["phrases"]) == [phrase]
    for delimiter in ",;\t":
        _, cells = csv.reader(csv_lines(history_rows(lines)), delimiter=delimiter)
        assert all(NUMBER.fullmatch(cell) or not cell.startswith(tuple("=+-@")) for cell in cells)


def test_rows_are_streamed():
    # A long history must not be held in memory.
    endless = itertools.cycle(export("dice21", 1))
    assert len(list(itertools.islice(csv_lines(history_rows(endless)), 3))) == 3


def test_with_decimal_commas_semicolons_part_the_cells_and_no_comma_begins_a_formula():
    lines = csv_lines([["name", "net"], ["St. Clair", -2.5], ["[a,=1]", None]], decimal_comma=True)
    assert list(lines) == ["\ufeffname;net\r\n", "St. Clair;-2,5\r\n", "[a\uff0c=1];\r\n"]
