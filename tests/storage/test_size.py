"""Guards how much disk a round takes."""

import secrets
from contextlib import closing

import pytest

from blackjack.casino.chips import CHIP
from blackjack.games import GAMES
from blackjack.house import House
from blackjack.settings import Settings
from blackjack.storage.opening import FILE_NAME
from tests.house.playing import Guest

ROUNDS = 120


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_solo_round_takes_at_most_900_bytes(tmp_path, game):
    # Marks, seeds and indexes included. The first pages of every table are there from the start.
    def size_after(rounds):
        with closing(House(Settings(instance=tmp_path))) as house:
            guest = Guest(house, game.name)
            scene = guest.scene
            while scene.rounds < rounds:
                action = game.bots["dealer"](scene.view) if scene.acting else scene.legal[0]
                scene = guest.do("move", action, scene.turn, CHIP, secrets.token_hex(10))
            house.school.ledger.catch_up(guest.player, game)
        return (tmp_path / FILE_NAME).stat().st_size

    empty = size_after(0)
    assert (size_after(ROUNDS) - empty) / ROUNDS <= 900
