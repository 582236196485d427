"""Runs every benchmark, each in a process of its own so that none finds the odds computed."""

import subprocess
import sys

SERVING = ("rounds", "crowd", "stall", "neighbours")
GROWING = ("growth", "review", "learning", "roster", "size")
COMPUTING = ("odds", "simulator", "puzzles")

for name in (*SERVING, *GROWING, *COMPUTING):
    subprocess.run([sys.executable, "-u", "-m", f"benchmarks.{name}"], check=True)
    print(flush=True)
