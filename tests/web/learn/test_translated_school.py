"""Guards what the pages for learning read and write differently in another language."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.odds.notation import read_hand
from blackjack.language import speaking
from blackjack.web.forms import whole
from tests.web.test_languages import speaking as reading


def test_a_comma_in_a_bankroll_is_refused_where_it_marks_decimals():
    # A Norwegian's 2,000 may well be two.
    assert whole("Bankroll", "2,000", 1, 5000) == 2000
    with speaking("nb"):
        assert whole("Bankroll", "2\N{NO-BREAK SPACE}000", 1, 5000) == 2000
        with pytest.raises(BadInput, match="to ting"):
            whole("Bankroll", "2,000", 1, 5000)


@pytest.mark.parametrize(
    ("typed", "english"),
    [("myk 18", "soft 18"), ("Hård 16", "hard 16"), ("ess knekt", "A J"), ("kung dame", "K Q")],
)
def test_a_hand_may_be_typed_in_the_words_that_the_page_uses(typed, english):
    # Whoever reads "Myk 18" will type it.
    assert read_hand(typed) == read_hand(english)


@pytest.mark.parametrize(("language", "hit"), [("en", "H"), ("nb", "K")])
def test_the_codes_of_a_chart_are_distinct_and_all_in_its_legend(app, language, hit):
    # A Norwegian chart says K for Kort, and a cell that still said H would explain nothing.
    page = reading(app, language, "/strategy?game=blackjack&surrender=true").page
    legend = [code.text for code in page.soup.select(".legend dt:not(.differs)")]
    assert sorted({cell.text.strip() for cell in page.soup.select(".grid td a")}) == sorted(legend)
    assert hit in legend
