"""Guards the path: the map's states, the headline figure, Continue and the exam."""

from collections import Counter

import pytest

from blackjack.casino.errors import StaleTurn
from blackjack.coach.verdict import mark
from blackjack.school.flashcards import recalls_in
from blackjack.school.path import MOST_POINTS
from blackjack.school.planning import LENGTH
from blackjack.school.scheduler import DAY
from tests.house.playing import Guest, stored
from tests.rigging import rigged
from tests.school.pupil import Pupil, best, worst


@pytest.fixture
def pupil(house):
    return Pupil(house)


def test_a_cell_is_known_only_while_it_would_be_recalled_in_a_week(pupil, clock):
    # Cramming is not knowing, and knowledge fades.
    states = []
    for days in (0, 0, 0, 3):
        clock.now += days * DAY
        pupil.sit("hard-13-2")
        states.append(pupil.met["hard-13-2"])
    clock.now += 60 * DAY
    assert [*states, pupil.met["hard-13-2"]] == [*["learning"] * 3, "known", "learning"]


def test_another_table_reopens_just_the_cells_that_differ(pupil):
    # A dealer who hits soft 17 makes 11 a double against an ace. Changing back loses nothing.
    pupil.sit("hard-11-A")
    before = pupil.met
    pupil.choose(soft17="hit")
    assert before.keys() - pupil.met.keys() == {"hard-11-A"}
    assert (pupil.ask("hard-11-A").question.play, len(pupil.met)) == ("double", 4)
    pupil.choose(soft17="stand")
    assert pupil.met == before


@pytest.mark.parametrize(
    ("cards", "moves", "met"),
    [
        ("T 7 2 T 3", ("hit", "stand"), {"hard-12-7", "hard-15-7"}),
        ("2 6 3 T 6 T", ("hit", "stand"), {"hard-5-6", "drawn-hard-11-6"}),
    ],
)
def test_real_play_moves_a_cell_only_where_its_move_was_legal(open_house, cards, moves, met):
    # Eleven in three cards cannot double, so it says nothing about the cell that does.
    guest = Guest(open_house(rigged(blackjack=cards)))
    guest.play("deal", *moves)
    assert Pupil(guest.house, guest.player).met.keys() == met


@pytest.mark.parametrize("aid", [{"hinted": True}, {"counting": True}])
def test_a_move_with_a_hint_or_by_the_count_moves_no_cell(open_house, aid):
    # Neither shows that the player knows the chart.
    guest = Guest(open_house(rigged(blackjack="T 7 T T")))
    guest.play("deal", "stand")
    past = guest.house.history.round(guest.player, 1)
    [step], plays = past.own_steps(), {"pairs-T-7": "stand"}
    aided = step._replace(mark=mark(past.game.odds, step.view, "stand", **aid))
    assert [len(list(recalls_in(past, [each], plays))) for each in (step, aided)] == [1, 0]


def test_the_headline_is_each_slips_cost_times_how_often_it_comes_up(pupil):
    # By hand: two tens against a 6 from six decks, where splitting gives up some of 0.70 of a bet.
    assert pupil.progress.headline[1:] == (0, 0)
    slip = pupil.answer("pairs-T-6", "split")
    chance = 96 / 312 * 95 / 311 * 24 / 310
    headline = pupil.progress.headline
    assert headline.cost == pytest.approx(100 * chance * slip.cost, rel=0.001)
    assert 0 < headline.covered < chance
    pupil.sit("pairs-T-6")
    pupil.answer("pairs-T-6")
    assert [point.cost for point in pupil.progress.learner.milestones] == [headline.cost, 0]


@pytest.mark.slow
def test_the_milestones_keep_their_start_in_a_fixed_room(pupil):
    # The path must be as quick after years as on the first day.
    lists = []
    for _ in range(MOST_POINTS + 1):
        pupil.answer()
        lists.append(pupil.progress.learner.milestones)
    assert (max(map(len, lists)), lists[-1][0]) == (MOST_POINTS, lists[0][0])


