"""Guards what people made with version 1.0: its example bot and an export. Never edit those."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.server import Server
from blackjack.games import GAMES
from blackjack.records.script import replay
from blackjack.records.verify import verify

HERE = Path(__file__).parent
EXPORT = HERE / "history-1.0.jsonl"


def test_its_export_verifies_and_replays():
    # It names none of the later rules.
    lines = [json.loads(line) for line in EXPORT.read_text("utf-8").splitlines()]
    with EXPORT.open("rb") as first, EXPORT.open("rb") as second:
        assert verify(first) == (len(lines), 0)
        assert [answer["net"] for answer in replay(second)] == [line["net"] for line in lines]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_its_bot_plays(tmp_path, game):
    # It ends with an error on any answer that it does not understand.
    with Server(tmp_path) as server:
        link = f"http://127.0.0.1:{server.port}/{game}"
        command = [sys.executable, "-I", "-S", HERE / "bot-1.0.txt", link, "5"]
        played = subprocess.run(
            command, env=os.environ | {"no_proxy": "*"}, capture_output=True, timeout=60
        )
    assert (played.returncode, played.stdout[:10]) == (0, b"Playing at")
