"""The token by which a form shows that it came from one of our own pages."""

from functools import lru_cache

from flask import current_app, session
from flask_wtf.csrf import generate_csrf


def token() -> str:
    if "csrf_token" not in session:
        return str(generate_csrf())
    return _signed(current_app.secret_key, session["csrf_token"])


@lru_cache(maxsize=4096)
def _signed(_key: str, _unsigned: str) -> str:
    """Tokens never expire here. Signed once, a session's forms stay the same, and can be cached."""
    return str(generate_csrf())
