"""Guards `blackjack count`, the simulator's ramp, and a bot that sits out."""

import pytest

from blackjack import simulate
from blackjack.games.blackjack.bots import basic
from tests.cli.test_commands import answer, run


def test_count_gives_the_documented_json():
    # Scripts read these keys.
    found = answer("count", "--ramp", "0:1 2:4 4:8", "--bankroll", "400")
    assert {"cell": "hard-15-T", "below": "hit", "from": "stand", "index": 4}.items() <= next(
        index for index in found["indices"] if index["cell"] == "hard-15-T"
    ).items()
    assert found["ev"] == pytest.approx(
        sum(c["share"] * c["ev"] * c["bet"] for c in found["counts"])
    )
    assert found["n0"] == pytest.approx((found["sd"] / found["ev"]) ** 2)
    assert 0.3 < found["ruin"] < 0.5


def test_a_ramp_without_an_edge_is_told_so():
    # Figures alone would leave a flat bettor hoping.
    assert "This ramp has no edge" in run("count", "--ramp", "0:1").stdout
    found = answer("count", "--ramp", "0:1")
    assert (found["n0"], found["ruin"], found["score"]) == (None, None, None)


def test_a_spread_gives_its_best_ramp_as_text_that_is_taken_back():
    best = answer("count", "--spread", "8")
    assert {each["bet"] for each in best["counts"]} >= {1, 8}
    assert best["score"] == pytest.approx(1e6 / best["n0"])
    assert best["score"] > answer("count")["score"]
    assert answer("count", "--ramp", best["ramp"]) == answer("count", "--ramp", "1-8") == best


def test_a_spread_without_an_edge_worth_having_is_told_so_first():
    said = run("count", "--spread", "2").stdout
    assert said.index("no ramp gives an edge worth having") < said.index("Index")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["count", "--ramp", "two"], "not a step"),
        (["count", "--ramp", "1,2,4,8"], "ambiguous"),
        (["count", "--ramp", "0:1", "--spread", "8"], "not both"),
        (["count", "--spread", "0"], "--spread"),
        (["simulate", "blackjack", "--ramp", ""], "empty"),
        (["simulate", "dice21", "--ramp", "0:1"], "no count"),
    ],
)
def test_a_ramp_that_cannot_be_played_is_refused(arguments, cause):
    # It must not fall back on the chart in silence.
    result = run(*arguments)
    assert result.exit_code
    assert cause in result.stderr


def test_the_simulator_plays_a_ramp_alone_or_beside_others():
    # Below +2 it sits out, which is most rounds.
    common = ("simulate", "blackjack", "--rounds", "500", "--seed", "1", "--ramp", "0:0 2:3")
    [alone] = answer(*common)["results"]
    assert (alone["strategy"], alone["rounds"]) == ("ramp 0:0 2:3", 500)
    assert 300 < alone["draws"] < 500
    assert answer(*common, "--strategy", "basic")["results"][1] == alone


def test_a_round_sat_out_is_played_by_the_chart_and_is_a_draw():
    # The cards must go as they would have, or the count that the bot waits for is another.
    seen = {0: [], 1: []}

    def better(units):
        def play(view):
            assert units
            return basic(view)

        play.bet = lambda view: seen[units].append(view.seen) or units
        return play

    out, _in = simulate("blackjack", [better(0), better(1)], rounds=100, seed=1)
    assert (out.rounds, out.draws, out.ev) == (100, 100, 0)
    assert seen[0] == seen[1]
