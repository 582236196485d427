"""Values from somebody's JSON, each of the right type or refused by its key's name."""

import re
from typing import Any, TypeVar

from blackjack.casino.chips import MAX_DIGITS, from_number, to_number
from blackjack.casino.errors import BadInput, quoted
from blackjack.records.views import Json

T = TypeVar("T")

_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")  # JSON can spell one, but UTF-8 cannot.


def field(data: Json, key: str, kind: type[T]) -> T:
    return _checked(_required(data, key), kind, f'"{key}"')


def list_field(data: Json, key: str, kind: type[T]) -> list[T]:
    return [_checked(item, kind, f'Each of "{key}"') for item in field(data, key, list)]


def count_field(data: Json, key: str, least: int) -> int:
    if (count := field(data, key, int)) < least:
        raise BadInput(f'"{key}" must be {least} or more, not {count}.')
    return count


def chips_field(data: Json, key: str) -> int:
    chips = _required(data, key)
    if type(chips) not in (int, float):
        raise BadInput(f'"{key}" must be a number, not {quoted(chips)}.')
    if not abs(chips) < 10**MAX_DIGITS or to_number(from_number(chips)) != chips:
        raise BadInput(f'"{key}" can have at most {MAX_DIGITS} digits and 2 decimals.')
    return from_number(chips)


def _required(data: Json, key: str) -> Any:
    if key not in data:
        raise BadInput(f'"{key}" is missing.')
    return data[key]


def _checked(value: object, kind: type[T], name: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadInput(f"{name} must be {_KINDS[kind]}, not {quoted(value)}.")
    if isinstance(value, str) and _HALF_CHARACTER.search(value):
        raise BadInput(f"{name} must be valid Unicode, not {quoted(value)}.")
    return value
