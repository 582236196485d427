"""Guards the review's arithmetic: parts that add up, and an honest chance of luck."""

from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.casino.chips import CHIP
from blackjack.casino.player import Bot
from blackjack.casino.steps import Forced, Grade, Mark, Move
from blackjack.coach.review import Summary
from tests.casino.tables import BLACKJACK, seeded

SLIP = Mark("hard-11-6", "double", Grade.BLUNDER, 0.8)


def summed(*rounds):
    """Each round is its bet, its net and any moves."""
    summary, final = Summary(), SimpleNamespace(rules=BLACKJACK.rules)
    for number, (bet, net, *moves) in enumerate(rounds, 1):
        past = SimpleNamespace(number=number, final=final, bet=bet, net=net, moves=moves)
        summary.add(BLACKJACK.odds, past)
    return summary


@given(st.lists(st.tuples(st.integers(1, 10**9), st.integers(-(10**9), 10**9)), max_size=20))
def test_the_parts_add_up_exactly(rounds):
    # Expectations are fractions, and rounding each part apart would leave a stray hundredth.
    *parts, result = summed(*((*each, Move("hit", mark=SLIP)) for each in rounds)).account(
        {"": -0.004}
    )
    assert sum(parts) == result == sum(net for _, net in rounds)


def test_small_costs_and_the_clocks_moves_are_not_luck():
    # The clock's are not the player's mistakes either.
    fine = Move("hit", mark=Mark("hard-16-T", "stand", Grade.FINE, 0.005))
    summary = summed((1000, 0, fine), (1000, 0, Move("stand", Forced.TIME, SLIP)))
    assert summary.account({"": 0}) == (0, -5, -800, 805, 0)
    assert (summary.mistakes, summary.accuracy) == ({}, {"hard": [1, 1]})


def test_one_mistake_made_often_is_listed_once_with_its_dearest_time():
    # Or it would fill the whole list.
    stand, hit = Move("stand", mark=SLIP), Move("hit", mark=SLIP)
    summary = summed((100, 0, stand), (300, 0, stand), (100, 0, stand), (400, 0, hit))
    listed = [(m.action, m.times, m.cost, m.round) for m in summary.costliest(5)]
    assert listed == [("stand", 3, 400, 2), ("hit", 1, 320, 4)]


def test_a_draw_ends_a_losing_run():
    # The chance that is quoted beside it counts a draw as no loss.
    assert summed(*((1, net) for net in (-1, -1, 0, -1, -1, -1, 1, -1))).longest_run == 3


def test_a_summary_stays_small_and_survives_being_stored():
    # A review reads one row, however long the history.
    summary = summed(*[(100, 100, Move("hit", mark=SLIP))] * 1001)
    assert Summary.from_text(summary.to_text()) == summary
    totals = [(point.rounds, point.result) for point in summary.running_totals()]
    assert totals == [(n, 100 * n) for n in (*range(0, 1001, 32), 1001)]


@pytest.mark.parametrize("net", [-1000, 0, 1000])
def test_no_chance_of_luck_is_given_where_one_bet_dominates(net):
    # It would read as 16% for any such win or loss, and as 8% for a draw.
    assert summed(*[(CHIP, CHIP)] * 20, (1000 * CHIP, net * CHIP)).chance_of_luck(net) is None


@pytest.mark.slow
def test_the_chance_of_luck_agrees_with_a_simulation_of_very_uneven_bets():
    # The results are real rounds of basic strategy, drawn at random for each of the bets.
    table, rng = seeded(BLACKJACK, players=0), Random(1)
    table.sit(Bot("basic", BLACKJACK.bots["basic"]))
    ends = [table.deal()[0] for _ in range(5000)]
    results = [ended.final.net(0) / ended.stakes[0].bet for ended in ends]
    mean = sum(results) / len(results)
    bets = [CHIP] * 40 + [30 * CHIP] * 15 + [100 * CHIP] * 20
    lucks = [sum(bet * (rng.choice(results) - mean) for bet in bets) for _ in range(3000)]
    summary = summed(*((bet, 0) for bet in bets))
    for luck in (-100 * CHIP, -500 * CHIP, -1000 * CHIP):
        as_bad = sum(each <= luck for each in lucks) / len(lucks)
        assert summary.chance_of_luck(luck) == pytest.approx(as_bad, abs=0.025)
