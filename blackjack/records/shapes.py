"""The shapes of scripted and exported rounds (docs/formats.md), and reading JSON as a shape."""

import json
import re
from typing import Annotated, Any, NotRequired, TypedDict, TypeVar

import msgspec

from blackjack.casino.errors import BadInput

Json = dict[str, Any]
Shape = TypeVar("Shape")

From0 = Annotated[int, msgspec.Meta(ge=0)]
From1 = Annotated[int, msgspec.Meta(ge=1)]


class SeatLine(TypedDict):
    seat: From0
    bet: NotRequired[float]
    chips: NotRequired[float]


class ScriptLine(SeatLine):
    game: str
    rules: Json
    others: list[SeatLine]
    draws: str
    actions: list[str]


class ResultLine(TypedDict):
    totals: list[int]
    dealer: int
    outcomes: list[str]
    net: NotRequired[float]


class ProofLine(TypedDict):
    commitment: str
    phrases: list[str]
    start: From0
    seed: NotRequired[str | None]
    match_seed: NotRequired[str | None]


class MatchLine(TypedDict):
    match: NotRequired[str]


class Provenance(MatchLine):
    """Where an exported round was played, and from which seed."""

    round: From1
    format: int
    table: str
    table_round: From1
    proof: ProofLine


class ExportLine(ScriptLine, ResultLine, Provenance):
    at: str
    result: str


_KINDS = {
    "str": "text",
    "str | null": "text",
    "int": "a whole number",
    "int` >= 0": "0 or more",
    "int` >= 1": "1 or more",
    "float": "a number",
    "array": "a list",
    "object": "an object",
}


def read(data: object, shape: type[Shape]) -> Shape:
    """Somebody's JSON, less the keys that `shape` does not know, or a refusal naming the key."""
    try:
        shaped = msgspec.convert(data, shape)
        json.dumps(shaped, ensure_ascii=False).encode()  # JSON can spell half a character.
    except msgspec.ValidationError as error:
        raise BadInput(_in_plain_words(str(error))) from None
    except UnicodeEncodeError:
        raise BadInput("Its text must be valid Unicode.") from None
    return shaped


def _in_plain_words(error: str) -> str:
    if missing := re.search(r"missing required field `(\w+)`", error):
        return f'"{missing[1]}" is missing.'
    wrong = re.fullmatch(r"Expected `(.+?)(?:`, got .*)? - at `.*\.(\w+)(\[\d+\])?`", error)
    if not (wrong and wrong[1] in _KINDS):
        return f"{error}."
    return f'{"Each of " if wrong[3] else ""}"{wrong[2]}" must be {_KINDS[wrong[1]]}.'
