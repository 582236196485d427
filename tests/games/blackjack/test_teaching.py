"""Guards what is taught: topics, how often they come up, their hands, and lessons' figures."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from blackjack import simulate
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.rules import PRESETS
from blackjack.games.blackjack.teaching.dealing import deal
from blackjack.games.blackjack.teaching.figures import figures
from blackjack.games.blackjack.teaching.topics import DRAWN, plays, topics

ODDS, HOUSE = BLACKJACK.odds, BLACKJACK.rules
topics = cache(topics)


@pytest.mark.parametrize(
    "preset",
    [
        "House",
        *(pytest.param(name, marks=pytest.mark.slow) for name in ("Generous", "Swedish pub")),
    ],
)
def test_each_topic_is_dealt_a_hand_of_its_own_that_the_chart_plays_as_taught(preset):
    # Drills read the topics, while real play is matched to them through the printed chart.
    rules, rng = PRESETS[preset], Random(1)
    printed = plays(ODDS.chart(rules))
    for topic in topics(rules).values():
        view = deal(rules, topic.id, rng)
        assert ODDS.situation(view) == topic.id.removeprefix(DRAWN)
        assert ODDS.by_the_book(view) == topic.play == printed[topic.id], topic.id


@pytest.mark.slow
def test_frequencies_are_those_of_rounds_that_are_played():
    # The headline figure is weighted by them. Hits and splits must be in, as well as the deal.
    seen, rounds = Counter(), 20_000

    class Noting:
        def __call__(self, view):
            seen[ODDS.situation(view).rpartition("-")[0]] += 1
            return ODDS.by_the_book(view)

    simulate("blackjack", [Noting()], rounds=rounds, seed=1, jobs=1)
    expected = Counter()
    for topic in topics(HOUSE).values():
        if (
            topic.id.startswith(DRAWN)
            and topics(HOUSE)[topic.id.removeprefix(DRAWN)].play == topic.play
        ):
            continue  # Its cell counts these hands already.
        expected[topic.id.removeprefix(DRAWN).rpartition("-")[0]] += topic.frequency * rounds
    for row, times in expected.items():
        assert abs(seen[row] - times) < 4 * times**0.5, row


def test_a_neighbours_card_changes_nothing_on_average_and_even_money_loses():
    # The last lesson says both. With A, 10 and an ace gone, 95 of 309 cards are tens.
    found = figures(HOUSE)
    assert found.neighbour.on_average == pytest.approx(found.neighbour.stands, abs=1e-12)
    assert found.natural == pytest.approx(1.5 * (1 - 95 / 309))
