"""What every template can use."""

from flask import Flask

from blackjack import wording
from blackjack.casino.chips import format_chips, to_number
from blackjack.casino.view import HIDDEN, winner
from blackjack.house import House


def install(app: Flask, house: House) -> None:
    jinja = app.jinja_env
    jinja.autoescape = True
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.globals.update(games=house.games, wording=wording, winner=winner, HIDDEN=HIDDEN)
    jinja.filters.update(
        chips=format_chips,
        number=to_number,
        worth=wording.worth,
        thousands="{:,}".format,
        percent=_percent,
    )


def _percent(share: float) -> str:
    """Never rounds what is merely likely to 100%, or what is possible to 0%."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"
