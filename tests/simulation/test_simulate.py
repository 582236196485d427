"""The simulator agrees with the exact odds, repeats itself, and runs users' own bots."""

import hashlib
import multiprocessing
import os
import random
import signal
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack import Refusal, simulate
from blackjack.games import GAMES
from blackjack.simulation.batches import BATCH_ROUNDS
from blackjack.simulation.results import Subtotal

ROOT = Path(__file__).parents[2]
TWO_BATCHES = BATCH_ROUNDS + 100
SWEDISH_PUB = {"hole_card": False, "double": "9-11", "insurance": True, "ties": "17-19"}
EVERY_OPTION = {"decks": 1, "soft17": "hit", "penetration": 0.9} | dict.fromkeys(
    ("insurance", "surrender", "resplit_aces"), True
)
BOTS = """
import os

def stay(view):
    return "stay"

def broken(view):
    return 1 / 0

def illegal(view):
    return "fly"

def fatal(view):
    os._exit(1)

class Unmade:
    pass

number = 21

def deep(view):
    return helper()

def helper():
    import random
    return random.choice([])

class Greedy:
    def __call__(self, view):
        return "fly"

    def bet(self, view):
        return 0.5

greedy = Greedy()

def early(view):
    return "stand"

early.bet = lambda view: view.hand

def quitter(view):
    raise SystemExit(3)
"""


def stay(view):
    return "stay"


@pytest.fixture
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delitem(sys.modules, "my_bots", raising=False)
    Path("my_bots.py").write_text(BOTS)
    Path("typo.py").write_text("def bot(view)\n")
    Path("unready.py").write_text("\nunknown\n")


@pytest.mark.parametrize(
    ("game", "strategy", "rules", "exact"),
    [
        ("blackjack", "basic", {"penetration": 0}, -0.0041),
        pytest.param("blackjack", "basic", SWEDISH_PUB, -0.0580, marks=pytest.mark.slow),
        pytest.param("dice21", "basic", {}, 0.165775, marks=pytest.mark.slow),
        pytest.param("dice21", "dealer", {}, -0.002289, marks=pytest.mark.slow),
    ],
)
def test_the_simulator_agrees_with_the_exact_odds(game, strategy, rules, exact):
    # The rules engine and the odds share no arithmetic, so each checks the other.
    [result] = simulate(game, [strategy], rounds=20_000, seed=1, rules=rules)
    assert abs(result.ev - exact) < 3 * result.stderr < 0.025
    deviation = GAMES[game].odds.deviation(GAMES[game].rules.changed(rules))
    assert strategy != "basic" or result.stderr * 20_000**0.5 == pytest.approx(deviation, rel=0.025)
    assert result.wins + result.losses + result.draws == result.rounds == 20_000


@pytest.mark.parametrize(
    ("game", "rules", "strategy", "released"),
    [
        ("blackjack", {}, "basic", (0.0695, 478, 450)),
        ("blackjack", EVERY_OPTION, "basic", (0.0795, 455, 445)),
        ("blackjack", EVERY_OPTION, "dealer", (-0.053, 409, 482)),
        ("blackjack", EVERY_OPTION, "cautious", (-0.0285, 440, 489)),
        ("blackjack", EVERY_OPTION, "random", (-0.3905, 257, 701)),
        ("blackjack", EVERY_OPTION, "counter", (0.216, 455, 436)),
        ("dice21", {}, "basic", (0.211, 537, 326)),
        ("dice21", {}, "random", (-0.871, 63, 934)),
    ],
)
def test_a_seed_gives_the_results_that_it_gave_in_version_1(game, rules, strategy, released):
    # People publish a seed with their figures.
    [result] = simulate(game, [strategy], rounds=1000, seed=7, rules=rules)
    assert (result.ev, result.wins, result.losses) == released


@pytest.mark.parametrize(
    ("game", "rules", "released"),
    [("blackjack", EVERY_OPTION, "73b22048a562ed82"), ("dice21", {}, "1466492c9b6218d1")],
)
def test_a_bot_is_shown_the_views_that_it_was_shown_in_version_1(game, rules, released):
    # Every draw, place and legal action is in them, in order and as printed.
    shown = hashlib.sha256()

    def noting(view):
        shown.update(repr(view[1:]).encode())  # All but the rules, which may gain fields.
        return random.choice(view.legal)

    simulate(game, [noting], rounds=500, seed=7, rules=rules)
    assert shown.hexdigest()[:16] == released


def test_the_standard_error_is_that_of_the_mean():
    # It comes from running sums, and no round is kept.
    nets = [1500, -1000, -2000, 0, 1000]
    result = Subtotal(2, 2, 1, sum(nets), sum(net**2 for net in nets)).result("any", 1000)
    assert result.ev == pytest.approx(statistics.mean(nets) / 1000)
    assert result.stderr == pytest.approx(statistics.stdev(nets) / 1000 / len(nets) ** 0.5)


@pytest.mark.slow
def test_a_seed_gives_the_same_results_for_any_number_of_jobs(bots):
    # Otherwise a result could not be checked on another machine.
    def run(seed, jobs):
        strategies = ["random", "my_bots.py:stay", "my_bots:stay", stay]
        return simulate("dice21", strategies, rounds=TWO_BATCHES, seed=seed, jobs=jobs)

    assert run(1, jobs=1) == run(1, jobs=2) != run(2, jobs=1)


def test_without_a_seed_every_run_differs():
    # Running again must give a second opinion.
    assert len({simulate("dice21", rounds=200)[0] for _ in range(5)}) > 1


