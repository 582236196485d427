"""Guards the places at a table, and around it, where English could show through."""

from datetime import date

import pytest

from blackjack import wording
from blackjack.casino.view import Outcome
from blackjack.games import GAMES
from blackjack.language import LANGUAGES, speaking
from blackjack.web.dates import day
from tests.web.test_languages import speaking as visitor


def test_a_surrendered_hand_is_not_labelled_with_the_move():
    # "Ge upp" across the cards would read as an order.
    with speaking("sv"):
        move = GAMES["blackjack"].words.action("surrender")
        assert (move, wording.outcome(Outcome.SURRENDER)) == ("Ge upp", "Gav upp")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_betting_button_has_a_key_of_its_own(app, language):
    # Translators choose some of them, and cannot see the others.
    page = visitor(app, language, "/blackjack").page
    keys = [
        button["aria-keyshortcuts"]
        for button in page.soup.select("#tray *, #wager *")
        if button.name == "button"
    ]
    assert len(set(keys)) == len(keys) == 8


def test_a_limit_is_named_in_the_language_of_its_sentence(open_app):
    # The limiter's own way to write it is English.
    app = open_app(limit_players="1 per 2 hours")
    visitor(app, "sv").press("stay")
    assert "gränsen är 1 på 2 timmar" in visitor(app, "sv").press("stay").text


@pytest.mark.parametrize(
    ("language", "written"), [("en", "3 May 2026"), ("sv", "3 maj 2026"), ("nb", "3. mai 2026")]
)
def test_a_day_is_written_as_the_language_does(language, written):
    # Norwegian puts a full stop after the number.
    with speaking(language):
        assert day(date(2026, 5, 3)) == written


def test_a_house_bot_is_offered_and_seated_under_a_translated_name(app):
    # Its name is all that says how it plays.
    browser = visitor(app, "sv", "/blackjack")
    assert "Försiktig" in browser.page.says("#add-bot option")
    assert "Försiktig" in browser.press("Lägg till bot", bot="cautious").says("#seats li")[1]
