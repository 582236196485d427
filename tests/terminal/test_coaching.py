"""Guards the coach in the terminal: hints, verdicts, the count, and switching it off."""

from blackjack.games.blackjack import BLACKJACK
from blackjack.games.dice21 import DICE21
from tests.terminal.rig import rigged, spades

ELEVEN = rigged(BLACKJACK, spades("6 6 5 T T T"))


def test_a_verdict_gives_the_cost_the_best_action_each_worth_and_a_reason(terminal):
    # Standing on 11 against 6 is worth -0.15 of the bet, and doubling +0.68.
    verdict = terminal.play(ELEVEN, "100/s").partition("Blunder: ")[2].splitlines()[:5]
    assert verdict[0] == "stand costs 0.83 bets. Best is double."
    assert [line.split()[0] for line in verdict[1:4]] == ["double", "hit", "stand"]
    assert verdict[1].endswith(" │■■■■■■■")
    assert verdict[3].endswith(" ■■│")
    assert "%" in verdict[4]


def test_a_best_decision_gets_one_line_and_a_hint_the_whole_story(terminal):
    # Nobody needs to be told why they rolled on 0, unless they ask.
    assert "? r\n  Best: roll.\n\n" in terminal.play(DICE21, "r")
    assert terminal.play(ELEVEN, "10/?").count("│") == 3


def test_a_game_without_stakes_is_judged_in_wins(terminal):
    # There are no chips to lose.
    assert "stay costs 1.07 wins. Best is roll." in terminal.play(DICE21, "s")


def test_a_coach_that_is_off_speaks_only_when_asked(terminal):
    # And a hint is no move.
    shown = terminal.play(ELEVEN, "hint/10/?/s", "--coach", "off")
    assert "hints while a hand is in play" in shown
    assert "Hint: double." in shown
    assert "Blunder" not in shown
    assert terminal.history(ELEVEN)[0]["actions"] == ["stand"]


def test_the_count_is_of_the_cards_that_show_and_only_for_counters(terminal):
    # Three low cards show; the ten in the hole would make it +2.
    assert "count" not in terminal.play(ELEVEN, "10")
    assert "Running count +3, true count +0.5." in terminal.play(ELEVEN, "q", "--coach", "counting")
