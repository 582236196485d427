"""The daily match, its streak, and the ranking by skill."""

from datetime import date
from itertools import count, pairwise

import pytest

from blackjack.casino.chance import Script
from blackjack.casino.round import Stake
from blackjack.games.blackjack.openings import opens_with_a_decision
from blackjack.house.matches.errors import MatchClosed
from blackjack.house.players import visitor
from blackjack.records.match_seeds import round_seed
from tests.house.matching import Entrant, by_the_book, daily, timid
from tests.house.playing import at_once

HOUR = 60 * 60
DAY = 24 * HOUR


def test_two_servers_make_one_daily_and_tomorrow_has_another(house, open_house, clock):
    # Everybody must get the same cards, and nobody yesterday's.
    first, second = at_once(house.dailies.today, open_house().dailies.today)
    assert first == second
    assert (first.closes % DAY, first.seed) == (0, None)
    clock.now = first.ends
    following = house.dailies.today()
    assert following.rules != first.rules
    assert following.secret != first.secret == house.dailies.on(first.day).seed


@pytest.mark.parametrize(
    ("openings", "worth"),
    [
        ("ATA 2T2 9A9 AT2 96A 4T5 9A2 T22 T66 759", True),
        ("T6K A6T K5A 365 263 T72 TA6 T76 T67 A5Q", False),
    ],
)
def test_an_opening_is_judged_by_its_three_visible_cards(openings, worth):
    # In the order of the deal, with the upcard in the middle. A fourth draw would raise.
    assert {opens_with_a_decision(Script(cards)) for cards in openings.split()} == {worth}


def test_a_daily_deals_twelve_openings_worth_deciding_under_any_rules(house, clock, monkeypatch):
    secrets = map(str, count())
    monkeypatch.setattr("blackjack.house.matches.daily.random_secret", lambda: next(secrets))
    for _ in house.games["blackjack"].presets:
        match, worth = house.dailies.today(), 0
        for number in range(1, 21):
            shoe = match.game.chance(match.rules, round_seed(match.secret, number))
            view = match.game.round(match.rules, [Stake(seat=0, bet=100, chips=100)], shoe).view(0)
            first, second = view.hands[0].draws
            worth += opens_with_a_decision(Script([first, view.dealer.draws[0], second]))
        assert worth >= 12
        clock.now += DAY


def test_the_draw_holds_no_lock_and_yields_to_a_daily_made_meanwhile(
    house, open_house, monkeypatch
):
    made = []

    def slow_draw(*_):
        made.append(daily(open_house()))
        return "too late"

    monkeypatch.setattr("blackjack.house.matches.daily.secret_worth_playing", slow_draw)
    assert [house.dailies.today(), house.dailies.today()] == made * 2


def test_a_streak_counts_finished_days_and_waits_for_today(house, clock, monkeypatch):
    # It must not read 0 every morning.
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 2)
    ada, streaks = visitor(), []
    for rounds in (2, 2, 1, 1, 2):
        Entrant(house, daily(house), player=ada).decide(timid, rounds)
        streaks.append(house.dailies.streak(ada))
        clock.now += DAY
    assert streaks == [1, 2, 2, 0, 1]
    assert [house.dailies.streak(ada, date(2027, 1, n)) for n in range(15, 20)] == [1, 2, 0, 0, 1]


def test_a_begun_daily_can_be_finished_for_an_hour_and_its_seed_waits(house, clock, monkeypatch):
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 2)
    ada = Entrant(house, daily(house)).decide(timid).player
    clock.now += DAY
    match = daily(house)
    late = Entrant(house, match, player=ada).decide(timid, 1)
    clock.now = match.closes + HOUR - 1
    house.matches.sweep(ada)
    with pytest.raises(MatchClosed):
        Entrant(house, match)
    assert (house.dailies.unfinished(ada), house.dailies.streak(ada)) == (match, 1)
    late.decide(timid)
    assert (house.dailies.unfinished(ada), house.dailies.streak(ada)) == (None, 2)
    assert house.dailies.on(match.day).seed is None
    clock.now += 1
    assert house.dailies.on(match.day).seed == match.secret


