"""A round of each game in the two engines that the other browser tests do not use."""

from tests.engines.player import Player


def test_a_round_of_dice21_is_played_to_its_end(browser, serve):
    # A script that fails in one engine can freeze the table, or leave plain forms to hide it.
    player = Player(browser, serve(dice21="6 6 6 6 6 5"))
    for total in (6, 12, 18):
        player.press("roll")
        player.sees_total(total)
    player.press("stay")
    player.sees_result("player")
    player.sees_total(17, "dealer")
    player.press("again")
    player.sees_result(None)
    assert player.is_on_first_load()


def test_a_round_of_blackjack_is_played_and_paid(browser, serve):
    # Dealing, turning the hole card and paying are drawn by code that the dice never reach.
    player = Player(browser, serve(blackjack="T 6 5 T 4 2") + "/blackjack")
    player.press("deal")
    player.sees_total(15)
    player.press("hit")
    player.sees_total(19)
    player.press("stand")
    player.sees_result("player")
    player.sees_total(18, "dealer")
    player.sees("[data-chips]", "data-chips", "1010")
    assert player.is_on_first_load()
