"""Guards the review: its parts are right, and no request sums more than a batch."""

import time
from contextlib import contextmanager
from dataclasses import replace

import pytest

from blackjack.casino.chips import CHIP
from blackjack.coach.verdict import verdict_on
from blackjack.games import GAMES
from blackjack.school import backlog
from blackjack.school.backlog import Backlog
from tests.house.playing import LOSE, WIN, Guest, at_once, stored
from tests.rigging import rigged
from tests.school.pupil import Pupil

BLACKJACK = GAMES["blackjack"]
BATCH = 5


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(backlog, "BATCH", BATCH)


def review(guest, window=None):
    return guest.house.school.reviews.review(guest.player, guest.scene.game, window)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_parts_add_up_to_what_history_says(house, game):
    # The review reads running sums and never history, so the two could drift apart.
    guest = Guest(house, game.name)
    assert review(guest) is None
    guest.play_rounds(20, "cautious", bet=7)
    points = {"player": 1, "draw": 0, "dealer": -1}
    nets = [line.get("net", points[line["result"]]) for line in guest.history]
    balances = review(guest).balances
    assert [point.result for point in balances] == [sum(nets[:n]) * CHIP for n in range(21)]
    assert sum(review(guest).account[:-1]) == balances[-1].result
    staked = 20 * CHIP * (7 if game.staked else 1)
    assert balances[-1].expected == pytest.approx(game.odds.chart(game.rules).ev * staked, abs=1)


def test_a_window_covers_only_its_own_rounds(open_house):
    # A losing run or a mistake from before it must not show in it.
    guest = Guest(open_house(rigged(blackjack=f"5 T 6 T {LOSE} {LOSE} {WIN} {LOSE}")))
    guest.play(*("deal", "stand") * 5)
    whole, last = review(guest), review(guest, 3)
    assert (whole.losing_run, whole.accuracy["hard"]) == (3, [3, 4])
    assert (last.losing_run, last.mistakes) == (1, {})
    assert last.accuracy == {"hard": [2, 2], "pairs": [1, 1]}
    assert (last.balances[-1].rounds, last.balances[-1].result) == (3, -10 * CHIP)
    assert review(guest, 500) == whole


def test_a_mistake_costs_by_what_was_staked(open_house):
    # The same slip costs more at a larger bet. The other game's rounds share the numbering.
    guest = Guest(open_house(rigged(blackjack="5 T 6 T")))
    Guest(guest.house, "dice21", player=guest.player).play("stay")
    for bet in (10, 50, 20):
        guest.play("deal", "stand", bet=bet)
    found = review(guest)
    (mistake,) = found.mistakes
    assert (mistake.times, mistake.round, mistake.step) == (3, 3, 1)
    assert found.account.mistakes == -round(mistake.cost) == -round(mistake.worst * 80 / 50)
    assert found.mistakes[mistake] == pytest.approx(0.54 + 0.18, abs=0.01)  # Stand to double.


def test_the_charts_move_is_no_mistake_but_its_small_cost_is_no_luck(open_house):
    # Three cards make standing on this 16 a shade better.
    guest = Guest(open_house(rigged(blackjack="4 T 5 T 7 T")))
    guest.play("deal", "hit", "hit", bet=1000)
    assert (-10 * CHIP < review(guest).account.mistakes < 0, review(guest).mistakes) == (True, {})


@pytest.mark.usefixtures("small_batches")
def test_a_request_sums_one_batch_and_says_what_is_left(house, monkeypatch):
    # A long history would otherwise hold the page for minutes. Racing requests sum it once.
    monkeypatch.setattr(Backlog, "queue", lambda *_: None)
    guest = Guest(house, "dice21")
    guest.play("stay", *("again", "stay") * (BATCH + 2))
    first = review(guest)
    assert (first.balances[-1].rounds, first.left) == (BATCH, 3)
    for found in at_once(*[lambda: review(guest)] * 3):
        assert (found.balances[-1].rounds, found.left) == (BATCH + 3, 0)


@pytest.mark.usefixtures("small_batches")
def test_rounds_are_summed_in_the_background_as_they_are_played(house):
    # That is why a first review has little left to do.
    Guest(house, "dice21").play("stay", *("again", "stay") * (BATCH - 1))
    for _ in range(500):
        if summed := stored(house)["summaries"]:
            break
        time.sleep(0.02)
    assert [row.round for row in summed] == [BATCH]


@pytest.mark.parametrize(("action", "sound"), [("hit", True), ("stand", False)])
def test_a_counters_grade_is_the_same_everywhere(open_house, action, sound):
    # With the tens gone, 13 against 2 is a hit, whatever the chart says.
    guest = Guest(open_house(rigged(blackjack="T T T T " * 12 + "9 2 4 8 8 9")))
    guest.play(*("deal", "stand") * 12, "deal")
    house, player = guest.house, guest.player
    verdict = house.tables.move(guest.code, player, action, guest.scene.turn, counting=True).verdict
    (step,) = house.history.round(player, 13).own_steps()
    replayed = verdict_on(BLACKJACK.odds, step)
    assert (verdict.sound, replayed.grade) == (sound, verdict.grade)
    assert replayed.mark.cost == verdict.mark.cost
    assert replayed.advice.values == pytest.approx(verdict.advice.values, abs=1e-6)
    assert list(review(guest).mistakes.values()) == ([] if sound else [verdict.mark.cost])
    assert len(house.school.path.progress(player).mistakes) == 0  # It shows no count.


def test_no_odds_are_computed_inside_a_write_transaction(open_house, monkeypatch):
    # There is one writer at a time, so a cold chart there would stop every table.
    writing, asked = [], []

    class WatchedOdds:
        def __getattr__(self, name):
            asked.append((name, bool(writing)))
            return getattr(BLACKJACK.odds, name)

    def bot(view):
        asked.append(("bot", bool(writing)))
        return "stand"

    games = rigged(blackjack="5 5 T 6 6 T")
    games["blackjack"] = replace(games["blackjack"], odds=WatchedOdds(), bots={"basic": bot})
    house = open_house(games)
    write = house.database.write

    @contextmanager
    def watched_write():
        with write() as connection:
            writing.append(True)
            yield connection
            writing.pop()

    monkeypatch.setattr(house.database, "write", watched_write)
    guest = Guest(house)
    guest.do("add_bot", "basic", 1)
    guest.play("deal", "stand")
    review(guest)
    Pupil(house, guest.player).answer(action="stand")
    assert {"bot", "advise"} <= {name for name, _ in asked}
    assert [name for name, inside in asked if inside] == []


def test_a_rigged_run_is_shown_to_be_unlikely(open_house):
    # Judged at the player's own rate of losing, twenty losses in twenty would look certain.
    guest = Guest(open_house(rigged(blackjack=LOSE)))
    guest.play(*("deal", "stand") * 19)
    assert review(guest).luck_chance is None
    guest.play("deal", "stand")
    found = review(guest)
    assert found.loss_rate == pytest.approx(0.48, abs=0.01)
    assert found.run_chance == pytest.approx(found.loss_rate**20)
    assert found.luck_chance == pytest.approx(5e-5, rel=0.5)  # About 3.9 standard deviations.


@pytest.mark.slow
def test_a_losing_run_is_judged_by_the_rules_that_were_played(open_house):
    # Where the dealer takes low ties, about five more rounds in a hundred are lost.
    guest = Guest(open_house(rigged(blackjack=LOSE)))
    guest.do("change_rules", replace(BLACKJACK.rules, ties="17-19"))
    guest.play("deal", "stand")
    assert review(guest).loss_rate == pytest.approx(0.53, abs=0.015)
