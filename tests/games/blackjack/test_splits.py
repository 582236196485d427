"""The split formulas agree with playing out every order of a tiny shoe on the real round."""

from collections import Counter
from functools import cache

import pytest

from blackjack.casino.chance import Script
from blackjack.casino.errors import OutOfDraws
from blackjack.casino.round import Stake
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.decision import Decision
from blackjack.games.blackjack.odds.solver import solve

BET = 100


class Playout:
    """A pair, after `resplits` splits that each drew another such card."""

    def __init__(self, card, up, unseen, *, resplits=0, stakes=10, **rules):
        self.card, self.up, self.resplits = card, up, resplits
        self.unseen = Counter(unseen)
        self.rules = BLACKJACK.rules.changed(rules)
        self.entry = Stake(0, BET, (1 + stakes) * BET)
        self.solved = cache(solve)

    def computed(self):
        return solve(
            Decision.of(
                self.deal(["7"] if self.rules.hole_card else []).view(0), counts(self.unseen)
            )
        ).values

    def played(self, action):
        """The seat's mean net after this action, given that a peek found no natural."""
        if not self.rules.hole_card:
            return max(self.mean(action, resplit, []) for resplit in (True, False))
        holes = {card: n for card, n in self.unseen.items() if {card, self.up} != {"A", "T"}}
        return max(
            sum(n * self.mean(action, resplit, [hole]) for hole, n in holes.items())
            for resplit in (True, False)
        ) / sum(holes.values())

    def mean(self, action, resplit, draws):
        try:
            dealt = self.deal(draws)
            dealt.act(0, action)
            while dealt.turn is not None:
                dealt.act(0, self.choose(dealt.view(0), resplit))
        except OutOfDraws:
            left = self.unseen - Counter(draws)
            means = (n * self.mean(action, resplit, [*draws, card]) for card, n in left.items())
            return sum(means) / left.total()
        return dealt.view(0).net(0) / BET

    def deal(self, draws):
        hole, later = (draws[:1], draws[1:]) if self.rules.hole_card else ([], draws)
        script = [self.card, self.up, self.card, *hole, *self.card * self.resplits, *later]
        dealt = BLACKJACK.round(self.rules, [self.entry], Script(script))
        for _ in range(self.resplits):
            dealt.act(0, "split")
        return dealt

    def choose(self, view, resplit):
        """Play a split hand as if it were dealt, with the pair's other card back in the shoe."""
        if resplit and "split" in view.legal:
            return "split"
        shoe = self.unseen + Counter(self.card) - Counter(view.hand.draws[1:])
        legal = tuple(action for action in ("stand", "hit", "double") if action in view.legal)
        values = self.solved(Decision.of(view._replace(legal=legal), counts(shoe))).values
        return max(values, key=values.get)


def counts(cards):
    return tuple(cards[rank] for rank in "A23456789T")


EIGHTS = {"8": 3, "3": 3, "T": 11}
NINES = {"9": 3, "A": 2, "T": 9}
ACES = {"A": 4, "9": 3, "T": 5}


@pytest.mark.parametrize(
    "playout",
    [
        pytest.param(Playout("8", "6", EIGHTS, max_hands=2), id="two hands"),
        pytest.param(Playout("8", "6", EIGHTS, max_hands=3), id="three hands"),
        pytest.param(Playout("8", "6", EIGHTS), id="four hands", marks=pytest.mark.slow),
        pytest.param(Playout("8", "7", EIGHTS, das=False), id="no doubles", marks=pytest.mark.slow),
        pytest.param(Playout("8", "6", EIGHTS, stakes=1), id="one spare stake"),
        pytest.param(Playout("8", "6", EIGHTS, stakes=2, das=False), id="stakes for one resplit"),
        pytest.param(Playout("9", "T", NINES), id="the peek"),
        pytest.param(
            Playout("T", "7", {"T": 8, "9": 4, "7": 3}),
            id="resplitting loses",
            marks=pytest.mark.slow,
        ),
        pytest.param(Playout("A", "A", ACES), id="aces"),
        pytest.param(Playout("A", "T", ACES, resplit_aces=True), id="resplit aces"),
        pytest.param(Playout("9", "T", NINES, hole_card=False), id="no hole card"),
        pytest.param(
            Playout("A", "A", ACES, hole_card=False, resplit_aces=True), id="late natural"
        ),
        pytest.param(
            Playout("8", "7", EIGHTS, ties="17-18"), id="lost ties", marks=pytest.mark.slow
        ),
        pytest.param(Playout("9", "A", NINES, hole_card=False, ties="17-19"), id="pub"),
    ],
)
def test_a_split_is_worth_the_mean_of_every_way_it_can_go(playout):
    # The formulas skip nearly all of these ways by an argument that is easy to get wrong.
    assert playout.computed()["split"] == pytest.approx(playout.played("split"), abs=1e-12)


@pytest.mark.parametrize(
    "playout",
    [
        pytest.param(
            Playout("8", "6", EIGHTS, resplits=1), id="third hand", marks=pytest.mark.slow
        ),
        pytest.param(
            Playout("8", "6", EIGHTS, resplits=2), id="fourth hand", marks=pytest.mark.slow
        ),
        pytest.param(Playout("A", "T", ACES, resplits=1, resplit_aces=True), id="aces"),
    ],
)
def test_a_resplit_differs_from_standing_by_what_the_whole_seat_gains(playout):
    # It uses up a split that the waiting hands might have wanted.
    values = playout.computed()
    gain = playout.played("split") - playout.played("stand")
    assert values["split"] - values["stand"] == pytest.approx(gain, abs=1e-12)


@pytest.mark.parametrize("hole_card", [True, False])
@pytest.mark.parametrize("ties", ["push", "17-18", "17-19"])
@pytest.mark.parametrize(("up", "soft17"), [("A", "hit"), ("A", "stand"), ("T", "stand")])
def test_each_action_is_worth_what_the_real_round_pays(hole_card, ties, up, soft17):
    # The reference figures are samples, and the solver prices these rules in its own way.
    rules = {"hole_card": hole_card, "ties": ties, "soft17": soft17, "surrender": True}
    playout = Playout("6", up, {"A": 1, "6": 2, "7": 2, "T": 7}, max_hands=1, **rules)
    computed = playout.computed()
    assert ("surrender" in computed) == (hole_card or up != "A")
    for action in computed.keys() - {"hit"}:
        assert computed[action] == pytest.approx(playout.played(action), abs=1e-12)


@pytest.mark.parametrize("stakes", [2, *(pytest.param(n, marks=pytest.mark.slow) for n in (3, 4))])
def test_a_seat_that_can_pay_for_only_some_doubles_is_valued_closely(stakes):
    # The one approximation. A shoe of 17 cards is far harder on it than a real one.
    playout = Playout("8", "6", EIGHTS, stakes=stakes)
    assert playout.computed()["split"] == pytest.approx(playout.played("split"), abs=0.006)
