"""The plot's scale, which every page with a plot trusts to hold its figures."""

import pytest

from blackjack.web.parts.plot import Across, Box, Plot, Series, Up


def plot(*series, across=None):
    return Plot("", Across("", across or range(len(series[0].values))), Up("+,.0f", 1), series)


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([0, 0], ["0", "+1"]),
        ([12, 31], ["0", "+10", "+20", "+30", "+40"]),
        ([-0.5, 1.5], ["−1", "0", "+1", "+2"]),
        ([-3_000_000, 1], ["−3,000,000", "−2,000,000", "−1,000,000", "0", "+1,000,000"]),
    ],
)
def test_the_scale_is_round_figures_around_zero_and_every_value(values, ticks):
    assert list(plot(Series("", values, "")).ticks_up().values()) == ticks


def test_a_scale_need_not_begin_at_zero():
    rating = Plot(
        "", Across("", [0, 1]), Up("d", 10, from_zero=False), [Series("", [800, 990], "")]
    )
    assert list(rating.ticks_up().values()) == ["800", "850", "900", "950", "1000"]


def test_a_line_keeps_the_distances_between_its_points():
    # A review's last step is shorter than the others.
    result = Series("", [0, 4, 1], "")
    assert plot(result, across=[0, 8, 10]).line(result) == "0.0,100.0 80.0,0.0 100.0,75.0"


def test_a_shade_fills_its_share_of_the_height_whatever_the_scale():
    cost, covered = Series("", [40, 0], ""), Series("", [0.25, 1], "", "shade")
    assert plot(cost, covered).line(covered) == "0.0,75.0 100.0,0.0"


def test_a_band_lies_on_both_sides_of_its_level_and_inside_the_scale():
    band = Series("", [2, 1], "", "band", around=-1)
    assert plot(band).line(band) == "0.0,0.0 100.0,25.0 100.0,75.0 0.0,100.0"


def test_bars_grow_from_zero_and_stay_inside():
    edge = Series("", [-1, 3], "", "bars", marked={1})
    assert plot(edge).boxes(edge) == [Box(5, 75, 40, 25, False), Box(55, 0, 40, 75, True)]
