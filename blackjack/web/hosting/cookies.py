"""The cookie that holds the session. To lose it is to lose the player."""

import hmac
from contextlib import suppress
from copy import deepcopy
from datetime import timedelta
from functools import lru_cache

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadData, URLSafeTimedSerializer

_FIRST_NAME = "baize"  # Version 1.0's. It is read but never written, as a 1.0 may still use it.


def install(app: Flask, key: str) -> None:
    # Cookies ignore ports, so each Baize on a host needs a name of its own.
    mark = hmac.new(key.encode(), b"cookie name", "sha256").hexdigest()[:8]
    app.config.update(
        SECRET_KEY=key,
        SESSION_COOKIE_NAME=f"baize-{mark}",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # The most that browsers keep.
        SESSION_REFRESH_EACH_REQUEST=False,
    )
    app.session_interface = _Sessions(app)


class _Sessions(SecureCookieSessionInterface):
    def __init__(self, app: Flask) -> None:
        signer = super().get_signing_serializer(app)
        assert signer
        self._signer = signer
        self._verified = lru_cache(1024)(signer.loads)  # A browser sends the same cookie all day.

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        return self._signer

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Age is left to the browser: checking it refuses a cookie from a clock that is ahead."""
        for name in (self.get_cookie_name(app), _FIRST_NAME):
            for cookie in request.cookies.getlist(name):
                with suppress(BadData):
                    session = SecureCookieSession(deepcopy(self._verified(cookie)))
                    session.modified = name == _FIRST_NAME  # Saves it under its own name.
                    return session
        return SecureCookieSession()
