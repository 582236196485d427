"""Guards what we say counting is worth, against published indices and a long simulation.

A survey takes seconds and is remembered, so all the counting tests share the house rules' one.
"""

import csv
import random
from pathlib import Path

import pytest

from blackjack.coach.verdict import mark
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting import true_count
from blackjack.games.blackjack.counting.forecast import AtCount, Forecast, Survey, forecast
from blackjack.games.blackjack.counting.indices import IndexPlayer, insurance_index
from blackjack.games.blackjack.counting.ramp import USUAL_RAMP, Ramp
from blackjack.games.blackjack.counting.shoes import frequencies
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from tests.games.blackjack.scripted import position

HOUSE = BlackjackRules()


def cases(name):
    return list(
        csv.DictReader((Path(__file__).parents[2] / "cases" / name).read_text().splitlines())
    )


SIMULATED = [
    AtCount(int(row["count"]), *(float(row[key]) for key in ("share", "ev", "sd")))
    for row in cases("counts.csv")
]


def at_count(view, count, rng):
    """The same decision, after so many more low or high cards that the true count is `count`."""
    while (off := count - true_count(view)) != 0:
        view = view._replace(seen=(rng.choice("23456" if off > 0 else "ATJQK"), *view.seen))
    return view


def test_the_indices_are_within_one_of_the_published_ones():
    # Learners will compare them with the books.
    survey = surveyed(HOUSE)
    ours = {index[:3]: index.at for index in survey.taught + survey.untaught}
    for row in cases("indices.csv"):
        assert abs(ours[row["cell"], row["below"], row["from"]] - int(row["index"])) <= 1, row


def test_the_indices_worth_most_are_taught_first():
    # Somebody who learns only five should learn the best five.
    survey = surveyed(HOUSE)
    worths = [index.worth for index in survey.taught + survey.untaught]
    assert worths == sorted(worths, reverse=True)
    assert survey.taught[0].cell == "hard-16-T"
    assert "insurance" not in {index.cell for index in survey.taught + survey.untaught}


def test_insurance_is_taken_sooner_with_fewer_decks():
    # The ace that shows weighs more in a small shoe. The books say +3 for six decks.
    assert [insurance_index(BlackjackRules(decks=decks)).at for decks in (1, 6)] == [1, 3]


def test_each_count_comes_and_pays_as_in_the_simulation():
    # Every ramp's worth is a sum over these.
    ours = {each.true: each for each in surveyed(HOUSE).counts}
    assert sum(each.share for each in ours.values()) == pytest.approx(1)
    for each in SIMULATED[2:11]:
        assert ours[each.true].share == pytest.approx(each.share, abs=0.006)
        assert ours[each.true].ev == pytest.approx(each.ev, abs=0.0015)
    assert surveyed(HOUSE).edge.start == 1


@pytest.mark.parametrize(
    "typed", ["0:1", "0:1 2:2", "0:1 2:4 4:8", "0:1 1:2 2:4 3:8 4:12", "0:0 1:1", "0:0 2:1 4:4"]
)
def test_a_ramp_is_worth_what_the_simulation_says(typed):
    # Flat, steep and sitting-out ramps lean on different counts.
    ramp = Ramp.parse(typed)
    ours, theirs = forecast(surveyed(HOUSE), ramp), forecast(Survey((), (), SIMULATED), ramp)
    average_bet = sum(each.share * ramp.bet(each.true) for each in SIMULATED)
    assert ours.ev == pytest.approx(theirs.ev, rel=0.15, abs=0.0005 * average_bet)
    assert ours.sd == pytest.approx(theirs.sd, rel=0.05)


def test_a_shoe_shuffled_for_every_round_has_no_count():
    # Counting must not be sold to somebody who plays against a shuffling machine.
    assert frequencies(BlackjackRules(penetration=0)) == [(0, 1, 0, 1)]


def test_the_cut_card_makes_good_counts_rarer_than_bad_ones():
    # Low cards make long rounds. With one deck that costs a flat bettor about 0.1%.
    often = frequencies(BlackjackRules(decks=1, penetration=0.5))
    assert sum(each.even_share * each.mean for each in often) == pytest.approx(0, abs=0.01)
    assert sum(each.share * each.mean for each in often) == pytest.approx(-0.2, abs=0.05)


def test_ruin_is_certain_without_an_edge_and_impossible_without_a_bet():
    # The formula alone would give more than certainty, or divide by zero.
    assert Forecast(0.01, 2).ruin(200) == pytest.approx(0.3679, abs=1e-4)
    assert (Forecast(0.01, 2).n0, Forecast(-0.01, 2).n0) == (40_000, None)
    assert (Forecast(-0.01, 2).ruin(200), Forecast(0, 0).ruin(200)) == (1, 0)


@pytest.mark.parametrize(
    ("hand", "up", "count", "action"),
    [
        ("T 5", "T", 3, "hit"),
        ("T 5", "T", 4, "stand"),
        ("4 4 7", "T", 4, "stand"),
        ("5 5", "T", 6, "double"),
        ("2 3 5", "T", 6, "hit"),
        ("8 8", "T", 6, "split"),
        ("T 3", "2", -3, "hit"),
    ],
)
def test_an_index_holds_wherever_its_total_is_played_and_its_move_is_legal(hand, up, count, action):
    # A pair of 5s is a hard 10, but a pair of 8s is no hard 16.
    view = at_count(position(HOUSE, hand, up).view, count, random.Random(1))
    assert IndexPlayer(USUAL_RAMP, surveyed(HOUSE).taught)(view) == action


def test_the_coach_goes_by_the_indices_that_are_taught():
    odds, rng = BLACKJACK.odds, random.Random(1)
    for index in surveyed(HOUSE).taught:
        for count in (index.at - 1, index.at):
            view = at_count(odds.position_in(HOUSE, index.cell).view, count, rng)
            plays = [action for action in view.legal if odds.by_the_count(view, action)]
            assert plays == [index.action(count)], (index, count)


def test_an_index_is_allowed_for_also_where_its_curve_is_off():
    # Resplitting tens begins to pay between two solved counts, so this index comes out early.
    view = position(PRESETS["Swedish pub"], "T T", "4").view
    assert BLACKJACK.odds.by_the_count(at_count(view, 7, random.Random(1)), "split")
    assert not BLACKJACK.odds.by_the_count(at_count(view, 2, random.Random(1)), "split")


def test_the_exact_cards_do_not_overrule_an_index_but_a_wild_play_is_still_a_mistake():
    # Hi-Lo takes a 6 for a low card, though it busts a 16, so with the 6s gone a hit is safer.
    view = position(HOUSE, "T 6", "T", "6 " * 23 + "T " * 12).view
    assert true_count(view) >= 1
    stand = mark(BLACKJACK.odds, view, "stand", counting=True)
    assert (stand.best, stand.grade, stand.cost > 0.01) == ("hit", "fine", True)
    assert stand.excuse == "hi-lo"
    assert not mark(BLACKJACK.odds, view, "double", counting=True).grade.sound
