"""Which day a moment falls on. The whole server has one time zone, which its host names."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from blackjack.casino.errors import BadInput, quoted


class Days:
    """A moment is in seconds since the epoch. With summer time, a day can have 23 hours or 25."""

    def __init__(self, zone_name: str = "") -> None:
        self.zone = _zone(zone_name) if zone_name else UTC

    def of(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, self.zone).date()

    def end(self, day: date) -> float:
        return datetime.combine(day + timedelta(1), time(), self.zone).timestamp()


def _zone(typed: str) -> tzinfo:
    for name in available_timezones():
        if name.lower() == typed.lower().replace(" ", "_"):
            return ZoneInfo(name)
    raise BadInput(
        f"BLACKJACK_TIME_ZONE names no time zone that this machine knows: {quoted(typed)}."
        " Write it like Europe/Stockholm or America/Los_Angeles."
    )
