"""Guards what the framework needs of every game, by playing each at random with 1 to 7 seats."""

import random
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.casino.chance import Script
from blackjack.casino.chips import CHIP
from blackjack.casino.errors import IllegalMove
from blackjack.casino.game import Game
from blackjack.casino.round import MAX_SEATS, Stake
from blackjack.casino.rules import Rules
from blackjack.casino.seed import Seed
from blackjack.casino.view import HIDDEN
from blackjack.games import GAMES
from tests.toy import TOY

LONGEST_ROUND = 500
ONLOOKERS = (None, *range(MAX_SEATS))
SIGNS = {"blackjack": 1, "win": 1, "push": 0, "lose": -1, "bust": -1, "surrender": -1}

pytestmark = pytest.mark.parametrize("game", [*GAMES.values(), TOY], ids=lambda game: game.name)


class Play(NamedTuple):
    """A round in play, with all that went into it."""

    game: Game
    rules: Rules
    stakes: list[Stake]
    round: object
    draws: list[str]
    actions: list[str]

    def restored(self, draws):
        again = self.game.round(self.rules, self.stakes, Script(draws))
        for action in self.actions:
            again.act(again.turn, action)
        return again


def random_stake(game, seat, rng):
    if not game.staked:
        return Stake(seat, CHIP, CHIP)
    bet = rng.choice([1, 5, 10, 333]) * CHIP
    return Stake(seat, bet, bet + rng.choice([0, bet // 2, bet, 2 * bet, 20 * bet]))


def moments(game, seed, seats):
    """One round under random rules: at each decision, and at its end."""
    rng = random.Random(seed)
    options = game.rules.options()
    rules = game.rules.changed({key: rng.choice(list(options[key].choices)) for key in options})
    numbers = sorted(rng.sample(range(MAX_SEATS), seats))
    stakes = [random_stake(game, seat, rng) for seat in numbers]
    chance = game.chance(rules, Seed(str(seed)))
    play = Play(game, rules, stakes, game.round(rules, stakes, chance), chance.drawn, [])
    yield play
    while (turn := play.round.turn) is not None and len(play.actions) < LONGEST_ROUND:
        play.actions.append(rng.choice(play.round.view(turn).legal))
        play.round.act(turn, play.actions[-1])
        yield play


def for_many_rounds(test):
    """Hypothesis picks the seeds, and each is played with every number of seats."""

    @settings(derandomize=True, max_examples=15, deadline=None)
    @given(seed=st.integers(0, 2**32))
    def run(game, seed):
        for seats in range(1, MAX_SEATS + 1):
            test(game, moments(game, seed, seats))

    return run


def views(played):
    return [played.view(seat) for seat in ONLOOKERS]


@for_many_rounds
def test_every_round_ends_with_an_outcome_for_each_seat(game, plays):
    # A round that never ends holds a whole table.
    *_, play = plays
    final = play.round.view(None)
    assert (play.round.turn, final.active) == (None, None)
    assert {hand.seat for hand in final.hands} == {stake.seat for stake in play.stakes}
    assert all(hand.outcome in SIGNS for hand in final.hands)
    assert HIDDEN not in final.dealer.draws


@for_many_rounds
def test_only_the_seat_in_turn_has_moves_and_one_is_passive(game, plays):
    # Buttons come from the legal moves, and an absent player's move from the passive ones.
    for play in plays:
        for view in views(play.round):
            if view.seat is None or view.seat != play.round.turn:
                assert view.legal == ()
            else:
                assert view.hand.seat == view.seat
                assert set(view.legal) <= set(game.actions)
                assert set(view.legal) & set(game.passive)


@for_many_rounds
def test_a_restored_round_equals_the_live_one(game, plays):
    # A live round is stored as its actions, and played again on every request.
    for play in plays:
        restored = play.restored(play.draws)
        assert restored.turn == play.round.turn
        assert views(restored) == views(play.round)


@for_many_rounds
def test_an_illegal_move_changes_nothing(game, plays):
    # Requests arrive late, twice, and from the wrong seat.
    for play in plays:
        before = views(play.round), len(play.draws)
        turn = play.round.turn or 0
        for seat in (turn, (turn + 1) % MAX_SEATS):
            for action in {*game.actions, "dance"} - set(play.round.view(seat).legal):
                with pytest.raises(IllegalMove):
                    play.round.act(seat, action)
        assert (views(play.round), len(play.draws)) == before


@for_many_rounds
def test_chips_add_up(game, plays):
    # No move may print a chip, lose one, or stake one that the seat does not have.
    for play in plays:
        for seat, _, chips in play.stakes:
            view = play.round.view(seat)
            staked = sum(bet.stake for bet in view.hands + view.side_bets if bet.seat == seat)
            assert view.chips >= 0
            assert view.chips + staked == chips or not game.staked
            assert view.net(seat) >= -staked
    for hand in play.round.view(None).hands:
        assert isinstance(hand.net, int)
        assert (hand.net > 0) - (hand.net < 0) == SIGNS[hand.outcome]


@for_many_rounds
def test_every_draw_lies_in_one_place_and_is_counted(game, plays):
    # Animation and history put the draws back in order by their places.
    for play in plays:
        view = play.round.view(None)
        hands = (view.dealer, *view.hands)
        placed = sorted(
            pair for hand in hands for pair in zip(hand.places, hand.draws, strict=True)
        )
        assert [place for place, _ in placed] == list(range(len(play.draws)))
        assert all(draw in (HIDDEN, play.draws[place]) for place, draw in placed)
        assert all((hand.total, hand.soft) == game.total(hand.draws) for hand in hands)


@for_many_rounds
def test_changing_a_hidden_draw_changes_no_view(game, plays):
    # A total, a count or a list of cards seen could each give the hole card away.
    for play in plays:
        dealer = play.round.view(None).dealer
        hidden = [
            at for at, draw in zip(dealer.places, dealer.draws, strict=True) if draw == HIDDEN
        ]
        for place in hidden:
            for other in play.draws[:3]:
                changed = restored_if_possible(play, place, other)
                assert changed is None or views(changed) == views(play.round)


def restored_if_possible(play, place, other):
    """None if the other draw would have ended the round, as a dealer's natural does."""
    try:
        changed = play.restored([*play.draws[:place], other, *play.draws[place + 1 :]])
    except IllegalMove:
        return None
    return None if changed.turn is None else changed


@for_many_rounds
def test_every_draw_can_be_scripted_printed_and_spoken(game, plays):
    # Exports, the terminal and screen readers all meet every draw.
    *_, play = plays
    for draw in play.draws:
        assert game.parse_draw(draw.lower()) == draw
        assert game.draw_text(draw)
        assert game.words.draw(draw)


@for_many_rounds
def test_exactly_the_draws_dealt_face_down_are_hidden_and_stay_marked(game, plays):
    # The page turns these over, and must know them in a finished round too.
    *during, final = [play.round.view(None) for play in plays]
    for view in during:
        dealt = zip(view.dealer.places, view.dealer.draws, strict=True)
        hidden = tuple(place for place, draw in dealt if draw == HIDDEN)
        assert game.face_down(view) == game.face_down(final) == hidden


@for_many_rounds
def test_every_ending_and_decision_can_be_put_in_words(game, plays):
    # A missing sentence would break the page at the one moment that it is needed.
    for play in plays:
        view = play.round.view(play.round.turn)
        assert all(map(game.words.action, view.legal))
        assert set(game.safe(view)) <= set(view.legal)
        if view.legal and game.odds:
            situation = game.odds.situation(view)
            assert game.words.situation(situation)
            assert game.words.kind(game.odds.kind(situation))
    assert all(game.words.why(hand, view) for hand in view.hands)
    assert all(map(game.words.side_bet, view.side_bets))
    assert game.words.dealer(view.dealer)


@for_many_rounds
def test_every_decision_has_a_position_that_its_address_leads_back_to(game, plays):
    # Each verdict links to one, from splits, short stacks and crowded tables too.
    for play in plays:
        if game.odds and play.round.turn is not None:
            view = play.round.view(play.round.turn)
            position = game.odds.position_of(view, counting=True)
            assert game.odds.position(play.rules, position.fields) == position
            assert position.view.legal == view.legal
            assert game.odds.situation(position.view) == game.odds.situation(view)


@for_many_rounds
def test_rules_are_read_back_from_their_notation(game, plays):
    # It is how they are stored.
    rules = next(plays).rules
    assert game.rules.parsed(rules.notation) == rules


def test_a_form_has_words_for_every_rule_and_choice(game):
    # A rule that the form lacks can never be chosen.
    fields, options = game.words.rule_fields(game.rules), game.rules.options()
    assert fields.keys() == options.keys()
    assert all(fields[key].choices.keys() >= set(each.choices) for key, each in options.items())


def test_each_action_has_a_key_of_its_own(game):
    # One key press must mean one move.
    assert len(set(game.actions.values())) == len(game.actions)
