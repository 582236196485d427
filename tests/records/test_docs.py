"""Guards docs/fairness.md, docs/formats.md and docs/check_draws.py against the casino itself."""

import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack.casino.seed import Seed
from blackjack.games import GAMES
from blackjack.records.script import replay
from blackjack.records.spreadsheet import csv_lines, history_rows
from blackjack.records.verify import check
from tests.records.exports import as_file, export

DOCS = Path(__file__).parents[2] / "docs"
FORMATS = (DOCS / "formats.md").read_text("utf-8")
VECTORS = (DOCS / "fairness.md").read_text("utf-8").split("## Test vectors")[1].split("\n## ")[0]
SECRET, COMMITMENT = re.findall("[0-9a-f]{64}", VECTORS)
ROWS = [re.findall("`(.*?)`", row) for row in VECTORS.splitlines() if row.startswith("| `")]


def drawn(name, phrases, count, start=0, **rules):
    game = GAMES[name]
    chance = game.chance(game.rules.changed(rules), Seed(SECRET, phrases))
    chance.skip(start)
    chance.start_round()
    return " ".join(chance.draw() for _ in range(count))


def check_draws(saved, tmp_path):
    """Isolated and without site packages, so that it can import only the standard library."""
    path = tmp_path / "history.jsonl"
    path.write_bytes(saved)
    command = [sys.executable, "-I", "-S", DOCS / "check_draws.py", path]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_the_test_vectors_are_what_the_casino_draws():
    # If the procedure ever changed, every history already exported would fail.
    assert (Seed(SECRET).commitment, len(ROWS)) == (COMMITMENT, 4)
    for listed, words, rolls, one_deck, six_decks in ROWS:
        phrases = json.loads(listed)
        seed = Seed(SECRET, phrases)
        assert " ".join(str(seed.below(2**16)) for _ in range(4)) == words
        assert drawn("dice21", phrases, 6) == rolls
        assert drawn("blackjack", phrases, 6, decks=1) == one_deck
        assert drawn("blackjack", phrases, 6, decks=6) == six_decks
    assert f"`{drawn('blackjack', ['lucky'], 10, start=46, decks=1)}`" in VECTORS


def test_the_standalone_script_agrees_with_the_casino(tmp_path):
    # It shares no code, so it shows that the page is enough, dry shoes included.
    lines = [
        *export("dice21", 10, phrase="tur på er 🎲"),
        *export("blackjack", 60),
        *export("blackjack", 20, bots=6, decks=1, penetration=0.9),
        *export("blackjack", 2, close=False),
    ]
    saved = as_file(lines).read().decode().replace("\n", "\r\n\r\n").encode("utf-16")
    assert check_draws(saved, tmp_path) == (0, "90 checked, 2 waiting for a seed.\n")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"draws": "', b'"draws": "1 ', "Round 1 (line 1): the seed gives"),
        (b"secret 1", b"secret 9", "Round 2 (line 2): the seed does not match"),
        (b"}\n", b"\n", "Line 1 is not a round"),
    ],
)
def test_the_standalone_script_fails_a_changed_file(old, new, message, tmp_path):
    # A checker that passed everything would be worse than none.
    status, output = check_draws(as_file(export("dice21", 2)).read().replace(old, new), tmp_path)
    assert status == 1
    assert output.startswith(message)


def test_the_example_scripts_give_the_answers_shown():
    # They are the first thing that a reader tries.
    scripts, answers = re.findall(r"```jsonl\n(.*?)```", FORMATS, re.DOTALL)
    assert list(replay(io.BytesIO(scripts.encode()))) == list(map(json.loads, answers.splitlines()))


def test_the_example_round_verifies_and_has_the_keys_of_a_real_one():
    # People write their own tools from it.
    (shown,) = map(json.loads, re.findall(r"```json\n(.*?)```", FORMATS, re.DOTALL))
    (real,) = export("blackjack", 1)
    assert check(shown)
    assert (shown.keys(), shown["proof"].keys()) == (real.keys(), real["proof"].keys())


def test_the_spreadsheets_columns_are_listed_in_order():
    # Formulas refer to columns by their place.
    cells = re.findall(r"^\| (`.*?) \|", FORMATS.split("## Spreadsheet")[1], re.MULTILINE)
    (header,) = csv_lines(history_rows([]))
    assert re.findall(r"\w+", " ".join(cells)) == re.findall(r"\w+", header)
