"""Guards a shared table's clocks: the absent hold nobody up, and an idle table closes."""

import pytest

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import NotFound
from blackjack.casino.seed import Seed
from blackjack.house.clocks import IDLE_SECONDS, KEPT_SECONDS, TURN_SECONDS
from blackjack.house.errors import TableClosed
from blackjack.storage.database import Unavailable
from tests.house.playing import Guest, at_once, shared, stored
from tests.rigging import rigged

GAMES = rigged(blackjack="T " * 100)  # Everybody has 20, so every round is a draw.


@pytest.fixture
def house(open_house):
    return open_house(GAMES)


def test_a_lone_player_has_no_clock(house, clock):
    # House bots and watchers do not mind waiting.
    (host,) = shared(house, 1)
    host.do("add_bot", "dealer", 1)
    assert host.play("deal").seconds_left is None
    clock.now += 10 * TURN_SECONDS
    assert "stand" in host.scene.legal


def test_the_betting_clock_starts_with_the_first_bet_and_no_later_bet_resets_it(house, clock):
    # Until then nobody is waiting; after it, dawdling must not buy time.
    first, second, third = shared(house, 3)
    assert first.scene.seconds_left is None
    first.play("deal")
    clock.now += TURN_SECONDS - 1
    assert second.play("deal").seconds_left == 1
    clock.now += 1
    assert [hand.seat for hand in third.scene.view.hands] == [0, 1]


def test_time_during_which_the_server_was_down_runs_out_no_turn(house, open_house, clock):
    # Nobody could move. Afterwards every poller enforces the clock, and it must run out once.
    first, second = shared(house, 2)
    first.play("deal")
    second.play("deal")
    clock.now += 2 * IDLE_SECONDS
    restarted = second.at(open_house(GAMES))
    assert (restarted.scene.acting.seat, restarted.scene.seconds_left) == (0, TURN_SECONDS)
    clock.now += TURN_SECONDS
    for scene in at_once(*[lambda: restarted.scene] * 6):
        assert (scene.acting.seat, scene.seconds_left) == (1, TURN_SECONDS)


def test_nor_does_time_during_which_the_database_was(house, clock, monkeypatch):
    # The server was up, but took no move.
    def fail():
        raise Unavailable("it is away")

    first, second = shared(house, 2)
    first.play("deal")
    second.play("deal")
    with monkeypatch.context() as outage:
        outage.setattr(house.database, "read", fail)
        clock.now += 2 * TURN_SECONDS
        with pytest.raises(Unavailable):
            first.play("stand")
    assert (first.scene.acting.seat, first.scene.seconds_left) == (0, TURN_SECONDS)


def test_a_closed_table_is_dropped_after_30_days_and_nothing_else_is(house, clock):
    # Its rounds and their proofs belong to the players.
    (host,) = shared(house, 1)
    host.play("deal", "stand")
    Guest(house, player=host.player).play("deal", "stand")
    clock.now += IDLE_SECONDS
    lines = host.history
    clock.now += KEPT_SECONDS - 1
    assert (host.scene.closed, house.tables.seated_at(host.player)) == (True, [])
    clock.now += 1
    assert (host.history, len(stored(house)["tables"])) == (lines, 1)
    with pytest.raises(NotFound):
        host.do("sit")


def test_the_clock_stops_when_the_other_player_leaves(house, clock):
    # A deadline left behind would stand a lone player's hand.
    host, friend = shared(house, 2)
    host.play("deal")
    clock.now += TURN_SECONDS
    assert host.scene.seconds_left == TURN_SECONDS
    assert friend.do("leave").seconds_left is None


def test_two_missed_rounds_sit_a_player_out_until_they_bet(house, clock):
    # The others would otherwise wait half a minute in every round.
    host, absent = shared(house, 2)
    for _ in range(2):
        assert not absent.scene.mine.sitting_out
        host.play("deal")
        clock.now += TURN_SECONDS
        host.play("stand")
    assert host.play("deal", "stand").places[1].sitting_out
    back = absent.play("deal")
    assert (back.mine.seat, back.mine.sitting_out, back.mine.chips) == (1, False, 990 * CHIP)


