"""The text that players type for others to see: names and phrases.

A name is only a label: it never gives anybody a seat.
"""

import unicodedata
import zlib

import regex

from blackjack.casino.errors import BadInput
from blackjack.casino.player import Player
from blackjack.language import LANGUAGES, N_, _, speaking

MAX_LENGTH = 30
MAX_PHRASE = 64
_CODE_POINTS_EACH = 10  # The longest emoji has ten.

# Joiners are let through, since emoji and several scripts need them.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]")

# Any mood must agree with any animal, so a translation keeps to one grammatical gender.
_MOODS = N_(
    "Lucky Bold Calm Dapper Merry Nimble Plucky Sly "
    "Steady Sunny Swift Witty Velvet Golden Jolly Keen"
)
_ANIMALS = N_(
    "Otter Fox Heron Badger Lynx Magpie Panda Raven Seal Tiger "
    "Walrus Wren Moose Gecko Hare Owl Puffin Koala Marten"
)


def default_name(player_id: str, language: str) -> str:
    number = zlib.crc32(player_id.encode())
    with speaking(language):
        choices = _(_MOODS).split(), _(_ANIMALS).split()
    return " ".join(words[number % len(words)] for words in choices)


def has_default_name(player: Player) -> bool:
    return any(player.name == default_name(player.id, language) for language in LANGUAGES)


def clean_name(typed: str) -> str:
    if _CONTROL.search(typed.strip()):
        raise BadInput(_("A name cannot hold control characters."))
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not _VISIBLE.search(name):
        raise BadInput(_("A name needs at least one visible character."))
    if _is_longer(name, MAX_LENGTH):
        raise BadInput(_("A name is at most %(most)s characters.", most=MAX_LENGTH))
    return name


def clean_phrase(typed: str) -> str:
    """One line, as a line feed is what separates two phrases in a seed."""
    phrase = " ".join(typed.split())
    if _CONTROL.search(phrase):
        raise BadInput(_("A phrase cannot hold control characters."))
    if _is_longer(phrase, MAX_PHRASE):
        raise BadInput(_("A phrase is at most %(most)s characters.", most=MAX_PHRASE))
    return phrase


def _is_longer(text: str, most: int) -> bool:
    """In characters as a reader counts them, where a joined emoji is one."""
    return len(text) > _CODE_POINTS_EACH * most or len(regex.findall(r"\X", text)) > most
