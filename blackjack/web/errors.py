"""Every failure as a page that leads back to the table, or under /api as JSON."""

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from blackjack.casino.errors import BadInput, IllegalMove, Refusal
from blackjack.house.errors import NotFound, NotHost, NotSeated
from blackjack.storage.database import Unavailable

_STATUSES = {
    BadInput: 400,
    NotHost: 403,
    NotSeated: 403,
    NotFound: 404,
    IllegalMove: 422,
    Unavailable: 503,
    Refusal: 409,
}

# For each status: its code in the API, the page's title, and what to say if nothing else is said.
_FAILURES = {
    400: ("bad_input", "Misdeal", "That request could not be understood."),
    401: ("unauthorized", "Who goes there?", ""),
    403: ("refused", "Not yours to do", ""),
    404: ("not_found", "Nothing on this table", "There is nothing at that address."),
    405: ("method_not_allowed", "Not that way", "That address does not take that kind of request."),
    413: (
        "too_large",
        "Over the limit",
        "That request is larger than the {limit:,} bytes allowed.",
    ),
    429: ("rate_limited", "Not so fast", ""),
    500: ("internal", "The dealer dropped the deck", "That was our fault. Your hand is safe."),
    503: ("unavailable", "The table is paused", ""),
}
_OTHER = ("refused", "That cannot be done", "")


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(CSRFError, _form_expired)
    app.register_error_handler(HTTPException, _failed)
    app.register_error_handler(Exception, _crashed)


def _refused(refusal: Refusal) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    if not isinstance(refusal, Unavailable):
        return _answer(status, str(refusal), refusal.code)
    current_app.logger.error("%s", refusal)
    response = _answer(status, "The database is unavailable, so nothing was changed. Try again.")
    response.headers["Retry-After"] = "2"
    return response


def _form_expired(_error: CSRFError) -> Response:
    return _answer(400, "That page is out of date, or cookies are off. Nothing was changed.")


def _failed(error: HTTPException) -> Response:
    status = error.code or 500
    ours = _FAILURES.get(status, _OTHER)[2].format(limit=request.max_content_length)
    response = _answer(status, ours or error.description or "")
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _crashed(_error: Exception) -> Response:
    # The rule and not the path, which may hold a table's code or a recovery token.
    current_app.logger.exception("Failed on %s %s", request.method, request.url_rule)
    return _answer(500, _FAILURES[500][2])


def _answer(status: int, message: str, code: str | None = None) -> Response:
    usual_code, title, _ = _FAILURES.get(status, _OTHER)
    if request.path.startswith("/api/"):
        return make_response(jsonify(error=code or usual_code, message=message), status)
    page = render_template("error.html", status=status, title=title, message=message)
    return make_response(page, status)
