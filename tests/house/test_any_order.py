"""Guards a shared table against any order of events: chips, scores and history stay in step."""

import io
import json
import secrets
from contextlib import suppress
from random import Random

import pytest

from blackjack.casino.chips import STARTING_STACK, from_number
from blackjack.casino.errors import IllegalMove
from blackjack.games import GAMES
from blackjack.house.clocks import IDLE_SECONDS, TURN_SECONDS
from blackjack.house.errors import NotHost, NotSeated
from blackjack.records.verify import verify
from tests.house.playing import shared


def do_anything(guest, rng, clock):
    scene, roll = guest.scene, rng.random()
    with suppress(IllegalMove, NotHost, NotSeated):
        if roll < 0.08:
            clock.now += TURN_SECONDS
        elif roll < 0.15:
            guest.do("leave")
        elif roll < 0.2 and len(scene.places) < 4:
            guest.do("add_bot", "dealer", scene.free_seat)
        elif roll < 0.27:
            guest.do(
                "remove", rng.choice([place.handle for place in scene.places.values()] or [""])
            )
        elif roll < 0.3:
            guest.do("change_rules", rng.choice([scene.game.rules, *scene.game.presets.values()]))
        elif scene.legal:
            guest.play(rng.choice(scene.legal), bet=rng.randint(1, 5))
        else:
            guest.do("sit")


@pytest.mark.parametrize("game", GAMES)
def test_whatever_happens_each_history_verifies_and_matches_its_seat(
    house, clock, game, monkeypatch
):
    # Leaving, clocks and the host's commands can each end a round from outside a move.
    rng = Random(21)
    monkeypatch.setattr(secrets, "token_hex", lambda size: rng.randbytes(size).hex())
    guests = shared(house, 3, game)
    for _ in range(200):
        do_anything(rng.choice(guests), rng, clock)
    for guest in guests:
        guest.do("sit")
    clock.now += IDLE_SECONDS
    for guest in guests:
        lines, seat = guest.history, guest.scene.mine
        export = io.BytesIO("\n".join(map(json.dumps, lines)).encode())
        assert verify(export) == (seat.wins + seat.losses + seat.draws, 0)
        if GAMES[game].staked:
            assert seat.chips == STARTING_STACK + sum(from_number(line["net"]) for line in lines)
