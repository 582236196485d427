"""What the server knows of the pages' script, static/js/client.

The script sends a post again until it is answered. So a form that is posted in place names the
turn that it answers, or does what can be done twice.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import flash, get_flashed_messages, request

from blackjack.casino.errors import Refusal, StaleTurn

_HEADER = "X-In-Place"


def in_place() -> bool:
    """Whether the script is asking, with a page to show meanwhile."""
    return _HEADER in request.headers


def notices_for(styles: str) -> list[str]:
    """What was flashed. It waits if the script has other styles, and so will load the page anew."""
    shown = request.headers.get("X-Styles", styles) == styles
    return list(map(str, get_flashed_messages())) if shown else []


def arrived_before(refusal: Refusal) -> bool:
    """Whether the post's first try was taken, and only its answer lost. That needs no word."""
    return isinstance(refusal, StaleTurn) and request.headers.get(_HEADER) == "retry"


@contextmanager
def answering() -> Iterator[None]:
    """Around the answer to a question. If its turn is spent, the next page says so."""
    try:
        yield
    except StaleTurn as stale:
        if not arrived_before(stale):
            flash(str(stale))
