"""Table rules: how a game declares them, and how they are read from what people type."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from blackjack.casino.errors import BadInput, quoted

_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Option:
    """The values that a rule can have. A float can be any number from the first to the last."""

    choices: Sequence[Any]

    def parse(self, key: str, given: object) -> object:
        text = str(given).strip().lower()
        first, *_, last = self.choices
        if isinstance(first, bool):
            value, allowed = _BOOLEANS.get(text), "true or false"
            if value is not None:
                return value
        elif isinstance(first, float):
            allowed = f"a number from {first:g} to {last:g}"
            with suppress(ValueError):
                if first <= (number := float(text)) <= last:
                    return number
        else:
            by_text = {str(choice): choice for choice in self.choices}
            allowed = f"one of {', '.join(by_text)}"
            if text in by_text:
                return by_text[text]
        raise BadInput(f"The rule {key} is {allowed}, not {quoted(given)}.")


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
                known = f"The rules are {', '.join(options)}" if options else "This game has none"
                raise BadInput(f"There is no rule {quoted(typed_key)}. {known}.")
            values[key] = options[key].parse(key, given)
        return replace(self, **values)

    @property
    def notation(self) -> str:
        """The differences from the house rules, as stable text: `decks=2 surrender=true`."""
        house = vars(type(self)())
        differences = sorted(item for item in vars(self).items() if item not in house.items())
        return " ".join(f"{key}={str(value).lower()}" for key, value in differences)

    @classmethod
    def parsed(cls, notation: str) -> Self:
        """The rules that have this `notation`."""
        pairs = (difference.partition("=") for difference in notation.split())
        return cls().changed({key: value for key, _, value in pairs})

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))
