"""Guards the coach's verdicts: grades go by cost, and basic strategy is never a mistake."""

from types import SimpleNamespace

import pytest

from blackjack.casino.chips import CHIP
from blackjack.casino.odds import Advice
from blackjack.casino.steps import Excuse, Move, Step
from blackjack.coach.verdict import mark, verdict_on
from blackjack.games.blackjack.counting import hi_lo
from blackjack.storage.forms import move_form, read_move
from tests.casino.tables import BLACKJACK, DICE21, deal, scripted, seeded


def dealt(draws, bet=10 * CHIP):
    table = scripted(BLACKJACK, draws)
    deal(table, bet)
    return table.view(0)


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, "best"),
        (0.001, "fine"),
        (0.01, "fine"),
        (0.011, "inaccuracy"),
        (0.051, "mistake"),
        (0.201, "blunder"),
    ],
)
def test_a_grade_goes_by_the_share_of_a_bet_whatever_the_stake(loss, grade):
    # A slip is no worse play at a high stake, only dearer.
    odds = SimpleNamespace(
        advise=lambda *_, **__: Advice({"hit": 0.0, "stand": -loss}, ""),
        situation=lambda _: "hard-16-T",
        by_the_book=lambda _: "hit",
    )
    verdict = verdict_on(odds, Step(dealt("T T 6 T", 50 * CHIP), "stand"))
    assert (verdict.grade, verdict.mark.cost) == (grade, pytest.approx(loss))
    assert verdict.sound == (loss <= 0.01)


@pytest.mark.parametrize(
    ("game", "rules"), [(DICE21, {}), (BLACKJACK, {"decks": 1, "insurance": True})]
)
def test_basic_strategy_is_never_called_a_mistake(game, rules):
    # Seven seats on one deck is where the exact cards most often overrule the chart.
    table, verdicts = seeded(game, players=7, **rules), []
    while table.rounds < 20:
        deal(table)
        while table.round:
            view = table.view(table.round.turn)
            action = game.bots["basic"](view)
            verdicts.append(verdict_on(game.odds, Step(view, action)))
            table.move(view.seat, action)
    assert all(verdict.sound for verdict in verdicts)
    overruled = [v for v in verdicts if v.mark.cost > 0.01]
    assert bool(overruled) == game.staked


def test_only_a_counter_is_judged_by_the_cards_of_earlier_rounds():
    # With the small cards gone, hitting 16 against 10 is wrong, though the chart says to.
    view = dealt("T T 6 T")
    small = tuple(rank + suit for rank in "2345" for suit in "SHDC") * 4
    view = view._replace(seen=small + view.seen)
    assert mark(BLACKJACK.odds, view, "hit").grade == "best"
    assert not mark(BLACKJACK.odds, view, "hit", counting=True).grade.sound


def test_a_missed_index_is_graded_by_its_cost_with_no_survey_at_hand():
    view = dealt("T T 6 T")
    view = view._replace(seen=tuple("23456" * 8 + "23") + view.seen)
    assert hi_lo(view).true == pytest.approx(7.5, abs=0.5)
    given = mark(BLACKJACK.odds, view, "hit", counting=True)
    assert (given.grade, given.excuse, given.charge) == ("inaccuracy", None, given.cost)


def test_the_charts_move_is_excused_its_cost_and_stays_so_when_stored():
    given = mark(BLACKJACK.odds, dealt("T 4 2 T"), "stand")
    assert (given.best, given.grade, given.excuse) == ("hit", "fine", Excuse.CHART)
    assert given.cost > given.charge == 0
    assert read_move(move_form(Move("stand", mark=given))).mark == given


@pytest.mark.parametrize(
    ("cost", "counted", "excuse"),
    [(0.01, None, None), (0.2, None, "chart"), (0.2, [{"hit": 0.0}, "hit-safe", {}], "hi-lo")],
)
def test_a_mark_of_version_1_1_was_excused_if_it_is_fine_at_a_higher_cost(cost, counted, excuse):
    given = read_move(["stand", "hard-12-4", None, ["hit", "fine", cost], None, counted]).mark
    assert (given.grade, given.cost, given.excuse) == ("fine", cost, excuse)
