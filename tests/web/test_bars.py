"""The bars that the coach, the analysis board and the lessons share."""

from blackjack.web.parts.bars import Bar, bars, worths


def test_a_loss_grows_to_the_left_of_zero_and_a_whole_stake_fills_its_half():
    assert worths({"stand": -0.5, "hit": 1}) == {
        "stand": Bar("−0.50", zero=50, start=25, length=25),
        "hit": Bar("+1.00", zero=50, start=50, length=50),
    }


def test_close_moves_get_the_decimals_that_tell_them_apart():
    shown = worths({"stand": -0.541, "hit": -0.5398})
    assert [bar.figure for bar in shown.values()] == ["−0.541", "−0.540"]


def test_the_greatest_of_some_chances_fills_the_track():
    assert bars({"17": 0.1, "Bust": 0.4}, ".0%") == {
        "17": Bar("10%", zero=0, start=0, length=25),
        "Bust": Bar("40%", zero=0, start=0, length=100),
    }
