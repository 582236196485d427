"""Guards the commands: their output, their one-line errors, and how real processes end."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest
from click.testing import CliRunner

from blackjack.cli import main
from tests.records.exports import as_file, export

ROOT = Path(__file__).parents[2]
ROUNDS = ROOT / "tests" / "cases" / "rounds.jsonl"
BLACKJACK = ("-m", "blackjack")

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX signals and pipes.")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """The data folder, which does not exist yet."""
    monkeypatch.setenv("BLACKJACK_INSTANCE", str(tmp_path / "data"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    for name in ("BLACKJACK_DATABASE_URL", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"


def run(*arguments, typed=None, **env):
    return CliRunner(env=env).invoke(main, arguments, typed, catch_exceptions=False)


def answer(*arguments, **env):
    result = run(*arguments, "--json", **env)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def complaint(result):
    assert result.exit_code
    [line] = result.stderr.splitlines()
    assert line.isprintable()
    return line


@contextmanager
def started(*arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, *arguments], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def read_until(stream, ending):
    seen = b""
    while not seen.endswith(ending):
        byte = stream.read(1)
        assert byte, seen
        seen += byte
    return seen.decode()


def test_the_commands_and_their_options_are_these_and_are_documented():
    # Whatever is released has to be kept.
    options = {
        name: " ".join(option.opts[0] for option in command.params)
        for name, command in main.commands.items()
    }
    assert options == {
        "serve": "--host --port --workers",
        "backup": "file",
        "move-database": "",
        "players": "--json",
        "play": "game_name --name --rule --coach --lang",
        "highscore": "--json",
        "replay": "file",
        "verify": "file",
        "odds": "game_name --hand --up --seen --total --strategy --csv --rule --json",
        "simulate": "game_name --strategy --ramp --rounds --seed --jobs --rule --json",
        "count": "--ramp --spread --bankroll --rule --json",
    }
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    for name, flags in options.items():
        assert f"`{name}" in manual
        assert all(flag in manual for flag in re.findall(r"--\w+", flags))


def test_the_version_and_the_help_work_in_a_checkout():
    # A checkout that is not installed has no package metadata.
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("--version").stdout == f"Baize {version}\n"
    assert run().stdout == run("--help").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal", "No such command"),
        ("play", "Missing argument 'GAME'. Choose dice21 or blackjack."),
        ("odds --hand K,6", "Choose dice21 or blackjack"),
        ("simulate", "Choose dice21 or blackjack"),
        ("play poker", "Choose dice21 or blackjack"),
        ("play blackjack --rule decks", "KEY=VALUE"),
        ("play blackjack --rule decks=9", "The rule decks"),
        ("play dice21 --rule decks=2", "This game has none"),
        ("play dice21 --coach loud", "--coach"),
        ("serve --port 70000", "from 0 to 65,535"),
        ("replay no\x1b[2J\nfile", "No such file"),
        ("verify .", "FILE"),
        ("odds blackjack --hand T,6", "Give the dealer's upcard too"),
        ("odds blackjack --up 6", "Give your cards"),
        ("play blackjack --lang sv --rule decks=9", "Regeln decks"),
        ("odds blackjack --hand T 6 --up 9", "(6). Put quotes around"),
        ("odds dice21 --hand T,6", "Dice 21 takes no --hand. Ask with --total."),
        ("odds blackjack --total 17", "Ask with --hand, --up"),
        ("odds dice21 --total 22", "from 0 to 21"),
        ("odds blackjack --hand T,6,K --up 5", "bust"),
        ("odds blackjack --hand A,A --up A --seen A,A --rule decks=1", "only 4"),
        ("simulate dice21 --rounds 0", "'0' is not a whole number from 1 to 10,000,000,000."),
        ("simulate dice21 --rounds 1,5", "not a whole number"),
        ("simulate dice21 --rounds 20.000", "not a whole number"),
        ("simulate dice21 --rounds 1.25e1", "not a whole number"),
        ("simulate dice21 --rounds 1e99", "not a whole number"),
        ("simulate dice21 --jobs 1000", "from 1 to 61"),
        ("simulate dice21 --strategy counter", "no strategy 'counter'"),
        ("backup copy", "does not exist yet"),
        ("players", "does not exist yet"),
        ("players delete 0", "does not exist yet"),
        ("move-database", "Set BLACKJACK_DATABASE_URL"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(data, arguments, cause):
    # Scripts read standard output, and people should not have to read a traceback.
    result = run(*arguments.split(" "))
    assert cause in complaint(result)
    assert not result.stdout
    assert not list(data.parent.iterdir())


def test_a_damaged_database_is_named_and_left_alone(data):
    # It may still be rescued.
    data.mkdir()
    (data / "blackjack.sqlite3").write_bytes(b"damaged" * 1000)
    assert "blackjack.sqlite3" in complaint(run("play", "dice21"))
    assert (data / "blackjack.sqlite3").read_bytes() == b"damaged" * 1000


def test_replay_gives_every_worked_round_its_answer():
    # Most of these rounds are faults that other blackjack games have had.
    expected = [json.loads(line)["expect"] for line in ROUNDS.read_text("utf-8").splitlines()]
    result = run("replay", str(ROUNDS))
    for line, expect in zip(result.stdout.splitlines(), expected, strict=True):
        assert expect.items() <= json.loads(line).items()


def test_replay_goes_on_after_a_refused_line_and_then_fails():
    # One bad line must neither hide the others nor pass unnoticed.
    good = '{"game": "dice21"}\n'
    assert run("replay", "-", typed=good).exit_code == 0
    result = run("replay", "-", typed=f"oops\n{good}")
    statuses = [json.loads(line)["status"] for line in result.stdout.splitlines()]
    assert (statuses, result.exit_code) == (["refused", "waiting"], 1)
    assert complaint(result) == "Lines refused: 1 of 2."


def test_verify_tells_checked_from_unrevealed_and_fails_on_a_wrong_round():
    # A round whose seed is still secret has proved nothing yet.
    history = export("dice21", 3)
    assert run("verify", "-", typed=as_file(history)).stdout.endswith("in full: 3.\n")
    unrevealed = run("verify", "-", typed=as_file(export("blackjack", 2, close=False)))
    assert unrevealed.stdout.endswith("revealed: 2.\n")
    history[1]["dealer"] += 1
    assert complaint(run("verify", "-", typed=as_file(history))).startswith("Round 2")


def test_odds_answers_for_the_hand_the_seen_cards_and_the_rules():
    # Each option must reach the computation.
    sixteen = ("odds", "blackjack", "--hand", "T 6", "--up", "T")
    plain = answer(*sixteen)
    assert plain["best"] == "hit"
    assert plain["ev"] == pytest.approx({"stand": -0.54, "hit": -0.53, "double": -1.07}, abs=0.01)
    assert answer(*sixteen, "--seen", "5 5 5 4 4")["best"] == "stand"
    assert answer(*sixteen, "--rule", "surrender=yes")["best"] == "surrender"
    assert run("odds", "dice21", "--total", "0").stdout.startswith("Best: roll.")


def test_odds_without_a_question_gives_the_chart():
    # The same figure for programs and for people.
    assert answer("odds", "blackjack") == {"ev": pytest.approx(-0.004028702, abs=1e-6)}
    chart = run("odds", "blackjack").stdout
    assert re.search(r"A,A( +P){10}", chart)
    assert "House edge 0.40%" in chart


def test_simulate_compares_strategies_and_a_seed_repeats_it():
    # With no progress bar in a pipe.
    command = ("simulate", "dice21", "--rounds", "300", "--seed", "1")
    command += ("--strategy", "basic", "--strategy", "random")
    results = answer(*command)["results"]
    assert [(each["strategy"], each["rounds"]) for each in results] == [
        ("basic", 300),
        ("random", 300),
    ]
    table = run(*command).stdout
    for each in results:
        assert re.search(
            r"{strategy} .*{stderr:.4f} +{wins} +{losses} +{draws}".format(**each), table
        )


@pytest.mark.parametrize("typed", ["1,200", "1 200", "1\u202f200", "1_200", "1.2e3", " 12E2 "])
def test_a_count_is_read_as_people_write_it(typed):
    # The manual and the results print counts with commas.
    assert answer("simulate", "dice21", "--rounds", typed)["results"][0]["rounds"] == 1200


def test_one_round_has_no_standard_error():
    # A zero would claim that the return is exact.
    command = ("simulate", "dice21", "--rounds", "1")
    assert answer(*command)["results"][0]["stderr"] is None
    assert re.search(r"basic +1 +\S+ +n/a ", run(*command).stdout)


def test_simulate_uses_every_core_unless_told_otherwise(monkeypatch):
    # From Python the default is one job, and the command must not inherit that.
    asked = []

    def play_batches(simulator, jobs):
        asked.append(jobs)
        yield simulator.play(0)

    monkeypatch.setattr(os, "sched_getaffinity", lambda _process: range(5), raising=False)
    monkeypatch.setattr("blackjack.simulation.play_batches", play_batches)
    answer("simulate", "dice21", "--rounds", "1")
    answer("simulate", "dice21", "--rounds", "1", "--jobs", "2")
    assert asked == [5, 2]


@pytest.mark.parametrize(("rounds_before", "kept"), [(0, []), (5000, [5000])])
def test_an_interrupted_simulation_prints_what_there_is(rounds_before, kept):
    # A long run is not lost, and is not mistaken for a whole one.
    Path("tired.py").write_text(
        "import itertools, signal\n"
        "rounds = itertools.count()\n"
        "def play(view):\n"
        f"    if next(rounds) == {rounds_before}:\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "    return 'stay'\n"
    )
    result = run("simulate", "dice21", "--strategy", "tired.py:play", "--jobs", "1", "--json")
    assert [each["rounds"] for each in json.loads(result.stdout)["results"]] == kept
    assert complaint(result) == f"Interrupted after {rounds_before:,} of 100,000 rounds."


def test_a_backup_restores_and_overwrites_nothing(data):
    # An older backup may be the only good one.
    run("play", "dice21", typed="s\n")
    Path("restored").mkdir()
    assert run("backup", "restored/blackjack.sqlite3").exit_code == 0
    assert answer("highscore", BLACKJACK_INSTANCE="restored") == answer("highscore")
    assert "exists" in complaint(run("backup", "restored/blackjack.sqlite3"))


def test_a_backup_creates_no_database_at_a_mistyped_url():
    # An empty copy would pass for a backup.
    result = run("backup", "copy", BLACKJACK_DATABASE_URL="sqlite:///typo.sqlite3")
    assert "does not exist yet" in complaint(result)
    assert not list(Path().iterdir())


def test_move_database_fills_an_empty_target_and_leaves_the_file(data):
    # The file is the way back.
    target = {"BLACKJACK_DATABASE_URL": "sqlite:///target.sqlite3"}
    assert "does not exist yet" in complaint(run("move-database", **target))
    assert not list(Path().iterdir())
    run("play", "dice21", typed="s\n")
    before = (data / "blackjack.sqlite3").read_bytes()
    assert run("move-database", **target).exit_code == 0
    assert (data / "blackjack.sqlite3").read_bytes() == before
    assert answer("highscore", **target) == answer("highscore")
    assert "already has players" in complaint(run("move-database", **target))


def test_commands_that_store_nothing_load_no_heavy_library(data):
    # They are run in loops, and where there is no data folder.
    program = """
