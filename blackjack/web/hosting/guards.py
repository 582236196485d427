"""Limits on size and rate, and the checks and headers that keep a browser safe."""

import math
import time
from urllib.parse import urlsplit

import limits
from babel.units import format_unit
from flask import Flask, Response, current_app, request
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from blackjack.casino.errors import BadInput, quoted
from blackjack.language import N_, _, figure, spoken
from blackjack.settings import Settings
from blackjack.web.hosting import proxy

_TOO_MANY = {
    "players": N_(
        "Too many new players from your address: the limit is %(rate)s. Try again in %(seconds)s s."
    ),
    "tables": N_(
        "Too many new tables from your address: the limit is %(rate)s. Try again in %(seconds)s s."
    ),
    "charts": N_(
        "Too many new strategy charts from your address: the limit is %(rate)s. "
        "Try again in %(seconds)s s."
    ),
    "guesses": N_(
        "Too many wrong codes from your address: the limit is %(rate)s. Try again in %(seconds)s s."
    ),
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(app: Flask, settings: Settings) -> None:
    if not settings.limit_body.isdecimal() or int(settings.limit_body) < 1024:
        raise BadInput("BLACKJACK_LIMIT_BODY is a number of bytes, 1024 or more.")
    app.config["MAX_CONTENT_LENGTH"] = int(settings.limit_body)
    app.config["RATES"] = {
        kind: _rate(kind, getattr(settings, f"limit_{kind}")) for kind in _TOO_MANY
    }
    app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())
    app.config["WTF_CSRF_SSL_STRICT"] = False  # It refuses browsers that send no Referer.
    proxy.install(app, settings.proxy)
    app.before_request(_refuse_foreign_forms)
    app.after_request(_add_headers)


def charge(kind: str) -> None:
    """Count one more of `kind` against the client's address, or refuse with a 429."""
    limiter, rate = current_app.extensions["limiter"], current_app.config["RATES"][kind]
    if not limiter.hit(rate, kind, request.remote_addr or ""):
        refuse_if_spent(kind)


def refuse_if_spent(kind: str) -> None:
    limiter, rate = current_app.extensions["limiter"], current_app.config["RATES"][kind]
    window = limiter.get_window_stats(rate, kind, request.remote_addr or "")
    if not window.remaining:
        seconds = math.ceil(window.reset_time - time.time())
        message = _(_TOO_MANY[kind], rate=_in_words(rate), seconds=figure(seconds))
        raise TooManyRequests(message, retry_after=seconds)


def charge_once(kind: str, thing: str) -> None:
    """However often `thing` is asked for within the limit's period, and by whomever."""
    limiter, rate = current_app.extensions["limiter"], current_app.config["RATES"][kind]
    once = type(rate)(1, rate.multiples)
    if limiter.test(once, kind, thing):
        charge(kind)
        limiter.hit(once, kind, thing)


def _in_words(rate: limits.RateLimitItem) -> str:
    period = format_unit(rate.multiples, f"duration-{rate.GRANULARITY.name}", locale=spoken())
    return _("%(most)s per %(period)s", most=figure(rate.amount), period=period)


def _rate(kind: str, text: str) -> limits.RateLimitItem:
    try:
        (rate,) = limits.parse_many(text)
    except ValueError:
        raise BadInput(
            f"BLACKJACK_LIMIT_{kind.upper()} is a rate such as 600/hour, not {quoted(text)}."
        ) from None
    return rate


def _refuse_foreign_forms() -> None:
    """A neighbouring host can plant a cookie of its own, and so pass the check of the token."""
    if request.is_secure and request.method == "POST" and request.blueprint != "api":
        neighbour = request.headers.get("Sec-Fetch-Site") in ("same-site", "cross-site")
        here = _host_name(f"//{request.headers.get('Host')}")
        if neighbour or (request.referrer and _host_name(request.referrer) != here):
            raise BadInput(_("That form came from another site. Nothing was changed."))


def _host_name(url: str) -> str | None:
    try:
        return urlsplit(url).hostname
    except ValueError:
        return None


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")  # Back shows the present hand.
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
