"""Every failure as a page that leads back to the table, or under /api as JSON."""

from urllib.parse import quote, urlencode

from flask import (
    Flask,
    Response,
    current_app,
    g,
    jsonify,
    make_response,
    redirect,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from blackjack.casino.errors import BadInput, IllegalMove, NotFound, Refusal
from blackjack.house.errors import NotHost, NotSeated
from blackjack.language import N_, _, figure
from blackjack.storage.database import Unavailable

AFTER_A_LINK = ".,;:!)]>\"'”’»/ "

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
    400: ("bad_input", N_("Misdeal"), N_("That request could not be understood.")),
    401: ("unauthorized", N_("Who goes there?"), ""),
    403: ("refused", N_("Not yours to do"), ""),
    404: ("not_found", N_("Nothing on this table"), N_("There is nothing at that address.")),
    405: (
        "method_not_allowed",
        N_("Not that way"),
        N_("That address does not take that kind of request."),
    ),
    413: (
        "too_large",
        N_("Over the limit"),
        N_("That request is larger than the %(limit)s bytes allowed."),
    ),
    429: ("rate_limited", N_("Not so fast"), ""),
    500: (
        "internal",
        N_("The dealer dropped the deck"),
        N_("That was our fault. Your hand is safe."),
    ),
    503: ("unavailable", N_("The table is paused"), ""),
}
_OTHER = ("refused", N_("That cannot be done"), "")


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(CSRFError, _form_expired)
    app.register_error_handler(404, _missing)
    app.register_error_handler(HTTPException, _failed)
    app.register_error_handler(Exception, _crashed)


def _refused(refusal: Refusal) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    if not isinstance(refusal, Unavailable):
        return _answer(status, str(refusal), refusal.code)
    current_app.logger.error("%s", refusal)
    g.unavailable = True  # The page must not wait for the database again.
    response = _answer(status, _("The database is unavailable, so nothing was changed. Try again."))
    response.headers["Retry-After"] = "2"
    return response


def _form_expired(_error: CSRFError) -> Response:
    return _answer(400, _("That page is out of date, or cookies are off. Nothing was changed."))


def _missing(error: HTTPException) -> ResponseReturnValue:
    """A link may have been typed in capitals, or copied with the end of its sentence."""
    path = request.path.lower().rstrip(AFTER_A_LINK) or "/"
    if request.url_rule or not current_app.url_map.bind("").test(path, request.method):
        return _failed(error)
    return redirect(f"{quote(path)}?{urlencode(request.args)}".rstrip("?"), 307)


def _failed(error: HTTPException) -> Response:
    status = error.code or 500
    ours = _FAILURES.get(status, _OTHER)[2]
    message = _(ours, limit=figure(request.max_content_length or 0)) if ours else error.description
    response = _answer(status, message or "")
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _crashed(_error: Exception) -> Response:
    # The rule and not the path, which may hold a table's code or a recovery token.
    current_app.logger.exception("Failed on %s %s", request.method, request.url_rule)
    return _answer(500, _(_FAILURES[500][2]))


def _answer(status: int, message: str, code: str | None = None) -> Response:
    usual_code, title = _FAILURES.get(status, _OTHER)[:2]
    if request.path.startswith("/api/"):
        return make_response(jsonify(error=code or usual_code, message=message), status)
    page = render_template("error.html", status=status, title=_(title), message=message)
    return make_response(page, status)
