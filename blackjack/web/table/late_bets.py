"""A bet that came after the table had moved on. It waits in the session, to be offered again."""

from flask import session

from blackjack.house.scene import Scene


def keep(code: str, stake: int) -> None:
    session["late_bet"] = [code, stake]


def drop(scene: Scene) -> None:
    if waiting(scene):
        del session["late_bet"]


def waiting(scene: Scene) -> int:
    code, stake = session.get("late_bet", ("", 0))
    return int(stake) if code == scene.code else 0
