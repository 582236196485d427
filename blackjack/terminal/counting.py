"""A table's indices, its counts, and what a ramp is worth there."""

from rich.text import Text

from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.forecast import AtCount, Survey, forecast
from blackjack.games.blackjack.counting.ramp import Ramp, Spread
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.terminal.screen import Screen
from blackjack.wording import counting

_LONGEST_BAR = 30


def show_survey(
    rules: BlackjackRules, survey: Survey, ramp: Ramp, bankroll: int | None, spread: Spread | None
) -> None:
    screen, words, worth = Screen(), BLACKJACK.words, forecast(survey, ramp)
    screen.heading("Hi-Lo", counting.terms(rules))
    if warning := counting.warning(survey, spread):
        screen.say(warning, style="bold")
    screen.line()
    indices = [
        [words.situation(cell), below, counting.count(at), above, f"{100 * gain:z.4f}"]
        for cell, below, above, at, gain in survey.taught
    ]
    screen.figures(["Hand", "Below", "Index", "From", "Worth in 100 rounds"], indices, name="Hand")
    screen.line()
    most = max(each.share for each in survey.counts)
    counts = [_row(each, ramp, most) for each in survey.common_counts]
    screen.figures(["True count", "Bet", "Edge", "Rounds", ""], counts, name="")
    screen.say("", counting.edge(survey), "", Text(f"Ramp {ramp}", "bold green"))
    screen.say(counting.verdict(worth), style="bold")
    for name, value, meaning in counting.findings(worth, bankroll):
        screen.say(Text.assemble((f"{name}: {value}", "bold"), f"  {meaning}"))
    screen.say("", counting.caveat(), style="dim")


def _row(at: AtCount, ramp: Ramp, most: float) -> list[str]:
    bar = "#" * round(_LONGEST_BAR * at.share / most)
    return [
        counting.count(at.true),
        str(ramp.bet(at.true)),
        f"{at.ev:+.2%}",
        f"{at.share:.1%}",
        bar,
    ]
