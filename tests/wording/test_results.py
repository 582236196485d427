"""Guards the sentences that tell a player who won and why."""

import pytest

from blackjack import wording
from blackjack.casino.chips import CHIP
from blackjack.casino.steps import Step
from blackjack.coach.verdict import verdict_on
from tests.casino.tables import BLACKJACK, DICE21, deal, scripted


def finished(game, draws, actions, **rules):
    table = scripted(game, draws, **rules)
    deal(table)
    for action in actions.split():
        table.move(0, action)
    return table.view(0)


@pytest.mark.parametrize(
    ("draws", "actions", "headline", "why"),
    [
        ("T T T 9", "stand", "You win 10", "Your 20 beats the dealer's 19."),
        ("T T 9 T", "stand", "Dealer wins 10", "The dealer's 20 beats your 19."),
        ("T T 9 9", "stand", "Draw", "You both have 19."),
        ("T T 6 9 T", "hit", "Dealer wins 10", "You bust with 26."),
        ("T T 2 6 T", "stand", "You win 10", "The dealer busts with 26."),
        ("A 9 T 9", "", "You win 15", "Blackjack!"),
        ("T T 9 A", "", "Dealer wins 10", "The dealer has blackjack."),
        ("A T T A", "", "Draw", "You both have blackjack."),
        ("T T 6 9", "surrender", "Dealer wins 5", "You surrender half your bet."),
        ("T A 9 T", "insure", "Draw", "The dealer has blackjack. Insurance pays 10."),
        ("T A 9 8", "insure stand", "Dealer wins 5", "You both have 19. Insurance loses 5."),
        ("9 T 9 8 T 8", "split stand stand", "Draw", "The dealer has 18. You win 1 of 2 hands."),
    ],
)
def test_every_ending_of_blackjack_has_its_reason(draws, actions, headline, why):
    # The headline goes by the round's net, which a side bet or a split can set against a hand.
    final = finished(BLACKJACK, draws, actions, surrender=True, insurance=True)
    assert (wording.headline(BLACKJACK, final), wording.why(BLACKJACK, final)) == (headline, why)


def test_a_dice_bust_names_no_chips_and_no_dealers_total():
    # The dealer has not rolled, and "the dealer has 0" would mislead.
    final = finished(DICE21, "6 6 6 6", "roll roll roll roll")
    assert wording.headline(DICE21, final) == "Dealer wins"
    assert DICE21.words.dealer(final.dealer) == "The dealer did not need to play."


def test_figures_read_as_players_say_them():
    # Nobody says "soft 21" or "minus zero".
    assert [wording.total(17, True), wording.total(21, True)] == ["soft 17", "21"]
    assert [wording.worth(-0.4), wording.worth(123_456)] == ["+0.00", "+1,234.56"]
    assert [wording.cost(BLACKJACK, 0), wording.cost(DICE21, 1.286)] == ["0 bets", "1.29 wins"]
    assert [wording.edge(-0.004), wording.edge(0.1658)] == [
        "House edge 0.40%",
        "Player edge 16.58%",
    ]


@pytest.mark.parametrize(
    ("draws", "action", "ruling"),
    [
        ("3 5 3 T", "split", "Pair of 3s against 5: Split was right."),
        ("T T 6 T", "stand", "Hard 16 against 10: Hit beat Stand by 0.01 bets."),
        (
            "T 4 2 T",
            "stand",
            "Hard 12 against 4: Stand was right by the chart. Only the exact cards favoured Hit.",
        ),
        ("9 T 7 T", "stand", "Hard 16 against 10: Hit beat Stand by 0.001 bets."),
        ("T A 7 9", "insure", "Insurance against an ace: Decline beat Insure by 0.04 bets."),
    ],
)
def test_a_ruling_names_the_decision_and_a_cost_that_is_not_zero(draws, action, ruling):
    # "Right to split on 6" names the wrong hand, and "by 0.00" is no cost.
    table = scripted(BLACKJACK, draws, insurance=True)
    deal(table, 50 * CHIP)
    verdict = verdict_on(BLACKJACK.odds, Step(table.view(0), action))
    assert wording.ruling(BLACKJACK, verdict) == ruling
