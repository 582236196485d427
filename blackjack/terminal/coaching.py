"""The coach's hints, verdicts and count as lines of text."""

from collections.abc import Callable

from rich.text import Text

from blackjack import wording
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Count
from blackjack.casino.view import View
from blackjack.coach.verdict import Verdict

_BAR = 10  # Columns on each side of zero.
_GRADE_STYLES = {"best": "green", "fine": "green", "inaccuracy": "yellow"}


def hint(game: Game, view: View, advice: Advice) -> list[Text]:
    headline = Text.assemble(("  Hint: ", "bold cyan"), f"{advice.best}.")
    return [headline, *_explained(game, view, advice)]


def verdict(game: Game, judged: Verdict) -> list[Text]:
    action = judged.step.action
    grade = (f"  {wording.grade(judged.grade)}: ", f"bold {_GRADE_STYLES.get(judged.grade, 'red')}")
    if judged.grade == "best":
        return [Text.assemble(grade, f"{action}.")]
    cost = f"{wording.cost(judged.cost)} {wording.unit(game)}"
    headline = Text.assemble(grade, f"{action} costs {cost}. Best is {judged.mark.best}.")
    return [headline, *_explained(game, judged.step.view, judged.advice)]


def count(counted: Count) -> str:
    return f"Running count {counted.running:+}, true count {counted.true:+z.1f}."


def bars(advice: Advice, figure: Callable[[float], str]) -> list[Text]:
    """Each action's worth, the best first: a loss to the left of the line, a gain to the right."""
    ranked = sorted(advice.values.items(), key=lambda pair: -pair[1])
    scale = max(1, *(abs(value) for _, value in ranked))
    action_width = max(len(action) for action, _ in ranked)
    figure_width = max(len(figure(value)) for _, value in ranked)
    return [
        Text.assemble(
            f"    {action:{action_width}}  {figure(value):>{figure_width}}  ",
            (("■" * round(-value / scale * _BAR)).rjust(_BAR), "red"),
            ("│", "dim"),
            ("■" * round(value / scale * _BAR), "green"),
        )
        for action, value in ranked
    ]


def _explained(game: Game, view: View, advice: Advice) -> list[Text]:
    stake, unit = view.hand.stake, wording.unit(game)
    worths = bars(advice, lambda value: f"{wording.worth(value * stake)} {unit}")
    return [*worths, Text(f"    {game.words.reason(advice.reason)}", "dim")]
