"""Guards who a player is: a secret makes one, a name never does, and deletion is whole."""

import pytest

from blackjack.games import GAMES
from blackjack.storage.players import PlayerDeleted
from tests.house.playing import Guest, shared, stored
from tests.rigging import rigged


def test_a_terminal_player_is_found_by_name_but_a_browsers_is_not(house):
    # Typing somebody's name must never give their seat.
    browser = Guest(house).player
    house.players.rename(browser, "Åsa")
    terminal = house.players.at_terminal("Åsa")
    assert house.players.at_terminal(" åSA ") == terminal
    assert len({browser.id, terminal.id, house.players.at_terminal(None).id}) == 3


def test_tokens_are_stored_hashed_and_open_only_their_own_door(house):
    # A copy of the database must not be a bunch of keys, nor a person's link a way into the API.
    players, person = house.players, Guest(house).player
    link, token = players.issue_token(person), players.register_machine("Robot")
    assert not any(secret in str(stored(house)) for secret in (link, token))
    assert players.by_token(link, machine=False) == person
    assert players.by_token(token, machine=True).name == "Robot"
    assert players.by_token(link, machine=True) is players.by_token(token, machine=False) is None


def test_deletion_leaves_only_a_bare_id(open_house):
    # Grades, flashcards and the solo table all tell how somebody played.
    house = open_house(rigged(blackjack="5 T 6 T"))
    guest = Guest(house)
    house.players.rename(guest.player, "Åsa")
    guest.play("deal", "stand")
    house.school.reviews.review(guest.player, GAMES["blackjack"], None)
    assert stored(house)["flashcards"]
    house.players.delete(guest.player)
    rows = stored(house)
    assert [name for name in rows if guest.player.id in str(rows[name])] == ["players"]
    assert ("Åsa" in str(rows), rows["seeds"]) == (False, [])


def test_a_deleted_player_cannot_play_their_first_shoe_again(house):
    # It is derived from their id, and they have seen its seed.
    guest = Guest(house)
    guest.play_rounds(1)
    guest.do("shuffle")
    house.players.delete(guest.player)
    with pytest.raises(PlayerDeleted):
        guest.play("deal")


def test_deletion_frees_every_seat_at_once(house):
    # A deleted host who stayed at any table would hold up its rounds.
    host, friend = shared(house, 2)
    other, _ = shared(house, 2, "dice21")
    Guest(house, code=other.code, player=host.player).do("sit")
    friend.play("deal")
    version = other.scene.version
    house.players.delete(host.player)
    assert (list(friend.scene.places), friend.scene.mine.host) == ([1], True)
    assert friend.scene.view.hands
    assert not house.tables.is_unchanged(other.code, version)
    assert (list(other.scene.places), house.tables.seated_at(host.player)) == ([0, 1], [])


def test_a_rename_reaches_open_screens_and_namesakes_are_told_apart(house):
    # A poll asks only for the version. The third takes the name that the first is about to get.
    *guests, watcher = shared(house, 4)
    version = watcher.scene.version
    for guest, name in zip(guests, ("Åsa", "åsa", "1. Åsa"), strict=True):
        house.players.rename(guest.player, name)
    assert not house.tables.is_unchanged(watcher.code, version)
    names = [place.name for place in watcher.scene.places.values()]
    assert names[:3] == ["1. 1. Åsa", "2. åsa", "3. 1. Åsa"]
