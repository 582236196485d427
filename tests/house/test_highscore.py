"""Guards the highscore: totals, ranks and pages agree with the rounds that were played."""

import pytest

from blackjack.casino.chips import CHIP
from blackjack.house.paging import PAGE_SIZE
from blackjack.house.players import visitor
from tests.house.playing import LOSE, PUSH, WIN, Guest
from tests.rigging import rigged


@pytest.fixture
def house(open_house):
    return open_house(rigged(blackjack=WIN))


def winner_of(house, rounds, **player):
    guest = Guest(house, player=visitor()._replace(**player))
    guest.play_rounds(rounds)
    return guest.player


def ranks(ranking):
    return [(row.rank, row.score.wins) for row in ranking.rows]


def test_a_tally_counts_results_streak_and_net_but_no_rebuy_as_winnings(open_house):
    # The rebuy here puts 1,000 chips on the table, and none of them was won.
    guest = Guest(open_house(rigged(blackjack=f"{WIN} {WIN} {PUSH} {WIN} {LOSE}")))
    guest.play_rounds(4)
    guest.play("deal", "stand", "rebuy", bet=1030)
    ranking = open_house().highscore.ranking("blackjack")
    tally = ranking.rows[0].score
    assert ranking.total == {"player": 3, "dealer": 1, "draw": 1}
    assert (tally.best_streak, tally.net, tally.rebuys) == (2, -1000 * CHIP, 1)


def test_equal_wins_share_a_rank_across_pages_and_the_own_row_follows_the_viewer(house):
    # A page is read on its own, so it must work out where a tie began.
    best = winner_of(house, 2)
    everybody = [best, *(winner_of(house, 1) for _ in range(PAGE_SIZE + 1))]
    first, second = (house.highscore.ranking("blackjack", page, best) for page in (1, 2))
    assert (ranks(first)[:3], ranks(second)) == ([(1, 2), (2, 1), (2, 1)], [(2, 1), (2, 1)])
    assert sorted(row.player for row in first.rows + second.rows) == sorted(everybody)
    assert (first.own, second.own) == (None, first.rows[0])
    assert [house.highscore.ranking("blackjack", n).page.number for n in (-1, 10**30)] == [1, 2]


def test_machines_are_ranked_apart_and_house_bots_not_at_all(open_house):
    # A program can play all night.
    house = open_house(rigged(blackjack="T T T T T 9"))
    for machine in (False, True):
        guest = Guest(house, player=visitor()._replace(machine=machine))
        guest.do("add_bot", "dealer", 1)
        guest.play_rounds(3 if machine else 1)
    people, machines = (house.highscore.ranking("blackjack", machine=m) for m in (False, True))
    assert (ranks(people), ranks(machines)) == ([(1, 1)], [(1, 3)])
    assert (people.total["player"], machines.total["player"]) == (1, 3)


def test_a_deleted_players_rounds_leave_the_totals_and_the_ranks(house):
    # Both are kept apart from the tallies, so both must be told.
    best, *_ = (winner_of(house, rounds) for rounds in (3, 2, 1))
    house.players.delete(best)
    ranking = house.highscore.ranking("blackjack")
    assert (ranks(ranking), ranking.total["player"]) == ([(1, 2), (2, 1)], 3)
