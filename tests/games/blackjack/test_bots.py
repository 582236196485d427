"""Each of blackjack's machine players does what its description says."""

import pytest

from blackjack import simulate
from blackjack.games.blackjack import BLACKJACK
from tests.games.blackjack.scripted import play

BOTS = BLACKJACK.bots


def with_true_count(view, true):
    """Half of six decks has been seen."""
    tagged = ("5",) * (3 * true) + ("K",) * (-3 * true)
    return view._replace(seen=tagged + ("8",) * (156 - len(tagged)))


def test_every_bot_has_a_one_line_description():
    # They are shown to people choosing one.
    assert list(BOTS) == ["basic", "dealer", "cautious", "random", "counter"]
    assert all(len(bot.__doc__.splitlines()) == 1 for bot in BOTS.values())


@pytest.mark.parametrize(
    "more", [{}, pytest.param({"hole_card": False, "ties": "17-19"}, marks=pytest.mark.slow)]
)
def test_every_bot_plays_legally_with_every_option_on(more):
    # Insurance and split aces offer neither hit nor stand as usual.
    rules = {"decks": 1, "insurance": 1, "surrender": 1, "resplit_aces": 1} | more
    results = simulate("blackjack", list(BOTS), rounds=600, seed=1, rules=rules)
    assert [result.rounds for result in results] == [600] * len(BOTS)


@pytest.mark.parametrize(
    ("bot", "view", "action"),
    [
        ("dealer", play("T 6 6 T"), "hit"),
        ("dealer", play("A 6 6 T"), "stand"),
        ("dealer", play("A 6 6 T", soft17="hit"), "hit"),
        ("dealer", play("T 6 7 T", soft17="hit"), "stand"),
        ("cautious", play("6 T 5 9"), "hit"),
        ("cautious", play("T T 2 9"), "stand"),
        ("cautious", play("A T 6 9"), "hit"),
    ],
)
def test_the_simple_bots_stop_where_they_should(bot, view, action):
    # These are the totals on either side of each one's line.
    assert BOTS[bot](view) == action


@pytest.mark.parametrize(("true", "bet"), [(-4, 1), (1, 1), (2, 2), (3, 4), (5, 8), (12, 8)])
def test_the_counter_bets_more_as_the_count_rises(true, bet):
    # The spread is where its gain comes from.
    assert BOTS["counter"].bet(with_true_count(play("T 6 6 T"), true)) == bet


@pytest.mark.parametrize(("true", "action"), [(2, "decline"), (3, "insure")])
def test_the_counter_insures_only_at_a_high_count(true, action):
    # Below it, too few tens are left.
    view = with_true_count(play("T A 9 5", insurance=True), true)
    assert BOTS["counter"](view) == action
