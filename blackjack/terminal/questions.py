"""What the player is asked, and how the answer is understood."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack import wording
from blackjack.casino.chips import STARTING_STACK, format_chips, parse_bet
from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.house.scene import Scene
from blackjack.language import _

# Understood in every language, beside the word that is shown and the action's own id.
_OTHER_WORDS = {
    "roll": ("rulla",),
    "stay": ("stand", "stanna"),
    "stand": ("stay", "stanna"),
    "yes": ("ja",),
    "no": ("nej", "nei"),
}


class Choice(NamedTuple):
    word: str
    key: str

    def __str__(self) -> str:
        """`(h)it`, `s(p)lit` or `decline (x)`."""
        if self.key in self.word:
            return self.word.replace(self.key, f"({self.key})", 1)
        return f"{self.word} ({self.key})"


class Reply(NamedTuple):
    action: str
    bet: int = 0


def word(game: Game, action: str) -> str:
    return game.words.action(action).lower()


def question(scene: Scene) -> str:
    answers = _yes_or_no()
    if scene.acting:
        return f"{_listed([str(choice) for choice in _legal(scene).values()])}?"
    if "rebuy" in scene.legal:
        stack = format_chips(STARTING_STACK)
        return _(
            "You are out of chips. Rebuy to %(stack)s? %(yes)s or %(no)s:", stack=stack, **answers
        )
    if not scene.game.staked:
        return _("Play again? %(yes)s or %(no)s:", **answers)
    if bet := _usual_bet(scene):
        return _(
            "Play again? %(yes)s or Enter for %(bet)s, another bet, or %(no)s:",
            bet=format_chips(bet),
            **answers,
        )
    return _("Play again? A bet, or %(no)s:", **answers) if scene.finished else _("Your bet:")


def understand(scene: Scene, answer: str) -> Reply | None:
    """The move that an answer to `question` asks for, or None if the player has had enough."""
    answer = answer.casefold()
    if scene.acting:
        if action := _chosen(answer, _legal(scene)):
            return Reply(action)
        words = _listed([choice.word for choice in _legal(scene).values()])
        raise BadInput(_("Choose %(choices)s, or type help.", choices=words))
    [action] = scene.legal
    choice = _chosen(answer, _yes_or_no() | {action: Choice(action, "")}) if answer else "yes"
    if choice == "no":
        return None
    if action == "deal":
        return Reply(action, _bet(scene, "" if choice else answer))
    if not choice:
        raise BadInput(_("Choose yes or no, or type help."))
    return Reply(action)


def _bet(scene: Scene, typed: str) -> int:
    return (0 if typed else _usual_bet(scene)) or parse_bet(typed)


def _usual_bet(scene: Scene) -> int:
    """The last bet, if the seat can still pay it."""
    seat = scene.mine
    return seat.last_bet if seat and seat.last_bet <= seat.chips else 0


def _legal(scene: Scene) -> dict[str, Choice]:
    game = scene.game
    legal = (action for action in game.actions if action in scene.legal)
    return {action: Choice(word(game, action), wording.key(game, action)) for action in legal}


def _yes_or_no() -> dict[str, Choice]:
    return {name: Choice(said, said[0]) for name, said in (("yes", _("yes")), ("no", _("no")))}


def _chosen(answer: str, choices: Mapping[str, Choice]) -> str | None:
    """The choice that has this key, or else the only one with a word that starts like this."""
    matches = [name for name, choice in choices.items() if choice.key == answer] or [
        name
        for name, choice in choices.items()
        if any(each.startswith(answer) for each in (choice.word, name, *_OTHER_WORDS.get(name, ())))
    ]
    return matches[0] if answer and len(matches) == 1 else None


def _listed(words: list[str]) -> str:
    *others, last = words
    return _("%(others)s or %(last)s", others=", ".join(others), last=last) if others else last
