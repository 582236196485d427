"""Guards who a player is: a secret makes one, a name never does, and deletion is whole."""

import pytest

from blackjack.games import GAMES
from blackjack.storage.players import PlayerDeleted
from tests.house.playing import Guest, stored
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
    house.reviews.review(guest.player, GAMES["blackjack"], None)
    assert stored(house)["flashcards"]
    house.players.delete(guest.player)
    rows = stored(house)
    assert [name for name in rows if guest.player.id in str(rows[name])] == ["players"]
    assert "Åsa" not in str(rows)


def test_a_deleted_player_cannot_play_their_first_shoe_again(house):
    # It is derived from their id, and they have seen its seed.
    guest = Guest(house)
    guest.play_rounds(1)
    guest.do("shuffle")
    house.players.delete(guest.player)
    with pytest.raises(PlayerDeleted):
        guest.play("deal")
