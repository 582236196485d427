"""Guards how a ramp is read, and the search for the best one."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.counting.best_ramp import best_ramp, best_score
from blackjack.games.blackjack.counting.forecast import Forecast, Survey, forecast
from blackjack.games.blackjack.counting.ramp import Ramp, Spread
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from blackjack.wording.counting import warning
from tests.games.blackjack.test_counting import HOUSE, SIMULATED, cases

REFERENCE = Survey((), (), tuple(SIMULATED))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" +4 : 8, −1:0;\n2:4 ", "-1:0 2:4 4:8"),
        ("TC2=$50", "2:50"),
        ("0:1 2:2 4+:8", "0:1 2:2 4:8"),
        ("TC 0–1: $15, TC 2: $30, TC 3: $100, TC 4+: $150", "0:15 2:30 3:100 4:150"),
        ("tc ≤1: 100 kr\r\ntc >= 2: 400kr", "1:100 2:400"),
        ("-3 to -1:0,0:1,5:€1,000", "-3:0 0:1 5:1000"),
        ("0:1 -1:0", "-1:0 0:1"),
    ],
)
def test_a_ramp_is_read_as_people_write_it_and_never_rescaled(typed, read):
    assert str(Ramp.parse(typed)) == read


def test_each_bet_holds_from_its_count_up_and_the_lowest_also_below():
    ramp = Ramp.parse("-1:0 2:4 4:8")
    assert [ramp.bet(count) for count in (-9, 1, 2, 3, 4, 30)] == [0, 0, 4, 4, 8, 8]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "empty"),
        ("0:1 2", "'2' is not a step"),
        ("0:1.5", "whole number"),
        ("0:-1", "not a step"),
        ("1:1 +1:2", "two bets"),
        ("0-2:1 2:4", "two bets for the count 2"),
        ("≤0:1 ≤2:4", "two bets"),
        ("1,2,4,8", "ambiguous"),
        ("1-2-4-8", "ambiguous"),
        ("21:1", "counts go"),
        ("0:1001", "bets go"),
        ("0:$1,500", "bets go"),
        ("0:" + "1" * 5000, "at most 500"),
    ],
)
def test_a_bad_ramp_is_told_why(typed, cause):
    # A ramp that is misread in silence would be valued all the same.
    with pytest.raises(BadInput, match=cause):
        Ramp.parse(typed)


def test_two_bets_and_a_dash_are_a_spread():
    found = [Spread.named_by(typed) for typed in ("1-8", "$15 – $150", "0 to 4", "0-1:8", "1,8")]
    assert found == [(1, 8), (15, 150), (0, 4), None, None]


@pytest.mark.parametrize(
    ("most", "bets", "score"),
    [(8, [4, 8], 12.8), (12, [4, 8, 12], 18.2), (16, [4, 9, 14, 16], 21.5)],
)
def test_the_best_ramp_reaches_the_score_of_the_simulated_counts(most, bets, score):
    exact, ours = (best_ramp(each, Spread(1, most)) for each in (REFERENCE, surveyed(HOUSE)))
    assert exact.steps == tuple(enumerate([1, *bets]))
    assert forecast(REFERENCE, exact).score == pytest.approx(score, abs=0.05)
    assert forecast(REFERENCE, ours).score == pytest.approx(score, rel=0.05)


def test_sitting_out_waits_for_the_edge_and_beats_playing_every_round():
    ramp = best_ramp(REFERENCE, Spread(0, 8))
    assert (ramp.bet(0), ramp.bet(1) > 0) == (0, True)
    assert best_score(REFERENCE, Spread(0, 8)) > 2 * best_score(REFERENCE, Spread(1, 8))


def test_the_bankroll_for_a_risk_has_that_risk():
    worth = Forecast(0.01, 2)
    assert worth.ruin(worth.bankroll(0.05)) == pytest.approx(0.05)
    assert (worth.score, Forecast(-0.01, 2).bankroll(0.05)) == (25, None)


def test_a_spread_too_narrow_to_pay_is_told_apart_from_a_hopeless_table():
    assert warning(REFERENCE, Spread(1, 8)) == ""
    assert warning(REFERENCE, Spread(1, 2)).startswith("With this spread")
    losing = REFERENCE._replace(counts=tuple(at._replace(ev=-0.01) for at in SIMULATED))
    assert warning(losing, Spread(1, 8)).startswith("At this table")
    assert str(best_ramp(losing, Spread(1, 8))) == "0:1"


@pytest.mark.slow
def test_no_ramp_is_worth_having_in_a_swedish_pub():
    assert warning(surveyed(PRESETS["Swedish pub"]), Spread(0, 100)).startswith("At this table")


@pytest.mark.slow
@pytest.mark.parametrize("row", cases("ramps.csv"), ids=lambda row: f"{row['rules']} {row['ramp']}")
def test_a_ramp_is_worth_what_was_simulated_at_other_tables(row):
    # The cut card takes most from one and two decks.
    ours = forecast(surveyed(BlackjackRules.parsed(row["rules"])), Ramp.parse(row["ramp"]))
    assert ours.ev == pytest.approx(float(row["ev"]), rel=0.15, abs=0.001 * float(row["bet"]))
    assert ours.sd == pytest.approx(float(row["sd"]), rel=0.05)
