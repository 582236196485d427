"""Which language a request is answered in: the player's choice, or else their browser's."""

from urllib.parse import urlsplit

from flask import Blueprint, Flask, g, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, quoted
from blackjack.language import ENGLISH, LANGUAGES, _, speak, spoken
from blackjack.web.forms import asked_way_back
from blackjack.web.visitors import house, player

blueprint = Blueprint("language", __name__)

# Nynorsk, and Norwegian of no stated kind, get Bokmål.
_SERVES = {code: code for code in LANGUAGES} | {"no": "nb", "nn": "nb"}


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.teardown_request(lambda _error: speak(ENGLISH))
    app.register_blueprint(blueprint)
    app.jinja_env.globals.update(LANGUAGES=LANGUAGES, spoken=spoken, after_switch=_after_switch)


@blueprint.post("/language")
def choose() -> ResponseReturnValue:
    chosen = request.form.get("language", "")
    if chosen not in LANGUAGES:
        raise BadInput(_("Baize does not speak %(language)s.", language=quoted(chosen)))
    house().players.choose_language(player(), chosen)
    session["language"] = chosen
    return redirect(_way_back(), 303)


def _begin() -> None:
    """Programs get the same answers whoever runs them."""
    if not request.path.startswith("/api/"):
        speak(session.get("language") or _browsers())


def _browsers() -> str:
    wanted = (tag.lower().partition("-")[0] for tag, quality in request.accept_languages if quality)
    return next((_SERVES[code] for code in wanted if code in _SERVES), ENGLISH)


def _after_switch() -> str | None:
    """Where a change of language leads back to, or None if this page cannot offer one."""
    if request.method == "GET":
        return request.full_path.removesuffix("?")
    # Another site's form comes without our cookie, which a new token would then replace.
    if "csrf_token" not in session:
        return None
    return g.get("here") or url_for("solo.front")


def _way_back() -> str:
    """A script may have changed the page's query since it was drawn, which the referrer knows."""
    if not (back := asked_way_back()):
        return url_for("solo.front")
    page = request.host_url.removesuffix("/") + urlsplit(back).path
    return request.referrer if (request.referrer or "").startswith(f"{page}?") else back
