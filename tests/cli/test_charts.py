"""Chart files at the command line."""

from pathlib import Path

import pytest

from tests.cli.test_commands import ROOT, answer, complaint, run

DEALER = (ROOT / "tests" / "cases" / "charts" / "dealer.csv").read_text()


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("short.csv").write_text(DEALER.replace("hard 5" + ",H" * 10, ""))
    Path("bad.csv").write_text(DEALER.replace("hard 6,H", "hard 6,X"))


def test_the_best_chart_is_written_as_a_file_whose_price_is_the_best():
    written = run("odds", "blackjack", "--csv").stdout
    lines = written.splitlines()
    assert (len(lines), lines[0]) == (35, "hand,2,3,4,5,6,7,8,9,10,A")
    Path("mine.csv").write_text(written.replace("pair A,P", "pair A,S"))
    priced = answer("odds", "blackjack", "--strategy", "mine.csv")
    cost = pytest.approx(priced["best_ev"] - priced["ev"])
    assert priced["cells"] == [{"cell": "pairs-A-2", "played": "S", "best": "P", "cost": cost}]


def test_a_price_says_what_was_assumed_and_names_the_costliest_cells():
    shown = run("odds", "blackjack", "--strategy", "short.csv").stdout
    assert "Hard 5 had no row, and will hit." in shown
    assert "this chart returns -5.676 bets, and the best chart -0.406." in shown
    assert "Hard 16 against 6" in shown


def test_a_chart_file_plays_as_the_bot_that_it_describes():
    strategies = ("--strategy", "short.csv", "--strategy", "dealer")
    played = run("simulate", "blackjack", *strategies, "--rounds", "500", "--jobs", "1")
    chart, bot = (line.split() for line in played.stdout.splitlines() if " 500 " in line)
    assert chart == ["short.csv", *bot[1:]]
    assert played.stderr == "short.csv: Hard 5 had no row, and will hit.\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds blackjack --strategy bad.csv", "Row 3: 'X' is not a move."),
        ("simulate blackjack --strategy bad.csv", "'bad.csv' could not be read. Row 3:"),
        ("odds blackjack --strategy none.csv", "No such file"),
        ("simulate blackjack --strategy none.csv", "There is no file 'none.csv'."),
        ("odds dice21 --csv", "Dice 21 has no chart files."),
        ("simulate dice21 --strategy short.csv", "Dice 21 has no chart files."),
        ("odds blackjack --csv --json", "goes only with --rule"),
        ("odds blackjack --strategy short.csv --up 6", "takes no --up"),
    ],
)
def test_a_chart_that_cannot_be_used_is_refused_in_one_line(command, cause):
    assert cause in complaint(run(*command.split()))
