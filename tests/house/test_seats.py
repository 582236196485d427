"""Guards who may do what at a shared table, and what stays there when somebody leaves."""

import pytest

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import BadInput, IllegalMove, StaleTurn, TableFull
from blackjack.house.errors import NotHost, NotSeated
from tests.house.playing import LOSE, Guest, shared, stored
from tests.rigging import rigged

FIRST_WINS_SECOND_LOSES = "T T T T 8 9"


@pytest.fixture
def house(open_house):
    return open_house(rigged(blackjack=FIRST_WINS_SECOND_LOSES))


def play_a_round(*guests):
    for action in ("deal", "stand"):
        for guest in guests:
            guest.play(action)


def test_nobody_moves_for_another_out_of_turn_or_from_the_rail(house):
    # A turn is no secret, so it must not be what gives the right to move.
    first, second = shared(house, 2)
    watcher = Guest(house, code=first.code)
    first.play("deal")
    second.play("deal")
    before = stored(house)
    with pytest.raises(IllegalMove):
        second.do("move", "stand", first.scene.turn)
    with pytest.raises(NotSeated):
        watcher.do("move", "stand", first.scene.turn)
    assert (watcher.scene.legal, watcher.scene.mine, stored(house)) == ((), None, before)


def test_a_shared_round_counts_for_each_player(house):
    # One round writes several histories and tallies, each from its own seat's side.
    first, second = shared(house, 2)
    play_a_round(first, second)
    assert [guest.history[0]["net"] for guest in (first, second)] == [10, -10]
    assert house.highscore.ranking("blackjack").total == {"player": 1, "dealer": 1, "draw": 0}


def test_only_the_host_does_the_hosts_part(house):
    # Otherwise anybody with the link could clear the table.
    host, friend = shared(house, 2)
    rules = host.scene.view.rules
    for guest in (friend, Guest(house, code=host.code)):
        for command in (
            ("add_bot", "basic", 2),
            ("remove", host.scene.viewer),
            ("change_rules", rules),
        ):
            with pytest.raises(NotHost):
                guest.do(*command)
    assert host.do("add_bot", "basic", 2).places[2].kind == "bot"
    assert list(host.do("remove", friend.scene.viewer).places) == [0, 2]
    assert friend.scene.departure == ("removed", None)


def test_the_hosts_mistakes_are_refused(house):
    # A double click adds one bot, and a shared shoe is not the host's to cut short.
    (host,) = shared(house, 1)
    host.do("add_bot", "basic", 1)
    for error, *command in (
        (StaleTurn, "add_bot", "basic", 1),
        (BadInput, "add_bot", "os:system", 2),
        (IllegalMove, "remove", host.scene.viewer),
        (IllegalMove, "remove", "nobody"),
        (IllegalMove, "shuffle"),
    ):
        with pytest.raises(error):
            host.do(*command)
    assert list(host.scene.places) == [0, 1]


def test_when_the_host_leaves_the_next_player_is_host_and_play_goes_on(house):
    # The host's hand is stood, so nobody waits for it.
    host, friend = shared(house, 2)
    host.play("deal")
    friend.play("deal")
    host.do("leave")
    scene = friend.play("stand")
    assert (scene.rounds, list(scene.places), scene.mine.host) == (1, [1], True)
    assert host.history[0]["result"] == "player"


def test_a_host_who_has_left_an_empty_table_is_only_a_watcher(house):
    # Or they could fill all seven seats with bots, and shut everybody out.
    (host,) = shared(house, 1)
    host.do("leave")
    with pytest.raises(NotHost):
        host.do("add_bot", "basic", 0)


def test_a_stack_stays_at_its_table(open_house):
    # Leaving must not be a free rebuy, and a shared loss must not touch the solo stack.
    (guest,) = shared(open_house(rigged(blackjack=LOSE)), 1)
    guest.play("deal", "stand", bet=600)
    guest.do("leave")
    assert guest.at(open_house()).do("sit").mine.chips == 400 * CHIP
    assert Guest(guest.house, player=guest.player).scene.mine.chips == 1000 * CHIP


def test_a_newcomer_does_not_inherit_the_last_hand_in_their_seat(house):
    # Or they would be told "You win", with the coach's verdict on a stranger's play.
    first, second = shared(house, 2)
    play_a_round(first, second)
    first.do("leave")
    scene = Guest(house, code=first.code).do("sit")
    assert (scene.view.seat, scene.view.hands_of(0), scene.last_step) == (0, [], None)
    assert second.scene.view.net(1) == -10 * CHIP


def test_an_eighth_player_can_only_watch(house):
    # Being turned away must not store them either.
    eighth = Guest(house, code=shared(house, 7)[0].code)
    with pytest.raises(TableFull):
        eighth.do("sit")
    assert (eighth.scene.free_seat, house.players.find(eighth.player.id)) == (None, None)


def test_a_friend_who_comes_before_the_first_roll_plays_that_round(house):
    # A lone host's dice round is started for them, and must give way.
    host, friend = shared(house, 2, "dice21")
    host.play("again")
    assert [hand.seat for hand in friend.play("again").view.hands] == [0, 1]


def test_a_player_deleted_in_mid_round_gets_no_history_back(house):
    # The round must still end for the others.
    first, second = shared(house, 2)
    first.play("deal")
    second.play("deal")
    first.play("stand")
    house.players.delete(first.player)
    assert second.play("stand").rounds == 1
    assert {row.player for row in stored(house)["rounds"]} == {second.player.id}


def test_a_stale_remove_spares_whoever_has_the_seat_now(house):
    # A seat's number does not say who holds it.
    host, friend = shared(house, 2)
    handle = host.scene.places[1].handle
    friend.do("leave")
    Guest(house, code=host.code).do("sit")
    with pytest.raises(IllegalMove, match="already left"):
        host.do("remove", handle)


def test_the_database_knows_where_a_player_sits_until_they_leave(house):
    # A cookie would leave another browser with no way back.
    host, friend = shared(house, 2)
    host.play("deal")
    friend.play("deal")
    assert [scene.code for scene in house.tables.seated_at(friend.player)] == [host.code]
    friend.do("leave")
    assert house.tables.seated_at(friend.player) == []
    host.play("stand")
    assert friend.scene.departure.final.net(1) == -10 * CHIP
