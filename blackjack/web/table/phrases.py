"""A player's phrase for the seed. It waits in the session until a seed takes it."""

import secrets

from flask import session

from blackjack.house.scene import Scene

_SEEDS_REMEMBERED = 4  # One for each table that a player may have going.


def waiting() -> str:
    return str(session.get("phrase", ""))


def keep(phrase: str) -> None:
    if phrase != waiting():
        session["phrase"] = phrase


def mixed_into(seed: str) -> None:
    """The phrase that waited is in `seed`, where it must stay the player's last word."""
    if waiting():
        session["phrased"] = [*session.get("phrased", [])[1 - _SEEDS_REMEMBERED :], seed]
        keep("")


def open_seed(scene: Scene) -> str:
    """A short name for the seed, if the viewer's next move would mix a phrase into it."""
    return scene.commitment[:8] if scene.shuffled and "rebuy" not in scene.legal else ""


def takes_random(seed: str) -> bool:
    return bool(seed) and seed not in session.get("phrased", [])


def random_phrase(scene: Scene) -> str | None:
    """For a browser without JavaScript, which cannot make its own. None if none may be added."""
    if not takes_random(open_seed(scene)):
        return None
    # Never after anybody's own: the house knows the seed, so it must not have the last word.
    return "" if scene.phrases else secrets.token_hex(8)
