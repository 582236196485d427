"""Guards a table's play: bets, settling, rebuys, the clock, bots and the life of a shoe."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.casino.chips import CHIP, STARTING_STACK
from blackjack.casino.errors import BadBet, IllegalMove
from blackjack.casino.events import Rebought, RoundEnded, SeedRetired
from blackjack.casino.player import Bot, BotError
from blackjack.casino.round import MAX_SEATS
from blackjack.casino.steps import Forced
from blackjack.casino.table import Table
from blackjack.games.blackjack.cards import DECK
from tests.casino.tables import BET, BLACKJACK, DICE21, PLAYERS, deal, scripted, seeded, stacks
from tests.toy import TOY

STANDS = Bot("stands", lambda view: "stand")


def finish(table):
    events = []
    while table.round:
        events += table.move(table.round.turn, table.game.passive[0])
    return events


# Bets and results


def test_the_deal_waits_for_every_players_bet():
    # The quickest player must not shut the others out, or bet twice.
    table = scripted(BLACKJACK, "T T T 9 9 8", players=2)
    table.move(0, "deal", BET)
    assert (table.round, table.seating.awaited(), table.legal(0)) == (None, [1], ())
    assert table.view(0).chips == STARTING_STACK - BET
    table.move(1, "deal", 2 * BET)
    assert [hand.stake for hand in table.view(None).hands] == [BET, 2 * BET]


@pytest.mark.parametrize(
    ("action", "bet", "error"),
    [
        ("deal", 0, BadBet),
        ("deal", 1001 * CHIP, BadBet),
        ("hit", 0, IllegalMove),
        ("rebuy", 0, IllegalMove),
    ],
)
def test_a_refused_move_changes_nothing(action, bet, error):
    # Not even its phrase may be mixed in.
    table = seeded(BLACKJACK)
    before = copy.deepcopy(table.seats)
    with pytest.raises(error):
        table.move(0, action, bet, "phrase")
    assert (table.seats, table.chance.drawn, table.seed.phrases) == (before, [], [])


def test_nobody_moves_out_of_turn():
    # The move would land on another player's hand.
    table = scripted(BLACKJACK, "T T T 9 9 8", players=2)
    deal(table)
    with pytest.raises(IllegalMove, match="Wait for your turn"):
        table.move(1, "stand")


@pytest.mark.parametrize(
    ("cards", "actions", "stack", "score"),
    [
        ("A 9 K 8", "", 1015, (1, 0, 0)),
        ("T T 7 9", "stand", 990, (0, 1, 0)),
        ("A 9 A T K 5", "split", 1000, (0, 0, 1)),
    ],
)
def test_a_round_is_paid_and_counted_once_by_its_net(cards, actions, stack, score):
    # A split that wins one hand and loses the other is one draw.
    table = scripted(BLACKJACK, cards)
    deal(table)
    for action in actions.split():
        table.move(0, action)
    seat = table.seats[0]
    assert (stacks(table), (seat.wins, seat.losses, seat.draws)) == ([stack], score)
    assert (table.rounds, table.legal(0), seat.last_bet) == (1, ("deal",), BET)


def test_a_game_without_stakes_moves_no_chips():
    # Best play beats the dealer at dice, so a stake would print money.
    table = scripted(DICE21, "6 6 4 6")
    deal(table)
    table.move(0, "stay")
    assert (stacks(table), table.seats[0].wins, table.legal(0)) == ([1000], 1, ("again",))


def test_a_seat_that_cannot_bet_1_may_rebuy():
    # Half a chip is not nothing, but cannot be bet. A rebuy is no win.
    table = seeded(BLACKJACK)
    seat = table.seats[0]
    seat.chips = CHIP
    assert table.legal(0) == ("deal",)
    seat.chips = CHIP // 2
    assert table.legal(0) == ("rebuy",)
    assert table.move(0, "rebuy") == [Rebought(PLAYERS[0])]
    assert (stacks(table), seat.rebuys, seat.wins) == ([1000], 1, 0)


# The clock


def test_a_time_out_makes_one_passive_move_and_spends_the_turn():
    # It must risk no chips, and the late click must not count as well.
    table = scripted(BLACKJACK, "T T A 9 9 8", players=2, insurance=True)
    deal(table)
    moves = table.seats[0].moves
    table.time_out()
    assert ([step.action for step in table.steps], table.round.turn) == (["decline"], 1)
    assert (table.seats[0].moves, table.steps[0].forced) == (moves + 1, Forced.TIME)


def test_two_time_outs_in_one_round_are_one_miss():
    # One absence can cover both insurance and the hand.
    table = scripted(BLACKJACK, "T A 9 8", insurance=True)
    deal(table)
    table.time_out()
    table.time_out()
    assert (table.rounds, table.seats[0].sitting_out) == (1, False)


def test_a_player_who_misses_two_rounds_is_not_waited_for_until_they_move():
    # One closed laptop must not slow every round.
    table = scripted(BLACKJACK, "A 9 K 8", players=2)
    for _ in range(2):
        table.move(0, "deal", BET)
        table.time_out()
    table.move(0, "deal", BET)
    assert (table.rounds, stacks(table)) == (3, [1045, 1000])
    table.move(1, "deal", BET)
    assert (table.seats[1].sitting_out, table.seating.awaited()) == (False, [0])


@pytest.mark.parametrize("game", [BLACKJACK, DICE21], ids=lambda game: game.name)
def test_a_time_out_with_nobody_in_deals_nothing(game):
    # A round needs at least one seat.
    table = seeded(game)
    table.time_out()
    assert (table.round, table.rounds, table.chance.drawn) == (None, 0, [])


# Bots


def test_bots_play_their_turns_around_a_player():
    # Nobody else would make their moves.
    table = scripted(BLACKJACK, "T T T T T 9 7 9", players=0)
    for holder in (STANDS, PLAYERS[0], STANDS):
        table.sit(holder)
    deal(table)
    assert table.round.turn == 1
    table.move(1, "stand")
    assert stacks(table) == [1010, 1000, 990]


@pytest.mark.parametrize(("chips", "bet"), [(50, 30 * CHIP), (750, 7 * CHIP)])
def test_a_bot_bets_what_it_can_and_rebuys_when_broke(chips, bet):
    # Its wish must not put it in debt, or stop the table.
    def strategy(view):
        return "stand"

    strategy.bet = lambda view: 3
    table = seeded(BLACKJACK, players=0)
    table.sit(Bot("bold", strategy))
    table.seats[0].chips = chips
    assert table.deal()[0].stakes[0].bet == bet


@pytest.mark.parametrize("strategy", [lambda view: "dance", lambda view: [], lambda view: 1 / 0])
def test_a_faulty_bot_is_named(strategy):
    # People write their own strategies.
    table = scripted(BLACKJACK, "T T 9 8", players=0)
    table.sit(Bot("mine", strategy))
    with pytest.raises(BotError, match="The strategy mine"):
        table.deal()


# The shoe


def test_phrases_are_mixed_in_order_until_the_first_draw():
    # A later one would change cards that were already dealt.
    table = seeded(DICE21, players=2)
    commitment = table.seed.commitment
    table.move(1, "again", phrase="a")
    table.move(0, "again")
    table.move(0, "roll", phrase="b")
    table.move(0, "roll", phrase="too late")
    assert (table.seed.phrases, table.seed.commitment) == (["a", "b"], commitment)


def test_a_shoe_is_dealt_on_until_the_cut_card_and_only_then_revealed():
    # Revealed any sooner, its seed would tell the cards to come.
    table = seeded(BLACKJACK, decks=1)
    seed, dealt, retired = table.seed, 0, []
    while dealt < 39:
        assert (retired, len(table.view(0).seen)) == ([], dealt)
        ended, *retired = deal(table) + finish(table)
        assert (ended.seed, ended.start) == (seed, dealt)
        dealt += len(ended.draws)
    assert (retired, table.view(0).seen) == ([SeedRetired(seed)], ())
    assert table.seed.commitment != seed.commitment


@pytest.mark.parametrize(("game", "rules"), [(DICE21, {}), (BLACKJACK, {"penetration": 0})])
def test_a_die_or_a_shoe_shuffled_every_round_is_revealed_at_once(game, rules):
    # Such a round can be checked as soon as it ends.
    table = seeded(game, **rules)
    ended, retired = deal(table) + finish(table)
    assert retired.seed is ended.seed is not table.seed


def test_new_rules_bring_a_new_shoe():
    # One seed is dealt under one set of rules, or it could not be checked.
    table = seeded(BLACKJACK)
    deal(table)
    finish(table)
    seed = table.seed
    assert table.change_rules(table.rules.changed({"decks": 1})) == [SeedRetired(seed)]
    assert (table.view(0).rules.decks, table.view(0).seen) == (1, ())


def test_rules_chosen_under_a_bet_wait_for_the_end_of_its_round():
    # The round itself must be played on the terms of its bets.
    table = scripted(BLACKJACK, "A T 9 K 9 9 5", players=2)
    table.move(0, "deal", BET)
    assert table.change_rules(table.rules.changed({"payout": "6:5"})) == []
    table.move(1, "deal", BET)
    assert [type(event) for event in finish(table)] == [RoundEnded, SeedRetired]
    assert (stacks(table)[0], table.rules.payout, table.next_rules) == (1015, "6:5", None)


def test_waiting_rules_apply_when_the_only_bet_is_taken_away():
    # No round will end to bring them in.
    table = seeded(BLACKJACK, players=2)
    table.move(0, "deal", BET)
    table.change_rules(table.rules.changed({"decks": 1}))
    table.leave(0)
    assert table.rules.decks == 1


def test_a_table_restores_itself_in_mid_round():
    # The round is dealt again from the seed, and a forced move must stay one.
    table = seeded(BLACKJACK, players=3)
    deal(table)
    table.time_out()
    restored, events = Table.restore(BLACKJACK, copy.deepcopy(table.state()))
    assert (restored.view(1), restored.steps, events) == (table.view(1), table.steps, [])


@pytest.mark.parametrize("players", [1, 2])
def test_no_shuffle_once_a_bet_is_down(players):
    # It would be a way out of a bad hand, or change the rules under a bet.
    table = scripted(BLACKJACK, "T T 6 9", players)
    table.move(0, "deal", BET)
    with pytest.raises(IllegalMove, match="Finish this round"):
        table.shuffle()
    assert table.seed.secret == "secret 0"


def test_a_round_that_runs_out_of_cards_is_void_and_costs_nothing():
    # The double's second stake comes back too.
    table = scripted(BLACKJACK, "6 T 5 6 2")
    seed = table.seed
    deal(table)
    assert table.move(0, "double") == [SeedRetired(seed)]
    assert (table.voided, table.rounds) == (True, 0)
    assert (stacks(table), table.legal(0)) == ([1000], ("deal",))
    deal(table)
    assert not table.voided


def test_closing_stands_every_hand_and_reveals_the_seed():
    # A closed table must leave no round unpaid or unproven.
    table = scripted(BLACKJACK, "T T T T 7 9 5", players=2)
    seed = table.seed
    deal(table)
    assert table.close()[1:] == [SeedRetired(seed)]
    assert (table.round, stacks(table)) == (None, [1010, 990])


def test_closing_returns_bets_that_were_not_dealt():
    # No card was drawn for them.
    table = seeded(BLACKJACK, players=2)
    table.move(0, "deal", BET)
    table.close()
    assert (table.view(0).chips, table.rounds) == (STARTING_STACK, 0)


def test_seven_seats_splitting_from_one_deck_never_see_a_card_twice():
    # They run the shoe dry in mid-round, which crashes many games.
    def greedy(view):
        return next(action for action in ("split", "hit", "stand") if action in view.legal)

    table = seeded(BLACKJACK, players=0, decks=1, penetration=0.9, resplit_aces=True)
    for _ in range(MAX_SEATS):
        table.sit(Bot("greedy", greedy))
    ran_dry = 0
    for _ in range(300):
        record = table.deal()[0]
        assert len(set(record.draws)) == len(record.draws)
        for view, *_ in record.steps:
            assert len(set(view.seen)) == len(view.seen)
            assert record.final.dealer.draws[1] not in view.seen
        assert table.last.ran_dry == (record.start + len(record.draws) > len(DECK))
        ran_dry += table.last.ran_dry
    assert ran_dry > 100


# Everything together


def do_something(table, rng):
    number = rng.choice([*table.seats, None])
    if number is None:
        table.sit(rng.choice(PLAYERS[:MAX_SEATS]))
    elif rng.random() < 0.1:
        return table.leave(number)
    elif legal := table.legal(number):
        chips = table.seats[number].chips
        return table.move(number, rng.choice(legal), rng.choice([CHIP, chips - chips % CHIP]))
    elif rng.random() < 0.3:
        return table.time_out()
    return []


@pytest.mark.parametrize("game", [BLACKJACK, DICE21, TOY], ids=lambda game: game.name)
@settings(derandomize=True, max_examples=20, deadline=None)
@given(seed=st.integers(0, 2**32))
def test_whatever_players_do_stacks_and_scores_match_the_records(game, seed):
    # Coming, going and timing out meet each other in more orders than can be listed.
    table, rng = seeded(game, players=3), random.Random(seed)
    chips, rounds = dict.fromkeys(PLAYERS, STARTING_STACK), dict.fromkeys(PLAYERS, 0)
    for _ in range(200):
        broke = [seat for seat in table.seats.values() if seat.chips < CHIP]
        events = do_something(table, rng)
        chips |= {seat.holder: STARTING_STACK for seat in broke if seat.chips >= CHIP}
        for ended in (event for event in events if isinstance(event, RoundEnded)):
            for number, player in ended.players.items():
                chips[player] += ended.final.net(number) * game.staked
                rounds[player] += 1
        for seat in (*table.seats.values(), *table.seating.vacated.values()):
            assert 0 <= seat.chips == chips[seat.holder]
            assert seat.wins + seat.losses + seat.draws == rounds[seat.holder]
