"""The coach's hints, verdicts and count as lines of text."""

from collections.abc import Callable

from rich.text import Text

from blackjack import wording
from blackjack.casino.game import Game
from blackjack.casino.odds import Advice, Count, best_first
from blackjack.casino.steps import Grade
from blackjack.coach.verdict import Verdict
from blackjack.language import _, figure
from blackjack.terminal.questions import word

_BAR = 10  # Columns on each side of zero.
_GRADE_STYLES = {"best": "green", "fine": "green", "inaccuracy": "yellow"}


def hint(game: Game, advice: Advice) -> list[Text]:
    headline = Text.assemble((f"  {_('Hint')}: ", "bold cyan"), f"{word(game, advice.best)}.")
    return [headline, *_explained(game, advice)]


def verdict(game: Game, judged: Verdict) -> list[Text]:
    grade = (f"  {wording.grade(judged.grade)}: ", f"bold {_GRADE_STYLES.get(judged.grade, 'red')}")
    action = word(game, judged.step.action)
    if judged.grade == Grade.BEST:
        return [Text.assemble(grade, f"{action}.")]
    best = word(game, judged.mark.best)
    places = {"action": action, "best": best, "cost": wording.cost(game, judged.mark.cost)}
    if judged.mark.excuse:
        said = wording.excuse(judged.mark.excuse, action, best)
    else:
        said = _("%(action)s costs %(cost)s. Best is %(best)s.", **places)
    return [Text.assemble(grade, said), *_explained(game, judged.advice)]


def count(counted: Count) -> str:
    return _(
        "Running count %(running)s, true count %(true)s.",
        running=figure(counted.running, "+"),
        true=figure(counted.true, "+z.1f"),
    )


def bars(advice: Advice, written: Callable[[float], str]) -> list[Text]:
    """Each action's worth, the best first: a loss to the left of the line, a gain to the right."""
    values = advice.values
    scale = max(1, *map(abs, values.values()))
    action_width = max(map(len, values))
    figure_width = max(len(written(value)) for value in values.values())
    return [
        Text.assemble(
            f"    {action:{action_width}}  {written(values[action]):>{figure_width}}  ",
            (("■" * round(-values[action] / scale * _BAR)).rjust(_BAR), "red"),
            ("│", "dim"),
            ("■" * round(values[action] / scale * _BAR), "green"),
        )
        for action in best_first(values)
    ]


def _explained(game: Game, advice: Advice) -> list[Text]:
    named = advice._replace(values={word(game, a): value for a, value in advice.values.items()})
    worths = bars(named, lambda value: f"{figure(value, '+z.2f')} {wording.unit(game)}")
    return [*worths, Text(f"    {game.words.reason(advice.reason)}", "dim")]
