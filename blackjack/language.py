"""The gate through which every sentence and figure for a player passes, in their language.

A message is a whole sentence with named places: `_("You win %(chips)s.", chips=15)`.
Until another is spoken, as in the API, exports and most commands, the language is English.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "sv": "Svenska", "nb": "Norsk"}  # Each by its own name.
CATALOGUES = Path(__file__).parent / "locale"

_spoken = ContextVar("language", default=ENGLISH)
spoken = _spoken.get


def speak(language: str) -> None:
    _spoken.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", CATALOGUES, [language], fallback=language == ENGLISH)


class _Spoken:
    """The catalogue of whichever language is being spoken, as Jinja wants it."""

    def gettext(self, message: str) -> str:
        return _catalogue(spoken()).gettext(message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return _catalogue(spoken()).ngettext(one, many, count)

    def pgettext(self, context: str, message: str) -> str:
        return _catalogue(spoken()).pgettext(context, message)


CATALOGUE = _Spoken()


def _(message: str, /, **figures: object) -> str:
    return CATALOGUE.gettext(message) % figures


def ngettext(one: str, many: str, count: int, /, **figures: object) -> str:
    return CATALOGUE.ngettext(one, many, count) % ({"num": figure(count)} | figures)


def pgettext(context: str, message: str, /, **figures: object) -> str:
    """For a short text that another language says differently in different places."""
    return CATALOGUE.pgettext(context, message) % figures


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Marks a constant, which `_` translates where it is shown."""
    return message


def NP_(_context: str, message: str) -> str:  # noqa: N802
    """The same, for `pgettext`."""
    return message


def figure(number: float, spec: str = ",") -> str:
    """`format(number, spec)` as the language writes it: `−1,234.5%` or `−1 234,5 %`."""
    return localised(format(number, spec))


def has_decimal_comma() -> bool:
    """If so, a typed `1,000` could mean one as well as a thousand."""
    return "," in figure(0.5)


def localised(english: str) -> str:
    """A figure that is already written the English way."""
    text = english.replace("-", "−")
    return text if spoken() == ENGLISH else text.translate(_symbols(spoken()))


@cache
def _symbols(language: str) -> dict[int, str]:
    from babel import numbers

    return {
        ord(","): numbers.get_group_symbol(language),
        ord("."): numbers.get_decimal_symbol(language),
        ord("%"): numbers.format_percent(0, locale=language).lstrip("0"),
    }
