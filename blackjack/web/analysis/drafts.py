"""A position as far as it has been typed or tapped, which may be unfinished or wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import cycle
from typing import ClassVar, NamedTuple, Self

from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.casino.rules import Rules
from blackjack.casino.view import DEALER, Hand, View
from blackjack.games.blackjack.cards import SUITS
from blackjack.games.blackjack.odds.notation import read_cards, read_hand, split_versus
from blackjack.games.blackjack.round import INSURE_OR_DECLINE
from blackjack.language import _
from blackjack.web.analysis.addresses import address

_MOST_DRAWN = 21
_INSURANCE = " ".join(INSURE_OR_DECLINE)


class Suggestion(NamedTuple):
    text: str
    url: str


@dataclass(frozen=True)
class Draft:
    """A total and nothing more, as in Dice 21."""

    keys: ClassVar[tuple[str, ...]] = tuple(str(total) for total in range(1, 22))
    examples: ClassVar[tuple[str, ...]] = ("total-16", "total-17", "total-18")

    game: Game
    fields: Mapping[str, str]
    target: str = ""  # The field that the keys write in.
    legal: str = ""  # The moves to choose from, where the address names them.

    @property
    def given(self) -> dict[str, str]:
        """What the address needs to bring this draft back."""
        return self._typed | self.question

    @property
    def question(self) -> dict[str, str]:
        """What is asked about these draws, if that should outlast a change to them."""
        return {}

    @property
    def asked(self) -> dict[str, str]:
        """The fields from which the position is read."""
        return self._typed

    @property
    def prompt(self) -> str | None:
        """What to pick next, if something is plainly still to come."""
        return None if self.given else _("Pick your total")

    def pressed(self, key: str) -> Self:
        return replace(self, fields={"total": key})

    def implied(self, usual: Rules) -> Rules:
        """The rules that the question takes for granted, unless the address says otherwise."""
        return usual

    def under(self, rules: Rules) -> Self:
        """Without a question that such a table never asks."""
        return self

    def view(self, rules: Rules) -> View:
        """As much as can be laid on the felt."""
        return View(rules, 0, Hand(DEALER))

    def other_question(self, view: View) -> Suggestion | None:
        """Another decision that the same draws call for."""
        return None

    @property
    def _typed(self) -> dict[str, str]:
        return {name: text for name, text in self.fields.items() if text}


@dataclass(frozen=True)
class CardsDraft(Draft):
    """A hand, the dealer's upcard, and cards that have been seen."""

    keys = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
    examples = ("hard-16-T", "soft-18-9", "pairs-8-A", "hard-12-4")

    @property
    def given(self) -> dict[str, str]:
        return super().given | ({} if self.target == "hand" else {"to": self.target})

    @property
    def question(self) -> dict[str, str]:
        """Insurance stays the question for as long as two cards face an ace."""
        insurable = len(self._cards("hand")) == 2 and [up[0] for up in self._cards("up")] == ["A"]
        return {"legal": _INSURANCE} if self.legal == _INSURANCE and insurable else {}

    @property
    def asked(self) -> dict[str, str]:
        return self._typed | (self.question if self.legal == _INSURANCE else {"legal": self.legal})

    @property
    def prompt(self) -> str | None:
        if not all(self._cards(name) for name, text in self.fields.items() if text):
            return None  # Something is wrong, which matters more.
        if len(hand := self._cards("hand")) < 2:
            return _("Pick your second card") if hand else _("Pick your first card")
        return None if self._cards("up") else _("Pick the dealer's card")

    def pressed(self, key: str) -> Self:
        if key == "clear":
            return replace(self, fields=dict.fromkeys(self.fields, ""), target="hand")
        if key == "undo":
            place = self.target if self.fields[self.target] else "hand"
            return self._holding(place, self._entries(place)[:-1], then=place)
        kept = [] if self.target == "up" else self._entries(self.target)
        return self._holding(self.target, [*kept, key], then=self.target).moved_on()

    def moved_on(self) -> Self:
        """From a place that has its cards to the one that the prompt asks for."""
        has_hand, has_up = len(self._cards("hand")) >= 2, bool(self._cards("up"))
        if self.target == "seen" or has_hand == has_up:
            return self
        return replace(self, target="up" if has_hand else "hand")

    def implied(self, usual: Rules) -> Rules:
        return usual.changed({"insurance": True}) if self.question else usual

    def under(self, rules: Rules) -> Self:
        return replace(self, legal="") if self.question and self.implied(rules) != rules else self

    def view(self, rules: Rules) -> View:
        hand = self._laid_out(0, self._cards("hand")[:_MOST_DRAWN])
        dealer = self._laid_out(DEALER, self._cards("up")[:1])
        return View(rules, 0, dealer, (hand,) if hand.draws else ())

    def other_question(self, view: View) -> Suggestion | None:
        fields = self._typed
        if view.legal == INSURE_OR_DECLINE and view.hand.total < 21:
            url = address(self.game, view.rules, fields)
            return Suggestion(_("Then how is the hand played?"), url)
        offered = view.rules.insurance and view.dealer.total == 11 and len(view.hand.draws) == 2
        if offered and view.legal != INSURE_OR_DECLINE:
            url = address(self.game, view.rules, fields | {"legal": _INSURANCE})
            return Suggestion(_("Is insurance worth taking first?"), url)
        return None

    def _holding(self, place: str, cards: list[str], then: str) -> Self:
        return replace(self, fields={**self.fields, place: " ".join(cards)}, target=then)

    def _entries(self, place: str) -> list[str]:
        """Card by card. Text that cannot be read is kept word by word, to be put right."""
        cards = [card.replace("T", "10") for card in self._cards(place)]
        return cards or self.fields[place].split()

    def _cards(self, place: str) -> list[str]:
        """Empty if the field cannot be read."""
        try:
            return (read_hand if place == "hand" else read_cards)(self.fields[place])
        except BadInput:
            return []

    def _laid_out(self, seat: int, cards: list[str]) -> Hand:
        draws = tuple(card.ljust(2, suit) for card, suit in zip(cards, cycle(SUITS)))
        total, soft = self.game.total(draws)
        return Hand(seat, draws=draws, places=tuple(range(len(draws))), total=total, soft=soft)


def read_draft(game: Game, names: tuple[str, ...], query: Mapping[str, str]) -> Draft:
    fields = {name: query.get(name, "").strip() for name in names}
    if "hand" not in fields:
        return Draft(game, fields)
    hand, up = split_versus(fields["hand"])
    fields |= {"hand": hand, "up": up or fields["up"]}
    target = query.get("to", "")
    draft = CardsDraft(game, fields, target if target in fields else "hand", query.get("legal", ""))
    return draft if query.get("key") else draft.moved_on()
