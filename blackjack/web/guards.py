"""Limits on size and rate, and the headers that keep a browser safe."""

import ipaddress
import math
import time
from typing import Any

import limits
from flask import Flask, Response, current_app, request
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.game import Game
from blackjack.settings import Settings

_WHAT = {"players": "new players", "tables": "new tables", "charts": "new strategy charts"}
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
    _check_proxy(settings.proxy)
    app.config["MAX_CONTENT_LENGTH"] = int(settings.limit_body)
    app.config["RATES"] = {kind: _rate(kind, getattr(settings, f"limit_{kind}")) for kind in _WHAT}
    app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())
    app.after_request(_add_headers)


def charge(kind: str) -> None:
    """Count one more of `kind` against the client's address, or refuse with a 429."""
    limiter, rate = current_app.extensions["limiter"], current_app.config["RATES"][kind]
    key = (kind, request.remote_addr or "")
    if not limiter.hit(rate, *key):
        seconds = math.ceil(limiter.get_window_stats(rate, *key).reset_time - time.time())
        raise TooManyRequests(
            f"Too many {_WHAT[kind]} from your address: the limit is {rate}. "
            f"Try again in {seconds:,} s.",
            retry_after=seconds,
        )


def charge_for_chart(game: Game, rules: Any) -> None:
    if game.odds and not game.odds.chart_is_ready(rules):
        charge("charts")


def _check_proxy(address: str) -> None:
    # Waitress compares it as text, so a name or a network would silently never match.
    try:
        if address not in ("", "*"):
            ipaddress.ip_address(address)
    except ValueError:
        raise BadInput(f"BLACKJACK_PROXY is one IP address or *, not {quoted(address)}.") from None


def _rate(kind: str, text: str) -> limits.RateLimitItem:
    try:
        (rate,) = limits.parse_many(text)
    except ValueError:
        raise BadInput(
            f"BLACKJACK_LIMIT_{kind.upper()} is a rate such as 600/hour, not {quoted(text)}."
        ) from None
    return rate


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")  # Back shows the present hand.
    if request.is_secure:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"
    return response
