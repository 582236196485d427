"""Guards what the pages for learning read and write differently in another language."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.odds.notation import read_hand
from blackjack.language import speaking
from blackjack.school.counting.plans import Plan


def test_a_comma_in_a_bankroll_is_refused_where_it_marks_decimals():
    # A Norwegian's 2,000 may well be two.
    assert Plan.parse("0:1", "2,000").bankroll == 2000
    with speaking("nb"):
        assert Plan.parse("0:1", "2\N{NO-BREAK SPACE}000").bankroll == 2000
        with pytest.raises(BadInput, match="to ting"):
            Plan.parse("0:1", "2,000")


@pytest.mark.parametrize(
    ("typed", "english"),
    [("myk 18", "soft 18"), ("Hård 16", "hard 16"), ("ess knekt", "A J"), ("kung dame", "K Q")],
)
def test_a_hand_may_be_typed_in_the_words_that_the_page_uses(typed, english):
    # Whoever reads "Myk 18" will type it.
    assert read_hand(typed) == read_hand(english)
