"""Guards how answers are read: as people type them, and never as a move that was not meant."""

import pytest

from blackjack.games.blackjack import BLACKJACK
from blackjack.games.dice21 import DICE21
from tests.terminal.rig import rigged, spades

DICE = rigged(DICE21, "6 6 6 6 6 5")
WIN = rigged(BLACKJACK, spades("K 9 Q 8"))
PAIR = rigged(BLACKJACK, spades("8 9 8 T T T T"))


def test_words_in_any_case_and_in_swedish_and_norwegian_are_understood(terminal):
    # With a byte order mark and CRLF, as a file of answers from Windows has them.
    typed = "\ufeff ROLL \r\nRulla\r\nro\r\nstanna\r\nJA\r\nstand\r\n\r\ns\r\nnei\r\nr\r\n"
    assert terminal.play(DICE, typed.encode()).endswith("nei\nGoodbye.\n")
    actions = [past["actions"] for past in terminal.history(DICE)]
    assert actions == [["roll", "roll", "roll", "stay"], ["stay"], ["stay"]]


@pytest.mark.parametrize(
    ("answer", "action"),
    [
        *[("s", "stand"), ("stanna", "stand"), ("stay", "stand"), ("h", "hit")],
        *[("p", "split"), ("sp", "split"), ("u", "surrender"), ("Su", "surrender")],
    ],
)
def test_an_action_answers_to_its_key_and_to_its_first_letters(terminal, answer, action):
    # Three actions start with s, and s alone must always stand.
    terminal.play(PAIR, f"10/{answer}/s/s", "--rule", "surrender=yes", "--coach", "off")
    assert terminal.history(PAIR)[0]["actions"][0] == action


def test_anything_else_gets_the_choices_and_the_question_again(terminal):
    # Control characters and bytes that are no text must not reach the screen either.
    wrong = [b"", b"split", b"n", b"roll roll", b"\xff\xfe\x00", b"\x1b[2J"]
    shown = terminal.play(DICE, b"\n".join(wrong) + b"\n")
    assert shown.count("Choose roll or stay, or type help.\n(r)oll or (s)tay?") == len(wrong)
    assert shown.replace("\n", "").isprintable()
    assert terminal.scene(DICE).view.hand.total == 0


def test_a_very_long_line_is_one_wrong_answer(terminal):
    # Neither its start nor its end may be taken for a move.
    shown = terminal.play(DICE, b"r" + b" " * 1_000_000 + b"s\nr\n")
    assert shown.count("That answer is too long.") == 1
    assert terminal.scene(DICE).view.hand.total == 6


def test_a_bad_bet_is_explained_and_draws_no_card(terminal):
    # A slip must cost nothing.
    shown = terminal.play(WIN, f"/0/-5/12,5/abc/1e9/{'9' * 400}/1001")
    assert shown.count("Your bet:") == 9
    for cause in ("Enter a bet first.", "smallest bet is 1", "whole number", "only 1,000 chips"):
        assert cause in shown
    assert terminal.scene(WIN).shuffled


def test_enter_or_yes_repeats_the_last_bet_and_no_leaves(terminal):
    # Most rounds are played for the same bet as the one before.
    terminal.play(WIN, " 25 /s//s/1 000/s/ja/s/nej/5/s")
    assert [past["bet"] for past in terminal.history(WIN)] == [25, 25, 1000, 1000]


def test_a_bet_that_cannot_be_paid_is_not_offered_again(terminal):
    # The default must be a legal answer.
    shown = terminal.play(rigged(BLACKJACK, spades("K 9 6 8")), "600/s/")
    assert "Play again? A bet, or (n)o: \nEnter a bet first." in shown
