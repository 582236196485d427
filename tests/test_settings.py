"""Guards how settings are read from the environment."""

import sys
from datetime import date

import pytest

from blackjack.casino.errors import BadInput
from blackjack.days import Days
from blackjack.settings import Settings


def test_a_blank_setting_is_unset_and_spaces_are_dropped(monkeypatch):
    # Service files and .env files leave both behind.
    monkeypatch.setenv("BLACKJACK_LIMIT_TABLES", " ")
    monkeypatch.setenv("BLACKJACK_PROXY", " 127.0.0.1\r")
    settings = Settings.from_environment()
    assert (settings.limit_tables, settings.proxy) == (Settings().limit_tables, "127.0.0.1")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's home folder.")
def test_an_unknown_users_home_is_refused_by_name(monkeypatch):
    # pathlib raises a RuntimeError for it, which would be a traceback.
    monkeypatch.setenv("BLACKJACK_INSTANCE", "~no-such-user/baize")
    with pytest.raises(BadInput, match="BLACKJACK_INSTANCE"):
        Settings.from_environment()


@pytest.mark.parametrize("typed", ["America/Los_Angeles", "america/los angeles"])
def test_a_day_ends_at_the_hosts_midnight_also_when_summer_time_begins(typed):
    days, sunday = Days(typed), date(2027, 3, 14)
    assert days.of(days.end(sunday) - 1) == sunday < days.of(days.end(sunday))
    assert days.end(sunday) - days.end(date(2027, 3, 13)) == 23 * 60 * 60


@pytest.mark.parametrize("typed", ["Stockholm", "Europe", "+01:00"])
def test_an_unknown_time_zone_is_refused_by_name(open_house, typed):
    with pytest.raises(BadInput, match=r"BLACKJACK_TIME_ZONE.*Europe/Stockholm"):
        open_house(time_zone=typed)
