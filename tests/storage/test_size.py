"""Guards how much disk a round takes."""

import pytest

from benchmarks.size import bytes_a_round
from blackjack.games import GAMES


@pytest.mark.parametrize(
    "game",
    [GAMES["blackjack"], pytest.param(GAMES["dice21"], marks=pytest.mark.slow)],
    ids=lambda game: game.name,
)
def test_a_solo_round_takes_at_most_900_bytes(tmp_path, game):
    # History is never pruned. Marks, seeds and indexes are included.
    assert bytes_a_round(tmp_path, game, rounds=200) <= 900
