"""Guards the coach's verdicts: grades go by cost, and basic strategy is never a mistake."""

from types import SimpleNamespace

import pytest

from blackjack.casino.chips import CHIP
from blackjack.casino.odds import Advice
from blackjack.casino.steps import Step
from blackjack.coach.verdict import mark, verdict_on
from blackjack.games.blackjack.counting.indices import Index, IndexPlayer
from blackjack.games.blackjack.counting.ramp import USUAL_RAMP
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
def test_a_grade_goes_by_the_share_of_a_bet_and_the_cost_by_the_stake(loss, grade):
    # A slip is no worse play at a high stake, only dearer.
    odds = SimpleNamespace(
        advise=lambda *_, **__: Advice({"hit": 0.0, "stand": -loss}, ""),
        situation=lambda _: "hard-16-T",
        by_the_book=lambda _: "hit",
    )
    verdict = verdict_on(odds, Step(dealt("T T 6 T", 50 * CHIP), "stand"))
    assert (verdict.grade, verdict.cost) == (grade, pytest.approx(loss * 50 * CHIP))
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
    overruled = [v for v in verdicts if v.cost > 0.01 * v.step.view.hand.stake]
    assert bool(overruled) == game.staked


def test_only_a_counter_is_judged_by_the_cards_of_earlier_rounds():
    # With the small cards gone, hitting 16 against 10 is wrong, though the chart says to.
    view = dealt("T T 6 T")
    small = tuple(rank + suit for rank in "2345" for suit in "SHDC") * 4
    view = view._replace(seen=small + view.seen)
    assert mark(BLACKJACK.odds, view, "hit").grade == "best"
    stands = IndexPlayer(USUAL_RAMP, (Index("hard-16-T", "hit", "stand", 0),))
    assert not mark(BLACKJACK.odds, view, "hit", counting=True, taught=stands).grade.sound
