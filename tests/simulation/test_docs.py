"""The examples in docs/bots.md run, and its tables name what is really there."""

import inspect
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack import Hand, Result, View, simulate
from blackjack.games import GAMES

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/bots.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_example_bot_beats_copying_the_dealer(tmp_path):
    # It is the first thing that a reader will try, and it is saved and run as the page says.
    *bot, script = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "mine.py").write_text("\n\n".join(bot), encoding="utf-8")
    (tmp_path / "compare.py").write_text(script, encoding="utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    command = [sys.executable, "compare.py"]
    output = subprocess.check_output(command, cwd=tmp_path, env=environment, encoding="utf-8")
    returns = dict(re.findall(r"(\w+): (\S+) ±", output))
    assert float(returns["steady"]) > float(returns["dealer"])


def test_the_page_names_every_bot_field_and_argument():
    # It is the only reference that a bot's author has.
    bots = [name for game in GAMES.values() for name in game.bots]
    fields = [*View._fields, *Hand._fields, *Result._fields]
    names = [*bots, *fields, *inspect.signature(simulate).parameters]
    assert [name for name in names if f"`{name}`" not in PAGE] == []
