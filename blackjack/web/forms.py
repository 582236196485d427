"""The forms that people type into."""

from decimal import Decimal

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field

from blackjack.casino.chips import parse_bet
from blackjack.casino.errors import BadInput
from blackjack.casino.numbers import digits_of
from blackjack.games.blackjack.counting.ramp import without_currency
from blackjack.language import _, figure, has_decimal_comma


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


def whole(field: str, typed: str, least: int, most: int) -> int:
    """The number in a field, as people type it."""
    digits = digits_of(without_currency(typed))
    if not digits or not least <= Decimal(digits) <= most:  # `int` refuses thousands of digits.
        raise BadInput(
            _(
                "%(field)s: give a whole number from %(least)s to %(most)s.",
                field=field,
                least=figure(least),
                most=figure(most),
            )
        )
    if "," in typed and has_decimal_comma():
        raise BadInput(
            _("%(field)s: that could mean two things. Write it without the comma.", field=field)
        )
    return int(Decimal(digits))
