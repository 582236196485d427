"""Runs every benchmark, each in a process of its own so that none finds the odds computed."""

import subprocess
import sys

for name in ("moves", "neighbours", "stall", "crowd", "growth", "review", "odds", "simulator"):
    subprocess.run([sys.executable, "-u", "-m", f"benchmarks.{name}"], check=True)
    print(flush=True)
