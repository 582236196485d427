"""Guards play in Swedish and Norwegian: their own words are shown, and understood."""

import pytest

from blackjack.games.blackjack import BLACKJACK
from tests.terminal.rig import rigged


@pytest.mark.parametrize(
    ("language", "answers"),
    [("sv", "10/stanna/avsluta/10"), ("nb", "10/stå/avslutt/10")],
)
def test_a_round_is_played_and_left_in_the_language(terminal, language, answers):
    # The last answer would start another round if the word for leaving were not understood.
    game = rigged(BLACKJACK, "KH 9C QD 8S")
    assert "Du vinner 10" in terminal.play(game, answers, "--lang", language)
    assert terminal.scene(game).finished
