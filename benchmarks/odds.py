"""How much CPU time the blackjack coach needs, with no answer remembered."""

import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from statistics import median, quantiles
from time import process_time

from blackjack.casino.player import Bot
from blackjack.casino.seed import Seed
from blackjack.casino.table import Table
from blackjack.casino.view import View
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds import advice, book
from blackjack.games.blackjack.odds.decision import first_view
from blackjack.games.blackjack.odds.kinds import HANDS, RANKS
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules

ROUNDS = 1500
HOUSE = BlackjackRules()
FIRST_DECISION = """
from time import process_time
from blackjack.games.blackjack.questions import BlackjackRules, ask
start = process_time()
ask(BlackjackRules(), "2 2", "2")
print(process_time() - start)
"""


def main() -> None:
    for name, rules in PRESETS.items():
        cold, cached = (_milliseconds(partial(book.chart, rules)) for _ in range(2))
        print(f"Chart, {name}: {cold / 1000:.2f} s cold, {cached:.3f} ms cached")
    played = _decisions_in_play()
    _report("Decisions met in play, counting cards", [_cold(view) for view in played])
    _report("Every two-card hand and upcard", [_cold(view) for view in _first_decisions()])
    _report("A decision asked again", [_warm(view) for view in played])
    first = float(subprocess.check_output([sys.executable, "-c", FIRST_DECISION]))
    print(f"2 2 against 2 in a new process, NumPy's import included: {first * 1000:.0f} ms")


def _decisions_in_play() -> list[View]:
    table = Table(BLACKJACK, HOUSE, Seed("benchmark"), map(str, count()).__next__)
    table.sit(Bot("basic", BLACKJACK.bots["basic"]))
    views = []
    for _ in range(ROUNDS):
        table.deal()
        views += [step.view for step in table.steps]
    return views


def _first_decisions() -> list[View]:
    hands = sorted({hand for row in HANDS.values() for hand in row})
    return [first_view(HOUSE, hand, up) for hand in hands for up in RANKS.values()]


def _cold(view: View) -> float:
    advice.answer.cache_clear()
    return _milliseconds(partial(advice.advise, view, counting=True))


def _warm(view: View) -> float:
    advice.advise(view)
    return _milliseconds(partial(advice.advise, view))


def _milliseconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return (process_time() - start) * 1000


def _report(title: str, times: list[float]) -> None:
    print(
        f"{title} ({len(times):,}): median {median(times):.3f} ms, "
        f"99th percentile {quantiles(times, n=100)[-1]:.3f} ms, worst {max(times):.3f} ms"
    )


if __name__ == "__main__":
    main()