def test_continue_puts_what_is_due_before_the_next_lesson(pupil, clock):
    # A lesson is finished by a good sitting of its drill, or by its test.
    assert (pupil.progress.next, pupil.progress.open_lesson) == ("lesson", "round")
    taught = {answer.question.topic for answer in pupil.sit("round")}
    assert not pupil.take("totals", misses=1).passed
    assert (pupil.progress.next, pupil.progress.open_lesson) == ("lesson", "totals")
    clock.now += 3 * DAY
    assert (pupil.progress.next, pupil.progress.open_lesson) == ("due", "totals")
    assert {question.topic for question in pupil.ask("due").sitting.queue} == taught
    assert pupil.take("totals").passed
    assert pupil.progress.learner.lessons == {"round": "drilled", "totals": "tested"}


@pytest.mark.parametrize(("misses", "passed"), [(2, True), (3, False)])
def test_48_of_50_is_a_pass_for_the_table_that_it_was_taken_for(pupil, clock, misses, passed):
    # The map stays still until the end, or it would give the verdicts away.
    def think():
        assert not pupil.progress.memories
        clock.now += 2

    paper = pupil.take("exam", misses, think)
    questions = [answer.question for answer in paper.sitting.answers]
    kinds = Counter(question.topic.partition("-")[0] for question in questions)
    assert kinds == {"hard": 18, "soft": 12, "pairs": 12, "drawn": 8}
    assert (paper.sitting.score, paper.seconds, len(pupil.met)) == (50 - misses, 2, 50)
    assert (paper.passed, pupil.progress.passed) == (passed, passed)
    pupil.choose(soft17="hit")
    assert not pupil.progress.passed


def test_a_slip_at_a_table_does_not_come_before_the_first_lesson(house):
    guest = Guest(house, "dice21")
    guest.play("stay")
    progress = Pupil(house, guest.player).progress
    assert (len(progress.mistakes), progress.next) == (1, "lesson")


@pytest.mark.parametrize(("misses", "finished"), [(4, True), (5, False)])
def test_a_drill_finishes_its_lesson_with_two_in_three_right_at_first(pupil, misses, finished):
    to_miss = pupil.ask("soft").sitting.queue[:misses]
    for _ in range(LENGTH + misses):
        question = pupil.ask("soft").question
        pupil.answer("soft", worst if question in to_miss else best)
        to_miss = [each for each in to_miss if each != question]
    assert ("soft" in pupil.progress.learner.lessons) == finished


def test_a_pass_holds_whatever_the_penetration(pupil):
    pupil.take("exam")
    pupil.choose(penetration=0)
    assert pupil.progress.passed


def test_each_table_keeps_its_own_half_done_exam(pupil):
    exams = pupil.school.exams
    exams.begin(pupil.player, "exam")
    pupil.answer_test(exams.paper(pupil.player, "exam"))
    first = exams.paper(pupil.player, "exam")
    pupil.choose(soft17="hit")
    exams.begin(pupil.player, "exam")
    with pytest.raises(StaleTurn, match="another table"):
        pupil.answer_test(first)
    pupil.choose(soft17="stand")
    assert exams.paper(pupil.player, "exam").sitting == first.sitting


def test_an_answer_is_spent_only_by_another_in_its_own_sitting(pupil):
    # Each may be open in a tab of its own.
    pupil.school.exams.begin(pupil.player, "exam")
    paper, shown = pupil.school.exams.paper(pupil.player, "exam"), pupil.ask("soft")
    pupil.answer("pairs")
    pupil.answer_test(paper)
    assert pupil.answer("soft", asked=shown).question == shown.question
    with pytest.raises(StaleTurn):
        pupil.answer_test(paper)
    assert pupil.school.exams.paper(pupil.player, "exam").sitting.score == 1


def test_progress_goes_with_its_player(house, pupil):
    # Each of the school's tables tells how somebody played.
    pupil.answer(action=worst)
    pupil.school.exams.begin(pupil.player, "exam")
    assert pupil.progress.learner.milestones
    house.players.delete(pupil.player)
    assert [name for name, rows in stored(house).items() if pupil.player.id in str(rows)] == [
        "players"
    ]
