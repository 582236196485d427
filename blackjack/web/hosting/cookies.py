"""The cookie that holds the session. To lose it is to lose the player."""

import hmac
from contextlib import suppress
from datetime import timedelta

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from itsdangerous import BadData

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
    app.session_interface = _Sessions()


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        """Age is left to the browser: checking it refuses a cookie from a clock that is ahead."""
        signer = self.get_signing_serializer(app)
        assert signer
        for name in (self.get_cookie_name(app), _FIRST_NAME):
            for cookie in request.cookies.getlist(name):
                with suppress(BadData):
                    session = SecureCookieSession(signer.loads(cookie))
                    session.modified = name == _FIRST_NAME  # Saves it under its own name.
                    return session
        return SecureCookieSession()
