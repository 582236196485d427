"""Guards the one path of a move: it is made once, stored whole, and survives a restart."""

from dataclasses import replace
from functools import partial

import pytest

from blackjack.casino.chips import CHIP, STARTING_STACK
from blackjack.casino.errors import BadBet, BadInput, IllegalMove, NotFound, StaleTurn
from blackjack.casino.seed import Seed
from blackjack.games import GAMES
from blackjack.house.scene import Scene
from tests.house.playing import LOSE, WIN, Guest, at_once, shared, stored
from tests.rigging import rigged


def test_a_move_sent_many_times_at_once_counts_once(open_house):
    # Two houses stand for two processes, which share no lock but the database's.
    games = rigged(blackjack=WIN)
    guest = Guest(open_house(games))
    twins = [guest, guest.at(open_house(games))] * 3
    for action in ("deal", "stand") * 3:
        turn = guest.scene.turn
        results = at_once(*(partial(twin.do, "move", action, turn, 10 * CHIP) for twin in twins))
        assert sorted(type(result).__name__ for result in results) == ["Scene"] + ["StaleTurn"] * 5
    assert (guest.scene.mine.chips, len(guest.history)) == (1030 * CHIP, 3)
    assert guest.house.highscore.ranking("blackjack").total["player"] == 3


def test_seven_bets_at_once_all_count(house):
    # Each changes the table's version, so a bet must answer the round and not the version.
    guests = shared(house, 7)
    bets = [
        partial(guest.do, "move", "deal", guest.scene.turn, chips * CHIP)
        for chips, guest in enumerate(guests, 1)
    ]
    assert all(isinstance(result, Scene) for result in at_once(*bets))
    assert [hand.stake // CHIP for hand in guests[0].scene.view.hands] == [1, 2, 3, 4, 5, 6, 7]


def test_a_refused_move_stores_nothing(open_house):
    # Not even the phrase that came with it.
    guest = Guest(open_house(rigged(blackjack=WIN)))
    spent = guest.scene.turn
    turn, before = guest.play("deal", "stand").turn, stored(guest.house)
    for error, *move in (
        (StaleTurn, "deal", spent, CHIP, "lucky"),
        (IllegalMove, "hit", turn, 0, "lucky"),
        (BadBet, "deal", turn, 2000 * CHIP, "lucky"),
        (BadInput, "deal", turn, CHIP, "lucky" * 20),
    ):
        with pytest.raises(error):
            guest.do("move", *move)
    assert stored(guest.house) == before


@pytest.mark.parametrize("game", GAMES)
def test_what_a_move_shows_is_what_a_restart_shows(open_house, game):
    # The first comes from memory and the second from a replay, so they could drift apart.
    guest = Guest(open_house(), game)
    restarted = guest.at(open_house())
    scene = guest.do("add_bot", "dealer", 1)
    while scene.rounds < 6:
        scene = guest.play(
            scene.game.bots["dealer"](scene.view) if scene.acting else scene.legal[0]
        )
        assert restarted.scene == scene


@pytest.mark.parametrize("game", GAMES)
def test_the_commitment_shown_to_a_mere_visitor_is_honoured(open_house, game):
    # Nothing is stored at that point, yet the house must already be bound.
    guest = Guest(open_house(), game)
    promised = guest.scene.commitment
    assert Guest(guest.house, game).scene.commitment != promised
    guest.at(open_house()).play_rounds(1)
    guest.do("shuffle")
    assert Seed(guest.history[0]["proof"]["seed"]).commitment == promised


def test_a_round_that_no_longer_replays_is_void_and_refunded(open_house):
    # After an upgrade that changes the deal, the stake must be neither lost nor stuck.
    guest = Guest(open_house(rigged(blackjack=LOSE)))
    dealt = guest.play("deal", bet=400)
    upgraded = guest.at(open_house(rigged(blackjack=WIN)))
    scene = upgraded.scene
    assert (scene.voided, scene.mine.chips, upgraded.history) == (True, STARTING_STACK, [])
    assert scene.commitment != dealt.commitment
    assert upgraded.scene == scene
    assert not upgraded.play("deal", "stand").voided


def test_a_finished_round_is_shown_from_its_facts(open_house):
    # A later fix to the rules must leave history alone.
    guest = Guest(open_house(rigged(blackjack=WIN)))
    guest.play("deal", "stand")
    no_rules = GAMES | {"blackjack": replace(GAMES["blackjack"], round=None)}
    assert open_house(no_rules).history.round(guest.player, 1).final.net(0) == 10 * CHIP


def test_a_solo_table_is_its_owners_alone(house):
    # Its code follows from a player's id, which is no password.
    owner = Guest(house)
    owner.play("deal")
    with pytest.raises(NotFound):
        Guest(house, code=owner.code).do("sit")
    with pytest.raises(IllegalMove):
        owner.do("leave")


def test_a_game_without_stakes_shows_no_chips(house):
    # The point that is played for must not come off a stack, which would show as 999.
    guest = Guest(house, "dice21")
    for scene in (guest.scene, guest.play("stay")):
        assert (scene.mine.chips, scene.view.chips) == (0, 0)


def test_a_round_that_the_rules_would_now_end_otherwise_shows_only_its_ending(open_house):
    # Its steps are played again, and must never contradict what was paid.
    guest = Guest(open_house(rigged(blackjack=WIN)))
    guest.play("deal", "stand")
    past = guest.house.history.round(guest.player, 1)
    assert [step.view.hand.total for step in past.own_steps()] == [20]
    assert past._replace(draws=["TS", "TS", "9S", "TS"]).own_steps() == []
