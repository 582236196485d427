"""Table rules: how a game declares them, and how they are read from what people type."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from math import floor
from typing import Any, Self

from blackjack.casino.errors import BadInput, quoted
from blackjack.language import _, figure

_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Option:
    """The values that a rule can have. A float can be any number from the first to the last."""

    choices: Sequence[Any]

    def parse(self, key: str, given: object) -> object:
        text = str(given).strip().lower().replace("–", "-")  # The felt prints 17–19.
        named = {"rule": key, "typed": quoted(given)}
        first, *_between, last = self.choices
        if isinstance(first, bool):
            if text in _BOOLEANS:
                return _BOOLEANS[text]
            raise BadInput(_("The rule %(rule)s is true or false, not %(typed)s.", **named))
        if isinstance(first, float):
            part, slash, whole = text.partition("/")
            with suppress(ValueError, ArithmeticError):
                number = share_of(float(part), float(whole)) if slash else float(text)
                if first <= number <= last:
                    return abs(number)  # -0 would have a notation of its own.
            raise BadInput(
                _(
                    "The rule %(rule)s is a number from %(least)s to %(most)s, not %(typed)s.",
                    least=figure(first, "g"),
                    most=figure(last, "g"),
                    **named,
                )
            )
        text = text.removesuffix(".0")  # Some languages write every number so.
        by_text = {str(choice): choice for choice in self.choices}
        if text in by_text:
            return by_text[text]
        choices = ", ".join(by_text)
        raise BadInput(
            _("The rule %(rule)s is one of %(choices)s, not %(typed)s.", choices=choices, **named)
        )


def share_of(part: float, whole: float) -> float:
    """Short enough for an address, and rounded down, so that 5/6 of 312 cards is not over 260."""
    return floor(10_000 * part / whole) / 10_000


def rule(default: object, choices: Sequence[Any] = (True, False)) -> Any:
    """Declare a field of `Rules`."""
    return field(default=default, metadata={"option": Option(choices)})


@dataclass(frozen=True)
class Rules:
    """A game's table rules are the fields of a subclass; the defaults are the house rules."""

    @classmethod
    def options(cls) -> dict[str, Option]:
        return {each.name: each.metadata["option"] for each in fields(cls)}

    def changed(self, changes: Mapping[str, object]) -> Self:
        """These rules with some changed, from text or from JSON values."""
        options = self.options()
        values: dict[str, Any] = {}
        for typed_key, given in changes.items():
            key = typed_key.strip().lower()
            if key not in options:
                raise BadInput(_no_such_rule(quoted(typed_key), list(options)))
            values[key] = options[key].parse(key, given)
        return replace(self, **values)

    @property
    def differences(self) -> dict[str, str]:
        """Those from the house rules, as `changed` reads them."""
        house = vars(type(self)())
        changes = sorted(item for item in vars(self).items() if item not in house.items())
        return {key: str(value).lower() for key, value in changes}

    @property
    def notation(self) -> str:
        """The differences as stable text: `decks=2 surrender=true`."""
        return " ".join(map("=".join, self.differences.items()))

    @classmethod
    def parsed(cls, notation: str) -> Self:
        """The rules that have this `notation`."""
        pairs = (difference.partition("=") for difference in notation.split())
        return cls().changed({key: value for key, _equals, value in pairs})

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def _no_such_rule(typed: str, known: list[str]) -> str:
    if not known:
        return _("There is no rule %(typed)s. This game has none.", typed=typed)
    return _(
        "There is no rule %(typed)s. The rules are %(known)s.", typed=typed, known=", ".join(known)
    )