def test_the_callers_random_numbers_are_left_alone():
    # The simulator seeds that module for the bots.
    state = random.getstate()
    simulate("dice21", ["random"], rounds=10, seed=1)
    assert random.getstate() == state


def test_a_strategy_that_workers_cannot_load_plays_in_this_process(monkeypatch):
    # A lambda cannot be pickled, and a function from a notebook cannot be imported.
    def typed(view):
        return "stay"

    typed.__module__, typed.__qualname__ = "__main__", "typed"
    monkeypatch.setattr(sys.modules["__main__"], "typed", typed, raising=False)
    first, *others = (
        simulate("dice21", [strategy], rounds=TWO_BATCHES, seed=1, jobs=jobs)[0][1:]
        for strategy, jobs in ((stay, 1), (lambda view: "stay", 2), (typed, 2))
    )
    assert others == [first, first]


def test_returns_are_in_base_bets_and_no_bet_is_too_big():
    # A real seat's 1,000 chips would cut this bet down, and then run out.
    def stand(view):
        return "stand"

    [small] = simulate("blackjack", [stand], rounds=500, seed=1)
    stand.bet = lambda view: 1000
    [big] = simulate("blackjack", [stand], rounds=500, seed=1)
    assert big.ev == pytest.approx(1000 * small.ev)


def test_progress_gets_the_results_so_far_after_every_batch():
    # They are what is printed if the run is interrupted.
    reports = []
    results = simulate("dice21", [stay], rounds=TWO_BATCHES, seed=1, progress=reports.append)
    assert reports == [simulate("dice21", [stay], rounds=BATCH_ROUNDS, seed=1), results]


@pytest.mark.slow
def test_an_interrupted_run_leaves_no_worker_behind():
    # They would burn every core until the last round.
    def interrupt(results):
        raise KeyboardInterrupt

    others = set(multiprocessing.active_children())  # The tests' shared analyst, for one.
    with pytest.raises(KeyboardInterrupt):
        simulate("dice21", rounds=10**12, jobs=2, progress=interrupt)
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX process groups")
@pytest.mark.slow
def test_ctrl_c_ends_the_workers_quietly_even_inside_a_bot(tmp_path):
    # The terminal signals them all, and a bot may be stuck.
    (tmp_path / "stuck.py").write_text(
        "import time\ndef bot(view):\n    print('stuck', flush=True)\n    time.sleep(60)\n"
    )
    program = f"""
import signal, blackjack
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    blackjack.simulate("dice21", [{f"{tmp_path}/stuck.py:bot"!r}], jobs=2)
except KeyboardInterrupt:
    print("interrupted")
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=30)
    assert output.endswith("interrupted\n")
    assert errors == ""


@pytest.mark.parametrize(
    ("strategy", "jobs", "cause"),
    [
        ("counter", 1, "Dice 21 has no strategy 'counter'. Choose basic, dealer"),
        ("my_bots.py", 1, "file.py:name"),
        ("missing.py:bot", 1, "no file 'missing.py'"),
        ("missing:bot", 1, "No module named 'missing'"),
        ("typo.py:bot", 1, "SyntaxError.*line 1"),
        ("my_bots.py:other", 1, "nothing named 'other'"),
        ("my_bots:number", 1, "not a strategy"),
        ("my_bots:Unmade", 1, "is a class"),
        ("unready.py:bot", 1, "^unready.py line 2: .*NameError"),
        ("unready:bot", 1, "^unready.py line 2: .*NameError"),
        ("my_bots.py:illegal", 1, r"^my_bots.py line 10: .* roll or stay, not 'fly'.*given View\("),
        ("my_bots.py:greedy", 1, "^my_bots.py line 29: .* roll or stay, not 'fly'"),
        ("my_bots.py:broken", 2, r"^my_bots.py line 8: .*ZeroDivisionError.*given View\("),
        ("my_bots.py:deep", 1, "^my_bots.py line 26: .*IndexError"),
        ("my_bots.py:quitter", 1, r"^my_bots.py line 43: .*SystemExit\(3\)"),
        ("my_bots.py:fatal", 2, "worker process died"),
    ],
)
def test_a_bad_strategy_gets_one_line_that_names_the_cause(bots, strategy, jobs, cause):
    # Its author needs to know what to mend.
    with pytest.raises(Refusal, match=cause) as refusal:
        simulate("dice21", [strategy], rounds=TWO_BATCHES, jobs=jobs)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("greedy", "line 32: .* from 0 up, not 0.5"),
        ("early", "line 40: .*No hand.*chips=unlimited,"),
    ],
)
def test_a_bad_bet_is_traced_to_its_line(bots, name, cause):
    # The line is the author's, also when the exception comes from the view.
    with pytest.raises(Refusal, match=f"^my_bots.py {cause}"):
        simulate("blackjack", [f"my_bots.py:{name}"], rounds=1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rounds": 0}, "number of rounds"),
        ({"rounds": 1e6}, "whole number"),
        ({"jobs": 0}, "number of jobs"),
        ({"strategies": []}, "at least one"),
        ({"rules": {"decks": 9}}, "decks"),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    # The alternative is a traceback from deep inside.
    with pytest.raises(Refusal, match=cause):
        simulate("blackjack", **options)


def test_one_strategy_needs_no_list_and_its_name_any_case():
    # A string is a sequence too, and would be read letter by letter.
    [result] = simulate("Dice21", " Basic ", rounds=1)
    assert (result.strategy, result.rounds, result.stderr) == ("basic", 1, None)
