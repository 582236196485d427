"""The gate through which every sentence for a player passes, so that it can be translated.

A message is a whole sentence with named places: `_("You win %(chips)s.", chips=15)`.
"""

from gettext import NullTranslations

CATALOGUE = NullTranslations()


def _(message: str, /, **figures: object) -> str:
    return CATALOGUE.gettext(message) % figures


def ngettext(one: str, many: str, count: int, /, **figures: object) -> str:
    return CATALOGUE.ngettext(one, many, count) % ({"num": f"{count:,}"} | figures)


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Marks a constant, which `_` translates where it is shown."""
    return message
