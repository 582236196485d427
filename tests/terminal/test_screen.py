"""Guards what reaches a limited console, and that names in the highscore stay text."""

import json

import pytest

from blackjack.games.blackjack import BLACKJACK
from blackjack.language import CATALOGUES
from blackjack.terminal.characters import encodable
from tests.terminal.rig import rigged

WIN = rigged(BLACKJACK, "KH 9C QD 8S")


@pytest.mark.parametrize("charset", ["ascii", "cp1252"])
def test_a_console_without_symbols_gets_letters(terminal, charset):
    # A question mark in place of a suit or a bar tells the player nothing.
    shown = terminal.play(WIN, "10/?/s", "--name", "Šárka 李", charset=charset)
    assert "Dealer  [9C] [##]  9\n> You     [KH] [QD]  20" in shown
    assert "##########|" in shown
    assert "rka \\u674e" in shown
    assert "?" not in terminal.run(WIN, "highscore", charset=charset)


@pytest.mark.parametrize("language", ["sv", "nb"])
def test_every_character_of_a_language_has_a_stand_in(language):
    # An escaped minus sign before 5,99 reads as 22125,99.
    catalogue = CATALOGUES / language / "LC_MESSAGES" / "messages.po"
    characters = "".join(set(catalogue.read_text("utf-8")))
    assert len(encodable(characters, "ascii")) == len(characters)


def test_the_highscore_ranks_players_and_shows_names_as_typed(terminal):
    # Rich would take these for markup and an emoji code.
    terminal.play(WIN, "10/s/y/s", "--name", "[red]:cat:[/b]")
    terminal.play(WIN, "5/s", "--name", "Åsa 🎲")
    lines = terminal.run(WIN, "highscore").splitlines()
    assert "Players 3, dealer 0, draws 0." in lines
    assert [" ".join(line.split()) for line in lines if line[:1].isdigit()] == [
        "1 [red]:cat:[/b] 2 0 0 100% 2 +20 0",
        "2 Åsa 🎲 1 0 0 100% 1 +5 0",
    ]
    totals = json.loads(terminal.run(WIN, "highscore", "--json"))
    assert totals == {"blackjack": {"player": 3, "dealer": 0, "draw": 0}}
