"""What the player is asked, and how the answer is understood."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack.casino.chips import STARTING_STACK, format_chips, parse_bet
from blackjack.casino.errors import BadInput
from blackjack.house.scene import Scene

_OTHER_WORDS = {
    "roll": ("rulla",),
    "stay": ("stand", "stanna"),
    "stand": ("stay", "stanna"),
    "yes": ("ja",),
    "no": ("nej", "nei"),
}
_YES_OR_NO = {"yes": "y", "no": "n"}


class Move(NamedTuple):
    action: str
    bet: int = 0


def question(scene: Scene) -> str:
    if scene.acting:
        return f"{_choices(_legal_keys(scene))}?"
    if "rebuy" in scene.legal:
        return f"You are out of chips. Rebuy to {format_chips(STARTING_STACK)}? (y)es or (n)o:"
    if not scene.game.staked:
        return "Play again? (y)es or (n)o:"
    if bet := _usual_bet(scene):
        return f"Play again? (y)es or Enter for {format_chips(bet)}, another bet, or (n)o:"
    return "Play again? A bet, or (n)o:" if scene.finished else "Your bet:"


def understand(scene: Scene, answer: str) -> Move | None:
    """The move that an answer to `question` asks for, or None if the player has had enough."""
    answer = answer.casefold()
    if scene.acting:
        if action := _chosen(answer, _legal_keys(scene)):
            return Move(action)
        raise BadInput(f"Choose {_listed(list(_legal_keys(scene)))}, or type help.")
    [action] = scene.legal
    choice = _chosen(answer, _YES_OR_NO | {action: ""}) if answer else "yes"
    if choice == "no":
        return None
    if action == "deal":
        return Move(action, _bet(scene, "" if choice else answer))
    if not choice:
        raise BadInput("Choose yes or no, or type help.")
    return Move(action)


def _bet(scene: Scene, typed: str) -> int:
    return (0 if typed else _usual_bet(scene)) or parse_bet(typed)


def _usual_bet(scene: Scene) -> int:
    """The last bet, if the seat can still pay it."""
    seat = scene.mine
    return seat.last_bet if seat and seat.last_bet <= seat.chips else 0


def _legal_keys(scene: Scene) -> dict[str, str]:
    return {action: key for action, key in scene.game.actions.items() if action in scene.legal}


def _chosen(answer: str, keys: Mapping[str, str]) -> str | None:
    """The choice that has this key, or else the only one with a word that starts like this."""
    matches = [choice for choice, key in keys.items() if key == answer] or [
        choice
        for choice in keys
        if any(word.startswith(answer) for word in (choice, *_OTHER_WORDS.get(choice, ())))
    ]
    return matches[0] if answer and len(matches) == 1 else None


def _choices(keys: Mapping[str, str]) -> str:
    """`(h)it, s(p)lit or decline (x)`."""
    words = [
        choice.replace(key, f"({key})", 1) if key in choice else f"{choice} ({key})"
        for choice, key in keys.items()
    ]
    return _listed(words)


def _listed(words: list[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last
