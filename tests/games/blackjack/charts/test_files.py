"""A chart file is read as it was meant, or refused with the row and the cause."""

import re
from io import BytesIO

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.charts.files import MAX_BYTES, MAX_ROWS, chart_rows, read_chart
from blackjack.records.spreadsheet import csv_lines

SMALL = """\
hand,2,3,4,5,6,7,8,9,10,A
hard 11,D,D,D,D,D,D,D,D,D,H
hard 12,H,H,S,S,S,H,H,H,Rh,Rs
soft 18,S,Ds,Ds,Ds,Ds,S,S,H,H,H
pair 8,P,P,P,P,P,P,P,P,P,Rp
pair A,P,P,P,P,P,P,P,P,P,H
"""
LINES = SMALL.splitlines()


def read(text):
    return read_chart(BytesIO(text.encode()))


def respelled(**words):
    return re.sub(r"(?<=,)\w+", lambda found: words.get(found[0], found[0]), SMALL)


def each_line(change):
    return "\n".join(",".join(change(line.split(","))) for line in LINES)


def test_what_a_file_leaves_out_is_filled_in_and_said():
    chart, assumed = read(SMALL)
    cells = "hard-12-A hard-10-6 hard-13-T soft-17-2 soft-19-T pairs-6-A pairs-2-5 pairs-9-A"
    assert [chart[cell] for cell in cells.split()] == ["Rs", "H", "S", "H", "S", "Rs", "H", "S"]
    assert assumed == [
        "Hard 5–10 had no row, and will hit.",
        "Hard 13–20 had no row, and will stand.",
        "Soft 13–17 had no row, and will hit.",
        "Soft 19–20 had no row, and will stand.",
        "Pairs with no row are played as their totals: 2, 3, 4, 5, 6, 7, 9, 10.",
    ]


@pytest.mark.parametrize("decimal_comma", [False, True])
def test_what_we_write_reads_back_with_nothing_assumed(decimal_comma):
    chart = read(SMALL).chart
    lines = list(csv_lines(chart_rows(chart), decimal_comma=decimal_comma))
    assert len(lines) == 35
    assert read("".join(lines)) == (chart, [])


PLAIN = {
    "semicolons, a BOM and bare CR": "\ufeff" + SMALL.replace(",", ";").replace("\n", "\r"),
    "tabs and capitals": SMALL.replace(",", "\t").upper(),
    "spaces and empty rows": SMALL.replace(",", " , ").replace("\n", "\r\n,,\r\n\r\n"),
    "a title and a note": f'"My chart; 6 decks\n{SMALL}Soft 17 stands, no peek, 3:2',
    "rows backwards": "\n".join(reversed(LINES)),
    "columns backwards": each_line(reversed),
    "a margin and remarks": each_line(lambda fields: ["", *fields, "why"]),
    "T and 11": SMALL.replace("10,A", "T,11"),
    "named cards": SMALL.replace("2,3,4", "Two,Three,Four").replace("10,A", "Ten,Ace"),
    "a king too": each_line(lambda fields: [*fields, fields[9].replace("10", "K")]),
    "bare hands": SMALL.replace("hard ", "").replace("soft 18", "A7").replace("pair 8", "88"),
    "cards apart": SMALL.replace("soft 18", '"A, 7"').replace("pair 8", "8-8"),
    "a wide comma": SMALL.replace("soft 18", "A\N{FULLWIDTH COMMA}7"),
    "aces as elevens": SMALL.replace("pair A", "1111"),
    "words": respelled(H="Hit", S="stay", P="SP", D="double", Ds="double down/stand", Rh="Sur."),
    "a split that heads no section": "\n".join(
        reversed(respelled(P="split").replace("hard ", "").splitlines())
    ),
    "second choices": respelled(D="Dh", Ds="D/S", Rs="surrender or stand", Rp="R/P"),
    "sections": SMALL.replace("soft ", "Soft totals\n")
    .replace("pair 8", LINES[0].replace("hand", "Pairs") + "\n8")
    .replace("pair ", ""),
}


@pytest.mark.parametrize("text", PLAIN.values(), ids=PLAIN)
def test_a_plain_way_to_write_a_chart_gives_the_same_chart(text):
    assert read(text).chart == read(SMALL).chart


