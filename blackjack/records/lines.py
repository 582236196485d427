"""Files of one JSON object a line, read as people save them, a line at a time."""

import codecs
import io
import json
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple, NoReturn

from blackjack.casino.errors import BadInput, quoted
from blackjack.records.views import Json

MAX_LINE = 100_000  # Characters.
MAX_NESTING = 10
MAX_NUMBER_DIGITS = 30

_CHUNK = 8192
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
    for number, text in enumerate(_split(_decode(stream)), 1):
        # Files that were joined have a byte order mark at every joint.
        if len(text) > MAX_LINE or (text := text.strip("\ufeff").strip()):
            yield Line(number, text)


def _decode(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.readline(_CHUNK)  # Not `read`, which would wait on a pipe for a full chunk.
    characters = codecs.getincrementaldecoder(json.detect_encoding(chunk))("mark_not_text")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while chunk:
        yield decoder.decode(chunk)
        chunk = stream.readline(_CHUNK)
    yield decoder.decode(b"", final=True)


def _split(chunks: Iterator[str]) -> Iterator[str]:
    rest = ""
    for chunk in chunks:
        *lines, rest = (rest + chunk).split("\n")
        yield from lines
        rest = rest[: MAX_LINE + 1]  # Enough to tell that it is too long.
    yield rest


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
    if abs(float(text)) >= 10**MAX_NUMBER_DIGITS:
        raise BadInput(f"The number {quoted(text)} has more than {MAX_NUMBER_DIGITS} digits.")
    return int(text) if text.lstrip("-").isdecimal() else float(text)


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
