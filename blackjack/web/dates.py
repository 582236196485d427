"""Days and moments, in the house's time zone and the player's language."""

from datetime import date, datetime

from babel.dates import format_date, format_datetime
from flask import Flask

from blackjack.language import pgettext, spoken
from blackjack.web.visitors import house


def install(app: Flask) -> None:
    app.jinja_env.filters.update(day=day, day_at=day_at, datetime=_moment)


def day(which: date) -> str:
    return format_date(which, pgettext("date pattern", "d MMMM y"), spoken())


def day_at(moment: float, pattern: str = "d MMM") -> str:
    return format_date(house().days.of(moment), pattern, spoken())


def _moment(at: datetime) -> str:
    local = at.astimezone(house().days.zone)
    return f"{format_datetime(local, 'd MMM y HH:mm', locale=spoken())} {local.tzname()}"