@pytest.mark.parametrize(
    ("label", "kind", "totals"),
    [
        ("5-8", "hard", range(5, 9)),
        ("Hard 13 \N{EN DASH} 16", "hard", range(13, 17)),
        ("10 to 11", "hard", range(10, 12)),
        ("17+", "hard", range(17, 21)),
        ("8 or less", "hard", range(4, 9)),
        ("A2-A3", "soft", range(13, 15)),
        ("soft 19 or more", "soft", range(19, 21)),
    ],
)
def test_a_range_stands_for_each_of_its_totals(label, kind, totals):
    others = [line for line in LINES if not line.startswith(kind)]

    def chart(*labels):
        return read("\n".join([*others, *(each + ",Ds" * 10 for each in labels)])).chart

    assert chart(label) == chart(*(f"{kind} {total}" for total in totals))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"Mine\n{SMALL}The end", "titles or notes: 1, 8."),
        (respelled(Rh="surrender"), "names no second choice hits"),
        (SMALL.replace("soft 18", "A10"), "Soft 21 stands, whatever its row says."),
        (SMALL.replace("soft 18", "soft 12"), "Soft 12 is a pair, and hits whenever"),
    ],
)
def test_what_is_passed_over_is_said(text, said):
    assert said in read(text).assumed[-1]


REFUSED = {
    "Row 3: 22 could be a bust total": "\n".join([LINES[0], "21" + ",S" * 10, "22" + ",S" * 10]),
    "No row names the dealer's cards": "\n".join(LINES[1:]),
    "Row 1: The dealer's cards go across, and there is no column for A.": SMALL.replace(
        "10,A", "10,1"
    ),
    "Row 2: '' is not a hand": each_line(lambda fields: fields[1:]),
    "Row 2: '9-2' is not a hand": SMALL.replace("hard 11", "9-2"),
    "Row 2: '11-A7' is not a hand": SMALL.replace("hard 11", "11-A7"),
    "Row 3: 'hard 12' has two different moves against 2.": SMALL.replace("hard 11", "11+"),
    "Row 5: 'pair 2-3' is not a hand": SMALL.replace("pair 8", "pair 2-3"),
    "Row 3: 'X' is not a move": respelled(Rh="X"),
    "Row 3: The move against A is missing.": SMALL.replace(",Rs", ""),
    "Row 3: 'Rs' stands under no dealer's card.": SMALL.replace("hard 12,", "hard 12,H,"),
    "Row 5: Only a pair can be split.": SMALL.replace("pair 8", "13"),
    "Row 5: 'pair 16' is not a hand": SMALL.replace("pair 8", "pair 16"),
    "Row 5: 'P/H' is not a move": respelled(Rp="P/H"),
    "Row 6: '88' has two different moves against A.": SMALL.replace("pair A", "88"),
    "Row 2: 'hard 11' has two different moves against 10.": each_line(
        lambda fields: [*fields, fields[10].replace("A", "J")]
    ),
    "Row 7: 'give up 16' is not a hand": SMALL + "give up 16,,,,,,,,R,R,R",
    "Row 7: 'twos' is not a hand": SMALL + "twos" + ",Y" * 10,
    "Hard 12 is missing, which leaves a gap": SMALL.replace("hard 12", "hard 13"),
    "both hard and soft hands": "\n".join(LINES[:3]),
    "2,000 rows at most": SMALL + "\n" * MAX_ROWS,
    "100,000 bytes at most": SMALL.ljust(MAX_BYTES + 1),
}


@pytest.mark.parametrize(("cause", "text"), REFUSED.items(), ids=REFUSED)
def test_what_is_not_plain_is_refused_with_the_cause(cause, text):
    with pytest.raises(BadInput, match=re.escape(cause)):
        read(text)


@pytest.mark.parametrize("data", [b"", bytes(range(256)), SMALL.encode("utf-16")])
def test_a_file_that_is_not_utf_8_csv_is_refused(data):
    with pytest.raises(BadInput, match="as UTF-8 CSV"):
        read_chart(BytesIO(data))
