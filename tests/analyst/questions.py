"""Functions for a worker to compute. They live apart so that it need not import pytest."""

import time


def noted(log, name) -> str:
    with log.open("a") as file:
        file.write(f"{name} ")
    return name


def held(gate) -> None:
    """Keeps the worker busy until the file `gate` is removed."""
    gate.touch()
    while gate.exists():
        time.sleep(0.01)
