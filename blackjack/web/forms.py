"""The forms that people type into."""

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field

from blackjack.casino.chips import parse_bet


class Text(Field):
    """Text as it was typed; empty if it was not sent."""

    data: str

    def process_data(self, value: str | None) -> None:
        self.data = value or ""


class MoveForm(FlaskForm):
    class Meta:
        csrf = False  # CSRFProtect has checked the token before any view runs.

    action = Text()
    turn = Text()
    bet = Text()  # IntegerField would take `1_0`, and fail on 309 digits.
    phrase = Text()
    random_phrase = Text()
    seed = Text()  # Names the seed, if the page was told that it takes a phrase.

    @property
    def stake(self) -> int:
        return parse_bet(self.bet.data) if self.action.data == "deal" else 0


class NameForm(FlaskForm):
    name = Text()


def asked_way_back() -> str | None:
    """The request's `back`, if that is an address on this site."""
    back = request.values.get("back", "")
    local = back.isprintable() and back.startswith("/") and back[1:2] not in ("/", "\\")
    return back if local else None
