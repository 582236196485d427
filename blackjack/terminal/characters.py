"""Text that a console can print: no control characters, and stand-ins for what it lacks."""

import codecs
import unicodedata

# Each is one column wide, like what it stands for, so that columns stay in line.
_STAND_INS = {
    **dict(zip("♠♥♦♣■▒│▸·", "SHDC##|>|", strict=True)),
    **dict(zip("–−…’×\N{NO-BREAK SPACE}æøØ", "--.'x eoO", strict=True)),
    **dict.fromkeys("“”«»", '"'),
}


def without_controls(text: str) -> str:
    return "".join(each if each.isprintable() else _escaped(each) for each in text)


def encodable(text: str, encoding: str) -> str:
    return text.encode(encoding, "stand_in").decode(encoding)


def _escaped(character: str) -> str:
    return character.encode("unicode_escape").decode()


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    unaccented = unicodedata.normalize("NFD", character)[0]
    letter = unaccented if unaccented.isascii() else _escaped(character)
    return _STAND_INS.get(character, letter), error.start + 1


codecs.register_error("stand_in", _stand_in)
