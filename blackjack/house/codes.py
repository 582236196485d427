"""What tables, matches, classes and players are called: by programs, and across a room."""

import hashlib
import secrets
import unicodedata

from blackjack.casino.player import Player

SHORT_LENGTH = 9
_LENGTH = 24
_HEX = "0123456789abcdef"
_SHOWN = "0123456789CFHKMX"  # No two are alike on a wall, and they spell no word.
_TO_SHOWN = str.maketrans(_HEX, _SHOWN)
_TO_HEX = str.maketrans(_SHOWN, _HEX)
# What is taken for what: Latin letters, and then the Cyrillic and Greek twins of ours.
_LOOK_ALIKES = str.maketrans(
    "OØQDILZASGTB\u041e\u0421\u041d\u041a\u041c\u0425\u039f\u0397\u039a\u039c\u03a7",
    "0000112456780CHKMX0HKMX",
)


def new_code() -> str:
    return secrets.token_hex(_LENGTH // 2)


def short_code(code: str) -> str:
    """A code's first 36 bits, so that it needs no storing, and tells nothing of the other 60."""
    return code[:SHORT_LENGTH].translate(_TO_SHOWN)


def codes_for(typed: str) -> tuple[str, str] | None:
    """The first and the last code that would have this short code, if it is one."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed)))
    short = letters.upper().translate(_LOOK_ALIKES)
    if len(short) != SHORT_LENGTH or not set(short) <= set(_SHOWN):
        return None
    start = short.translate(_TO_HEX)
    return start.ljust(_LENGTH, _HEX[0]), start.ljust(_LENGTH, _HEX[-1])


def solo_code(player: Player, game: str) -> str:
    return f"{game}:{player.id}"


def shoe_test_code(player: Player) -> str:
    return f"shoe test:{player.id}"


def table_id(code: str) -> str:
    """Names a table in history. The code itself lets people in, and so is kept secret."""
    return hashlib.sha256(code.encode()).hexdigest()[:16]


def handle(player_id: str) -> str:
    """Names a player in other people's pages, without giving away their id."""
    return hashlib.sha256(f"handle {player_id}".encode()).hexdigest()[:16]
