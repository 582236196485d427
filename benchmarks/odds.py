"""The CPU time that the blackjack odds need with no answer remembered, beside the first release.

The release is unpacked from git. The two take turns, each in a new process that times itself.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from benchmarks.commits import unpacked
from benchmarks.server import CHECKOUT
from benchmarks.timing import TURNS, compare

RELEASE = "25ed72a"

# It runs in both versions, so it uses only what they have in common.
STOPWATCH = """
import json
from time import process_time
import numpy
from blackjack import simulate
from blackjack.games.blackjack import BLACKJACK

odds, house, times, views = BLACKJACK.odds, BLACKJACK.rules, {}, []

def timed(title, work, count=1):
    start = process_time()
    result = work()
    times[title] = 1000 * (process_time() - start) / count
    return result

def noting(view):
    views.append(view)
    return odds.by_the_book(view)

chart = timed("A cold chart", lambda: odds.chart(house))
simulate("blackjack", [noting], rounds=200, seed=1)
advice = timed(
    "A decision met in play, counting cards",
    lambda: [odds.advise(view, counting=True) for view in views],
    len(views),
)
first = next(view for view in views if "split" not in view.legal)
other_rules = first._replace(rules=house.changed({"decks": 4}))
timed("The first move by the book under new rules", lambda: odds.by_the_book(other_rules))

codes = [cell.text for grid in chart.grids for row in grid.rows.values() for cell in row]
values = [chart.ev, *(value for each in advice for value in each.values.values())]
print(json.dumps({"times": times, "codes": codes, "values": values}))
"""


def main() -> None:
    with unpacked(RELEASE) as release:
        turns = [(_run(CHECKOUT), _run(release)) for _ in range(TURNS)]
    print(f"The odds with six decks: CPU time now against {RELEASE}, the median of {TURNS} turns")
    now, then = turns[0]
    for title in now["times"]:
        ours, theirs = ([turn[side]["times"][title] for turn in turns] for side in (0, 1))
        compare(title, ours, theirs)
    cells = sum(a != b for a, b in zip(now["codes"], then["codes"], strict=True))
    apart = max(abs(a - b) for a, b in zip(now["values"], then["values"], strict=True))
    print(f"  {cells} cells differ, and {len(now['values']):,} values by {apart:.0e} at most")


def _run(version: Path) -> Any:
    return json.loads(subprocess.check_output([sys.executable, "-c", STOPWATCH], cwd=version))


if __name__ == "__main__":
    main()