def test_a_streak_goes_by_the_hosts_days(open_house, clock, monkeypatch):
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 1)
    house, ada = open_house(time_zone="America/Los_Angeles"), visitor()
    for day, hour in ((5, 12), (6, 19), (7, 19)):
        clock.now = house.days.end(date(2027, 3, day - 1)) + hour * HOUR
        Entrant(house, daily(house), player=ada).decide(timid)
    assert house.dailies.streak(ada) == 3


@pytest.mark.parametrize(
    "zones",
    [
        ("", "America/Los_Angeles"),
        pytest.param(("America/Los_Angeles", "Europe/Stockholm"), marks=pytest.mark.slow),
        pytest.param(("Pacific/Pago_Pago", "Pacific/Kiritimati"), marks=pytest.mark.slow),
        pytest.param(("Pacific/Kiritimati", "Pacific/Pago_Pago"), marks=pytest.mark.slow),
    ],
)
def test_neither_a_new_zone_nor_summer_time_repeats_a_daily_or_loses_one(open_house, clock, zones):
    before, after = (open_house(time_zone=zone) for zone in zones)
    clock.now = before.days.end(date(2027, 3, 10))
    dailies = [before.dailies.today()]
    assert after.dailies.today() == dailies[0]
    for _ in range(20):
        clock.now = dailies[-1].closes
        dailies.append(after.dailies.today())
    for one, following in pairwise(dailies):
        assert (following.day - one.day).days == 1
        assert following.closes - one.closes >= 20 * HOUR
    assert dailies[-1].closes == after.days.end(date(2027, 3, 31))


def test_an_abandoned_daily_counts_for_skill_once_its_day_is_over(house, clock, monkeypatch):
    # Leaving a bad day must gain nothing, and a cost must not show while the entry can go on.
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 6)
    monkeypatch.setattr("blackjack.storage.skills.FEWEST_DECISIONS", 3)
    match = daily(house)
    Entrant(house, match, "good").decide(by_the_book)
    Entrant(house, match, "robot", machine=True).decide(by_the_book)
    quitter = Entrant(house, match, "quitter").decide(timid, 5)
    brief = Entrant(house, match, "brief").decide(by_the_book, 1)

    def ranks():
        rows = house.dailies.skills(brief.player).rows
        return {each.player.name: (each.rank, each.cost) for each in rows}

    assert ranks() == {"good": (1, 0)}
    clock.now = match.ends - 1
    assert ranks() == {"good": (1, 0)}
    clock.now += 1
    entry = house.matches.entry(match, quitter.player)
    cost = round(100 * entry.cost / entry.decisions, 6)
    assert cost > 0
    assert ranks() == {"good": (1, 0), "brief": (None, 0), "quitter": (2, cost)}
    clock.now += 29 * DAY
    assert ranks() == {}


def test_every_server_ranks_a_finished_daily_at_once_and_forgets_a_deleted_player(
    house, open_house, monkeypatch
):
    # The ranking is kept, and must never lag behind the entries that it sums.
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 6)
    monkeypatch.setattr("blackjack.house.matches.daily.PAGE_SIZE", 1)
    monkeypatch.setattr("blackjack.storage.skills.FEWEST_DECISIONS", 3)
    match, other = daily(house), open_house()
    poor = Entrant(house, match, "poor").decide(timid).player

    def ranks(viewer):
        return [(each.rank, each.player.id) for each in other.dailies.skills(viewer).rows]

    assert ranks(poor) == [(1, poor.id)]
    first, twin = sorted(Entrant(house, match).decide(by_the_book).player for _ in range(2))
    assert ranks(twin) == [(1, first.id), (2, twin.id)]
    assert ranks(poor) == [(1, first.id), (3, poor.id)]
    house.players.delete(first)
    assert ranks(poor) == [(1, twin.id), (2, poor.id)]