def test_bots_never_play_on_alone(house, clock):
    # They finish the round that the last person left, and no other.
    (host,) = shared(house, 1)
    host.do("add_bot", "dealer", 1)
    host.play("deal")
    host.do("leave")
    for _ in range(3):
        clock.now += TURN_SECONDS
        assert (host.scene.rounds, host.scene.acting) == (1, None)


def test_a_poll_is_unchanged_only_until_a_move_or_a_deadline(house, clock):
    # The cheap answer skips loading the table, and so could hide a clock that has run out.
    host, _ = shared(house, 2)
    old, new = host.scene.version, host.play("deal").version
    assert [house.tables.is_unchanged(host.code, version) for version in (old, new)] == [
        False,
        True,
    ]
    clock.now += TURN_SECONDS
    assert not house.tables.is_unchanged(host.code, new)


def test_an_idle_table_settles_reveals_its_seed_and_closes(house, clock):
    # Nobody looks at it again, so asking for one's history has to be enough.
    (host,) = shared(house, 1)
    promised = host.play("deal").commitment
    clock.now += IDLE_SECONDS
    (line,) = host.history
    assert (line["actions"], Seed(line["proof"]["seed"]).commitment) == (["stand"], promised)
    assert (host.scene.closed, host.scene.legal) == (True, ())
    with pytest.raises(TableClosed):
        Guest(house, code=host.code).do("sit")


def test_moves_keep_a_table_open_and_looking_does_not(house, clock):
    # A forgotten tab polls for ever. A solo table waits for ever.
    (host,), solo = shared(house, 1), Guest(house)
    solo.play("deal")
    clock.now += IDLE_SECONDS - 1
    host.play("deal")
    clock.now += IDLE_SECONDS - 1
    assert not host.scene.closed
    clock.now += 1
    assert (host.scene.closed, solo.scene.closed, solo.scene.rounds) == (True, False, 0)


def miss_two_rounds(present, clock):
    for _ in range(2):
        present.play("deal")
        clock.now += TURN_SECONDS
        present.play("stand")


def test_a_player_who_sits_out_can_come_back_in_mid_round(house, clock):
    # Beside a quick player, or a network bot, there is no moment between rounds in which to bet.
    quick, absent = shared(house, 2)
    miss_two_rounds(quick, clock)
    assert quick.play("deal").acting
    assert not absent.do("sit").mine.sitting_out
    assert [place.seat for place in quick.play("stand", "deal").awaited] == [1]


def test_a_host_who_sits_out_hands_the_table_on(house, clock):
    # Otherwise nobody could free a seat or add a bot again.
    host, friend = shared(house, 2)
    miss_two_rounds(friend, clock)
    assert (host.scene.mine.host, friend.scene.mine.host) == (False, True)


def test_a_move_that_the_clock_made_is_no_mistake_of_the_players(house, open_house, clock):
    # Staying on 0 is a blunder, but not the player's.
    absent, present = shared(house, 2, "dice21")
    absent.play("again")
    present.play("again")
    clock.now += TURN_SECONDS
    assert absent.scene.last_step == absent.at(open_house(GAMES)).scene.last_step
    assert absent.scene.last_step.forced == "time"
    present.play("stay")
    for guest, mistakes in ((absent, 0), (present, 1)):
        found = house.school.reviews.review(guest.player, GAMES["dice21"], None)
        assert (found.account.clock < 0, found.account.mistakes < 0) == (not mistakes, mistakes)
        assert (
            len(found.mistakes)
            == len(house.school.path.progress(guest.player).mistakes)
            == mistakes
        )


def test_the_clock_runs_for_nobody_who_sits_out_until_they_come_back(house, clock):
    present, absent = shared(house, 2)
    miss_two_rounds(present, clock)
    assert present.play("deal").seconds_left is None
    assert absent.do("sit").seconds_left == TURN_SECONDS


def test_open_screens_learn_once_that_a_restart_has_wound_the_clock(house, open_house, clock):
    # They count down by themselves, and take in only a newer version.
    host, _ = shared(house, 2)
    before = host.play("deal").version
    clock.now += TURN_SECONDS - 5
    restarted = open_house(GAMES)
    assert not restarted.tables.is_unchanged(host.code, before)
    scene = host.at(restarted).scene
    assert (scene.version, scene.seconds_left) == (before + 1, TURN_SECONDS)
    assert restarted.tables.is_unchanged(host.code, scene.version)
