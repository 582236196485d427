"""What the seal on the felt, and the panel behind it, say about the seed."""

from typing import NamedTuple

from blackjack.house.names import MAX_PHRASE
from blackjack.house.scene import Scene
from blackjack.language import _


class Seal(NamedTuple):
    commitment: str
    phrases: tuple[str, ...]
    label: str
    sealed: str
    revealed: str
    phrase_label: str  # Of its field, which a watcher does not get.
    may_retire: bool | None  # None where there is no shoe that the viewer could ever retire.
    longest_phrase: int = MAX_PHRASE


def seal(scene: Scene) -> Seal:
    if scene.lasts:
        label = _("New shoe") if scene.shuffled else _("Sealed")
        sealed = _("The house has sealed a secret seed for this shoe. This is its fingerprint:")
        revealed = _("A seed is revealed when its shoe is retired.")
        later = _("Your phrase, mixed into the next shoe")
    else:
        label = _("Next round") if scene.finished else _("Sealed")
        sealed = _("The house has sealed a secret seed for the round. This is its fingerprint:")
        revealed = _("A seed is revealed when its round ends.")
        later = _("Your phrase, mixed into the next round")
    phrase_label = _("Your phrase, mixed in with your next move") if scene.shuffled else later
    return Seal(
        scene.commitment,
        scene.phrases,
        label,
        sealed,
        revealed,
        phrase_label if scene.mine else "",
        not (scene.shuffled or scene.acting) if scene.lasts and not scene.shared else None,
    )