import sys
from click.testing import CliRunner
from blackjack.cli import main
for command in ("replay -", "verify -", "odds dice21 --json", "simulate dice21 --rounds 9 --json"):
    CliRunner().invoke(main, command, catch_exceptions=False)
print({"flask", "sqlalchemy", "numpy", "rich"} & set(sys.modules))
"""
    with started("-c", program) as process:
        assert process.communicate()[0].strip() == b"set()"
    assert not data.exists()


@posix_only
@pytest.mark.slow
def test_ctrl_c_leaves_a_game_cleanly_and_the_round_resumes():
    # Each question must also come through a pipe before its answer is awaited.
    with started(*BLACKJACK, "play", "dice21") as process:
        read_until(process.stdout, b"(s)tay? ")
        process.stdin.write(b"roll\n")
        process.stdin.flush()
        [hand] = re.findall(r"You +\[\d\] +\d", read_until(process.stdout, b"(s)tay? "))
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, b"")
    assert hand in run("play", "dice21").stdout


@posix_only
@pytest.mark.parametrize(
    "arguments", [("replay", str(ROUNDS)), pytest.param(("odds", "dice21"), marks=pytest.mark.slow)]
)
def test_a_closed_pipe_gets_one_line(arguments):
    # As after `| head`. Both Click and Rich write output.
    with started(*BLACKJACK, *arguments) as process:
        process.stdout.close()
        assert process.stderr.read() == b"The output was closed before all of it was written.\n"
        assert process.wait() == 1


@posix_only
@pytest.mark.slow
def test_app_py_serves_until_it_is_told_to_stop():
    # It is the way in for whoever has not installed the package.
    with started(str(ROOT / "app.py"), "--port", "0") as process:
        [port] = re.findall(r"127\.0\.0\.1:(\d+)", read_until(process.stdout, b"\n"))
        connection = HTTPConnection("127.0.0.1", int(port), timeout=30)
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
        connection.close()
        process.terminate()
        assert (process.wait(30), process.stderr.read()) == (0, b"")


def test_a_busy_port_gets_one_line():
    # The commonest reason why a second start fails.
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}" in complaint(run("serve", "--port", port))


@pytest.mark.slow
def test_importing_app_py_only_offers_the_factory(data):
    # `flask run` and other servers import it.
    with started("-c", "import app; print(app.create_app.__name__)") as process:
        assert process.communicate()[0].strip() == b"create_app"
    assert not data.exists()
