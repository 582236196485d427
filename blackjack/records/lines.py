"""Files of one JSON object a line, read as people save them, a line at a time."""

import codecs
import io
import json
from collections.abc import Iterator
from functools import partial
from typing import Any, BinaryIO, NamedTuple, NoReturn, TextIO

from blackjack.casino.errors import BadInput, quoted
from blackjack.records.shapes import Json

MAX_LINE = 100_000  # Characters.
MAX_NESTING = 10
MAX_NUMBER_DIGITS = 30

_NOT_TEXT = "\0"  # Never in JSON, so it can stand for bad bytes and let later lines be read.
_TOO_DEEP = f"It is nested more than {MAX_NESTING} deep."

codecs.register_error("mark_not_text", lambda error: (_NOT_TEXT, error.end))


class Line(NamedTuple):
    number: int  # As an editor counts, empty lines included.
    text: str

    def parse(self) -> Json:
        try:
            return parse_object(self.text)
        except BadInput as error:
            raise BadInput(f"Line {self.number}: {error}") from None


def read_lines(stream: BinaryIO) -> Iterator[Line]:
    """The lines that are not empty. One that cannot be read is refused only when it is parsed."""
    saved = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    file = io.TextIOWrapper(saved, json.detect_encoding(saved.peek(4)), "mark_not_text")
    for number, text in enumerate(iter(partial(_cut_line, file), ""), 1):
        text = text.removesuffix("\n")
        # Files that were joined have a byte order mark at every joint.
        if len(text) > MAX_LINE or (text := text.strip("\ufeff").strip()):
            yield Line(number, text)


def _cut_line(file: TextIO) -> str:
    """The next line, or enough of it to tell that it is too long."""
    line = rest = file.readline(MAX_LINE + 1)
    while len(rest) > MAX_LINE and not rest.endswith("\n"):
        rest = file.readline(MAX_LINE + 1)
    return line


def parse_object(text: str) -> Json:
    """One JSON object, within the limits above."""
    if _NOT_TEXT in text:
        raise BadInput("It is not text in UTF-8 or UTF-16. Save the file as UTF-8.")
    if len(text) > MAX_LINE:
        raise BadInput(f"It is longer than {MAX_LINE:,} characters.")
    if not text.startswith("{"):
        raise BadInput(f"It must be one JSON object, but is {quoted(text)}.")
    try:
        parsed: Json = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        if not text.endswith("}") and error.msg != "Extra data":
            raise BadInput("It is cut off, and not one whole JSON object.") from None
        raise BadInput(f"It is not valid JSON at character {error.colno}.") from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    _check_nesting(parsed, MAX_NESTING)
    return parsed


def _check_nesting(value: object, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise BadInput(_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_nesting(inner, levels - 1)


def _number(text: str) -> int | float:
    """JSON has one kind of number, and some languages write 1 as 1.0."""
    if abs(number := float(text)) >= 10**MAX_NUMBER_DIGITS:
        raise BadInput(f"The number {quoted(text)} has more than {MAX_NUMBER_DIGITS} digits.")
    if text.lstrip("-").isdecimal():
        return int(text)  # Exact beyond what a float holds.
    return int(number) if number.is_integer() else number


def _not_a_number(text: str) -> NoReturn:
    raise BadInput(f"{text} is not a number.")


def _object(pairs: list[tuple[str, Any]]) -> Json:
    parsed: Json = {}
    for key, value in pairs:
        if key in parsed:
            raise BadInput(f"The key {quoted(key)} is given twice.")
        parsed[key] = value
    return parsed


_DECODER = json.JSONDecoder(
    parse_int=_number, parse_float=_number, parse_constant=_not_a_number, object_pairs_hook=_object
)
