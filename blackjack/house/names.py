"""Players' names. A name is only a label: it never gives anybody a seat."""

import unicodedata
import zlib

import regex

from blackjack.casino.errors import BadInput

MAX_LENGTH = 30
_MAX_CODE_POINTS = 10 * MAX_LENGTH  # The longest emoji has ten.

# Joiners are let through, since emoji and several scripts need them.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]")

_MOODS = (
    *("Lucky", "Bold", "Calm", "Dapper", "Merry", "Nimble", "Plucky", "Sly"),
    *("Steady", "Sunny", "Swift", "Witty", "Velvet", "Golden", "Jolly", "Keen"),
)
_ANIMALS = (
    *("Otter", "Fox", "Heron", "Badger", "Lynx", "Magpie", "Panda", "Raven", "Seal", "Tiger"),
    *("Walrus", "Wren", "Moose", "Gecko", "Hare", "Owl", "Puffin", "Koala", "Marten"),
)


def default_name(player_id: str) -> str:
    number = zlib.crc32(player_id.encode())
    return f"{_MOODS[number % len(_MOODS)]} {_ANIMALS[number % len(_ANIMALS)]}"


def clean_name(typed: str) -> str:
    if _CONTROL.search(typed.strip()):
        raise BadInput("A name cannot hold control characters.")
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not _VISIBLE.search(name):
        raise BadInput("A name needs at least one visible character.")
    if len(name) > _MAX_CODE_POINTS or len(regex.findall(r"\X", name)) > MAX_LENGTH:
        raise BadInput(f"A name is at most {MAX_LENGTH} characters.")
    return name
