"""What every template can use."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask, session
from flask.templating import Environment
from flask_wtf.csrf import generate_csrf

from blackjack import language, wording
from blackjack.casino.chips import STARTING_STACK, format_chips, to_number
from blackjack.casino.view import HIDDEN, winner
from blackjack.house import House
from blackjack.web.parts import bars
from blackjack.web.table.showing import felt, status


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is walked key by key at every import of a macro: 9% of a move.
        return {**self.globals, **(d or {})}


def _cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    """For a macro that depends on nothing but its arguments, the language and the form token."""
    generate_csrf()  # A first visit has no token yet.
    return _rendered(language.spoken(), session["csrf_token"], macro, *arguments)


def _cached_for_all(macro: Callable[..., str], *arguments: Hashable) -> str:
    """For one that holds no form, so that all who speak a language share it."""
    return _rendered(language.spoken(), "", macro, *arguments)


@lru_cache(maxsize=8192)
def _rendered(_language: str, _token: str, macro: Callable[..., str], *arguments: Hashable) -> str:
    return macro(*arguments)


def install(app: Flask, house: House) -> None:
    app.jinja_environment = _Environment
    jinja = app.jinja_env
    jinja.autoescape = True
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.add_extension("jinja2.ext.i18n")
    jinja.install_gettext_translations(language.CATALOGUE, newstyle=True)  # type: ignore[attr-defined]
    jinja.globals.update(
        cached=_cached,
        cached_for_all=_cached_for_all,
        games=house.games,
        wording=wording,
        has_decimal_comma=language.has_decimal_comma,
        winner=winner,
        HIDDEN=HIDDEN,
        STARTING_STACK=STARTING_STACK,
        lay_out=felt.lay_out,
        result_of=status.result,
        bars_of=bars.bars,
        worths_of=bars.worths,
    )
    jinja.filters.update(
        chips=format_chips,
        number=to_number,
        worth=wording.worth,
        figure=language.figure,
        percent=_percent,
    )


def _percent(share: float) -> str:
    """Never rounds what is merely likely to 100%, or what is possible to 0%."""
    if 0 < share < 0.005:
        return language._("under 1%%")
    return language._("over 99%%") if 0.995 <= share < 1 else language.figure(share, ".0%")
