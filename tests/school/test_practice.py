"""Guards practice: what comes first, what comes back, and that nothing else is touched."""

import pytest

from blackjack.casino.errors import IllegalMove, NotFound, StaleTurn
from blackjack.school.planning import LENGTH
from blackjack.school.practice import GAP, LONGEST, Reply
from blackjack.school.scheduler import DAY
from tests.house.playing import Guest, stored
from tests.rigging import rigged
from tests.school.pupil import Pupil, worst

ELEVEN, NINE = "5 T 6 T", "4 T 5 T"  # Against a ten. Standing on either is a blunder.
MISTAKES = "mistakes-blackjack"


@pytest.fixture
def guest(open_house):
    return Guest(open_house(rigged(blackjack=f"{ELEVEN} {NINE}")))


@pytest.fixture
def pupil(guest):
    return Pupil(guest.house, guest.player)


def test_mistakes_come_first_and_the_costliest_of_them(guest, pupil):
    # Not in the order in which they were made, and not a second time as their cells.
    guest.play("deal", "stand", bet=10)
    guest.play("deal", "stand", bet=100)
    queue = pupil.ask().sitting.queue
    assert [question.topic for question in queue if question.mistake] == ["hard-9-T", "hard-11-T"]
    assert (bool(queue[1].mistake), len({question.topic for question in queue})) == (True, LENGTH)


def test_your_mistakes_are_only_those_of_one_game(guest, pupil):
    # Somebody who came from Dice 21 may never have seen a card.
    guest.play("deal", "stand")
    Guest(guest.house, "dice21", player=guest.player).play("stay")
    assert [question.topic for question in pupil.ask(MISTAKES).sitting.queue] == ["hard-11-T"]
    assert [question.topic for question in pupil.ask("mistakes-dice21").sitting.queue] == [
        "total-0"
    ]


def test_a_mistake_is_learnt_when_it_is_right_twice_running(guest, pupil):
    # A wrong answer on the way starts it over.
    guest.play("deal", "stand")
    answers = [pupil.answer(MISTAKES, action) for action in ("double", "stand", "double", "double")]
    assert [answer.learnt for answer in answers] == [False, False, False, True]
    assert (pupil.ask(MISTAKES).sitting.queue, pupil.met) == ([], {"hard-11-T": "learning"})


def test_the_same_mistake_is_one_card_and_starts_over_when_made_again(guest, pupil):
    # Knowing it in practice is not yet knowing it at the table.
    guest.play(*("deal", "stand") * 2)
    pupil.sit(MISTAKES)
    guest.play("deal", "stand")
    assert len(pupil.school.path.progress(pupil.player).mistakes) == 2
    assert {each.question.topic: each.learnt for each in pupil.sit(MISTAKES)} == {
        "hard-11-T": False,
        "hard-9-T": True,
    }


def test_a_near_equal_answer_passes(open_house):
    # Hitting and standing on 16 against 10 differ by less than a hundredth of a bet.
    guest = Guest(open_house(rigged(blackjack="T T 6 T T")))
    guest.play("deal", "double")
    assert Pupil(guest.house, guest.player).answer(action="stand").move.mark.grade == "fine"


def test_an_answer_counts_though_a_costlier_mistake_was_graded_meanwhile(guest, pupil):
    # It must not be thrown away as "already answered".
    guest.play("deal", "stand", bet=10)
    shown = pupil.ask()
    guest.play("deal", "stand", bet=100)
    assert pupil.ask().key != shown.key
    assert pupil.answer(asked=shown).question == shown.question


def test_a_missed_hand_comes_back_in_its_drill(pupil):
    # In the same cards, and before the sitting may end.
    missed = pupil.answer("soft", worst).question.view
    rest = [answer.question.view for answer in pupil.sit("soft")]
    assert (rest.index(missed), len(rest)) == (GAP, LENGTH)


def test_a_sitting_ends_even_if_every_answer_is_wrong(pupil):
    # Or its stored answers would grow without end.
    for _ in range(LONGEST):
        pupil.answer("round", worst)
    assert pupil.ask("round").sitting.answers == []


def test_what_is_due_comes_before_what_is_new(pupil, clock):
    # And new cells come by weight: nobody should meet a rare hand before a common one.
    first, second = ([each.question.topic for each in pupil.sit("hard")] for _ in range(2))
    topics = pupil.progress.syllabus.topics
    weights = [topics[topic].weight for topic in first]
    assert (weights, len({*first, *second})) == (sorted(weights, reverse=True), 2 * LENGTH)
    assert min(weights) > 10 * topics["hard-5-2"].weight
    clock.now += 3 * DAY
    assert {question.topic for question in pupil.ask("hard").sitting.queue} < {*first, *second}


def test_a_sitting_of_new_cells_is_not_all_one_row(pupil):
    # Two tens are sixteen times as common as any other pair.
    assert (
        sum(question.topic.startswith("pairs-T") for question in pupil.ask("pairs").sitting.queue)
        == 2
    )


def test_an_answer_that_is_stale_or_impossible_changes_nothing(guest, pupil):
    # A double click must not count as two right answers running.
    guest.play("deal", "stand")
    asked = pupil.ask()
    with pytest.raises(IllegalMove):
        pupil.answer(action="split")
    pupil.answer()
    before = stored(guest.house)
    for began, turn, key in ((0, 0, asked.key), (0, 1, asked.key), (1, 1, "\0")):
        with pytest.raises(StaleTurn):
            pupil.school.practice.answer(pupil.player, "", Reply(began, turn, key, "hit"))
    with pytest.raises(NotFound):
        pupil.ask("poker")
    assert stored(guest.house) == before


def test_practice_touches_no_chips_score_or_history(guest, pupil):
    # It deals hands like any others, so only the path that it takes keeps them apart.
    guest.play("deal", "stand")
    pupil.ask()
    before = stored(guest.house)
    pupil.sit()
    after = stored(guest.house)
    changed = {name for name in after if after[name] != before[name]}
    assert changed == {"players", "memories", "sittings"}
