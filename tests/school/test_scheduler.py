"""Guards the scheduler's days: they are the host's, and each has one failure at most."""

from datetime import datetime

import pytest

from blackjack.days import Days
from blackjack.school.scheduler import DAY, Recall, after

DAYS = Days("America/Los_Angeles")
EVENING = datetime(2027, 3, 1, 15, 50, tzinfo=DAYS.zone).timestamp()  # In UTC, nearly midnight.


def evening(answers):
    memory = None
    for number, answer in enumerate(answers):
        memory = after(memory, Recall("card", EVENING + 300 * number, answer.strip("+")), DAYS)
    return memory


@pytest.mark.parametrize("answers", ["-" * 10 + "++", "-+" * 10 + "+", "-++" * 10])
def test_ten_misses_in_an_evening_weigh_as_one(answers):
    once, often = evening("-++"), evening(answers)
    assert often._replace(last=0, missed=0) == once._replace(last=0, missed=0)


def test_a_second_miss_still_needs_two_right_answers_and_tomorrows_is_a_fresh_failure():
    memory = evening("-++-")
    again = after(memory, Recall("card", EVENING + DAY, "hit"), DAYS)
    assert (memory.step, memory.due, again.difficulty > memory.difficulty) == (0, memory.last, True)


def test_a_right_answer_counts_on_the_next_day_however_few_hours_have_passed():
    first = evening("+")
    tonight, early, late = (
        after(first, Recall("card", EVENING + hours * 3600), DAYS).stability
        for hours in (8, 23, 25)
    )
    assert first.stability == tonight < early == late


def test_a_card_is_due_from_the_start_of_its_day():
    assert evening("+").due == datetime(2027, 3, 3, tzinfo=DAYS.zone).timestamp()
