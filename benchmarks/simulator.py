"""Rounds per CPU-second on one core, beside PyPI's blackjack-gui.

The two take turns, each in a new process that times itself. Both play basic strategy from six
decks with their output off. The peer gets its own environment, as its command is `blackjack` too.
"""

import subprocess
import sys
import venv
from pathlib import Path
from statistics import median

from benchmarks.timing import TURNS, ratio

PEER = "blackjack-gui==1.8.1"
PEER_HOME = Path(__file__).parent.parent / ".venv-peer"
ROUNDS = 30_000

OURS = """
from blackjack import simulate
def play(rounds):
    simulate("blackjack", rounds=rounds, seed=1, jobs=1)
"""
THEIRS = """
import sys
from blackjack_gui.blackjack import main
def play(rounds):
    sys.argv[1:] = f"--cli --ai --n-games {rounds} --stack 100000000 --loglevel INFO".split()
    main()
"""
# The first time is the process's whole life so far, in which our chart is computed.
STOPWATCH = f"""
from time import process_time
play({ROUNDS})
cold = process_time()
play({ROUNDS})
print(cold, process_time() - cold)
"""


def main() -> None:
    peer = _peer_python()
    turns = [(_rates(Path(sys.executable), OURS), _rates(peer, THEIRS)) for _ in range(TURNS)]
    print(f"Rounds per CPU-second, the median of {TURNS} turns of {ROUNDS:,} rounds")
    for index, title in enumerate(("From a cold start", "Once running")):
        ours, theirs = ([turn[side][index] for turn in turns] for side in (0, 1))
        print(
            f"{title}: Baize {median(ours):,.0f}, {PEER} {median(theirs):,.0f}, "
            f"{ratio(ours, theirs)}"
        )


def _peer_python() -> Path:
    python = PEER_HOME / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(PEER_HOME, with_pip=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", PEER]
    subprocess.run([python, *install], check=True)
    return python


def _rates(python: Path, program: str) -> list[float]:
    command = [str(python), "-c", program + STOPWATCH]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [ROUNDS / float(seconds) for seconds in output.split()]


if __name__ == "__main__":
    main()
