"""Guards practice: mistakes come back in order and at growing gaps, and nothing else is touched."""

import pytest

from blackjack.casino.errors import IllegalMove, NotFound, StaleTurn
from blackjack.school.flashcards import GAPS
from tests.house.playing import Guest, stored
from tests.rigging import rigged

ELEVEN, NINE = "5 T 6 T", "4 T 5 T"  # Against a ten. Standing on either is a blunder.


@pytest.fixture
def guest(open_house):
    return Guest(open_house(rigged(blackjack=f"{ELEVEN} {NINE}")))


def ask(guest, drill=None):
    return guest.house.school.practice.question(guest.player, drill)


def answer(guest, question, action=None, drill=None):
    """The verdict on `action`, or on the best one."""
    card = question.card
    action = action or card.game.odds.advise(card.view).best
    return guest.house.school.practice.answer(guest.player, drill, question.turn, card.key, action)[
        1
    ]


def drills_before_the_next_mistake(guest):
    count = 0
    while not (question := ask(guest)).own:
        answer(guest, question)
        count += 1
    return count


def test_mistakes_come_back_costliest_first(guest):
    # Not in the order in which they were made.
    guest.play("deal", "stand", bet=10)
    guest.play("deal", "stand", bet=100)
    for total in (9, 11):
        question = ask(guest)
        assert (question.card.view.hand.total, question.own, question.waiting) == (total, True, 2)
        answer(guest, question)


def test_a_mistake_returns_at_growing_gaps_until_it_is_right_three_times_running(guest):
    # A wrong answer on the way starts it over.
    guest.play("deal", "stand")
    gaps = []
    for action in (None, "stand", None, None, None):
        gaps.append(drills_before_the_next_mistake(guest))
        answer(guest, ask(guest), action)
    assert gaps == [0, GAPS[1], GAPS[0], GAPS[1], GAPS[2]]
    assert ask(guest).waiting == 0


def test_the_same_mistake_is_one_card_and_starts_over_when_made_again(guest):
    # Knowing it in practice is not yet knowing it at the table.
    guest.play(*("deal", "stand") * 2)
    for _ in range(2):
        answer(guest, ask(guest))
    guest.play("deal", "stand")
    question = ask(guest)
    assert (question.card.view.hand.total, question.card.streak, question.waiting) == (11, 0, 2)


def test_a_near_equal_answer_passes(open_house):
    # Hitting and standing on 16 against 10 differ by less than a hundredth of a bet.
    guest = Guest(open_house(rigged(blackjack="T T 6 T T")))
    guest.play("deal", "double")
    verdict = answer(guest, ask(guest), "stand")
    assert (verdict.advice.best, verdict.grade, verdict.sound) == ("hit", "fine", True)


def test_an_answer_counts_though_a_costlier_mistake_was_graded_meanwhile(guest):
    # It was once thrown away as "already answered".
    guest.play("deal", "stand", bet=10)
    shown = ask(guest)
    guest.play("deal", "stand", bet=100)
    assert ask(guest).card.key != shown.card.key
    assert answer(guest, shown).sound


def test_a_newcomer_gets_drills_and_a_missed_one_comes_back(house):
    # With no history there would be nothing to practise.
    guest = Guest(house)
    assert set(house.school.practice.drills) == {"hard", "soft", "pairs", "dice21"}
    for drill, game in house.school.practice.drills.items():
        question = ask(guest, drill)
        assert (question, question.card.game) == (ask(guest, drill), game)
    question = ask(guest, "hard")
    values = question.card.game.odds.advise(question.card.view).values
    answer(guest, question, min(values, key=values.get), "hard")
    assert drills_before_the_next_mistake(guest) == GAPS[0]
    assert ask(guest).card.key == question.card.key


def test_an_answer_that_is_stale_or_impossible_changes_nothing(guest):
    # A double click must not count as two right answers running.
    guest.play("deal", "stand")
    question = ask(guest)
    with pytest.raises(IllegalMove):
        answer(guest, question, "split")
    answer(guest, question)
    before = stored(guest.house)
    for turn, key in ((0, question.card.key), (1, question.card.key), (1, "\0")):
        with pytest.raises(StaleTurn):
            guest.house.school.practice.answer(guest.player, None, turn, key, "hit")
    with pytest.raises(NotFound):
        ask(guest, "poker")
    assert stored(guest.house) == before


def test_practice_touches_no_chips_score_or_history(guest):
    # It deals hands like any others, so only the path that it takes keeps them apart.
    guest.play("deal", "stand")
    ask(guest)
    before = stored(guest.house)
    for _ in range(3):
        answer(guest, ask(guest))
    after = stored(guest.house)
    assert {name for name in after if after[name] != before[name]} == {"players", "flashcards"}
