"""Guards that puzzles are fair and give nothing away, and that the rating measures skill."""

from collections import Counter
from functools import cache
from random import Random
from statistics import mean

import pytest
from msgspec import json

from benchmarks.puzzles import SOLVERS, ratings
from blackjack.casino.errors import StaleTurn
from blackjack.games.blackjack.cards import VALUE, add, total
from blackjack.house.players import visitor
from blackjack.school.puzzles.pools import pool
from blackjack.school.puzzles.puzzle import Puzzle, PuzzleKind
from blackjack.school.puzzles.rating import MOST_POINTS, Record
from blackjack.school.puzzles.setter import RECENT, set_puzzle
from blackjack.storage import puzzlers
from tests.house.playing import at_once

pools = cache(pool)


def no_pools(_kind):
    return []


def series(difficulty, count, pools=no_pools):
    rng, puzzles = Random(difficulty), []
    for _ in range(count):
        recent = [each.cell for each in puzzles[-RECENT:]]
        puzzles.append(set_puzzle(difficulty, recent, rng, pools))
    return puzzles


def lead(puzzle):
    *_others, second, best = sorted(puzzle.advice.values.values())
    return best - second


def can_run_dry(puzzle):
    """By trying every card that the player may take, and then every card of the dealer's."""

    @cache
    def dry(left, total, soft, dealing):
        if total > 21 or (dealing and total >= 17):
            return False
        if not dealing and dry(left, *add(0, False, VALUE[puzzle.view.dealer.draws[0]]), True):
            return True
        if total == 21:
            return False
        return not left or any(
            dry(left[:at] + left[at + 1 :], *add(total, soft, value), dealing)
            for at, value in enumerate(left)
        )

    left = tuple(Counter(dict(enumerate(puzzle.unseen, 1))).elements())
    return dry(left, puzzle.view.hand.total, puzzle.view.hand.soft, False)


@pytest.mark.parametrize("count", [8, pytest.param(300, marks=pytest.mark.slow)])
def test_the_end_of_a_shoe_has_a_wide_margin_and_never_runs_dry(count):
    for puzzle in series(2100, count):
        assert puzzle.kind == PuzzleKind.SHOE
        assert lead(puzzle) >= 0.1
        assert not can_run_dry(puzzle)


def test_a_chart_puzzle_is_solved_by_the_chart_and_is_harder_the_closer_it_is():
    easy, hard = series(400, 15), series(1150, 15)
    for puzzle in easy + hard:
        assert (puzzle.kind, puzzle.advice.best) == (PuzzleKind.CHART, puzzle.usual)
        assert lead(puzzle) >= 0.01
    assert mean(map(lead, easy)) > 3 * mean(map(lead, hard))


@pytest.mark.slow
def test_the_harder_kinds_are_fair_fresh_and_overturn_the_chart_half_the_time():
    puzzles = series(1550, 500, pools) + series(1850, 300, pools)
    assert min(map(lead, puzzles)) >= 0.01
    for kind in (PuzzleKind.RULE, PuzzleKind.CARDS, PuzzleKind.SHOE):
        surprises = [each.surprising for each in puzzles if each.kind == kind]
        assert len(surprises) > 100
        assert 0.4 < mean(surprises) < 0.6, kind
    assert {len(each.changes) for each in puzzles if each.kind == PuzzleKind.RULE} == {1}
    cells = [each.cell for each in puzzles[:500]]
    assert not any(cell in cells[max(at - RECENT, 0) : at] for at, cell in enumerate(cells))


@pytest.mark.slow
def test_a_hand_of_many_cards_could_be_dealt_and_its_decks_give_nothing_away():
    puzzles = [Puzzle.read(find.query) for find in pools(PuzzleKind.CARDS)]
    for decks in {each.view.rules.decks for each in puzzles}:
        assert mean(each.surprising for each in puzzles if each.view.rules.decks == decks) == 0.5
    for cards in (each.view.hand.draws for each in puzzles):
        assert all(total(cards[:held])[0] < 21 for held in range(2, len(cards))), cards


def test_a_hand_of_many_cards_is_tipped_by_those_that_it_holds():
    puzzle = Puzzle.read("hand=2+4+5+5&up=T&decks=1")
    assert (puzzle.kind, puzzle.usual, puzzle.advice.best) == (PuzzleKind.CARDS, "hit", "stand")
    assert puzzle.telling_cards() == {5: False}


@pytest.mark.slow
def test_better_players_get_higher_ratings():
    # The benchmark, with fewer players. Its solvers are listed from the worst.
    means = [mean(ratings(solver, seed)[-1] for seed in range(3)) for solver in SOLVERS.values()]
    assert means == sorted(set(means))


@pytest.mark.slow
def test_a_record_is_under_two_kilobytes_after_100_000_answers(monkeypatch):
    monkeypatch.setattr(Puzzle, "read", cache(Puzzle.read))
    record, rng = Record(points=[(0, 2000)]), Random(1)
    for turn in range(100_000):
        if turn < 2 * RECENT:
            record.set_next(rng, no_pools)
        record.answer(rng.choice(["hit", "stand"]))
    assert len(json.encode(record)) < 2000
    assert MOST_POINTS / 2 <= len(record.points) <= MOST_POINTS + 1
    assert (record.points[0][0], record.points[-1][0]) == (0, 100_000)


def test_of_answers_sent_at_once_only_one_counts(house):
    puzzles, ada = house.school.puzzles, visitor()
    results = at_once(*[lambda: puzzles.answer(ada, "0", "hit")] * 4)
    assert sum(isinstance(each, StaleTurn) for each in results) == 3
    assert puzzles.record(ada).turn == 1


def test_only_those_who_have_answered_have_a_rating_until_they_are_deleted(house):
    puzzles, ada, bo = house.school.puzzles, visitor(), visitor()
    puzzles.answer(ada, "0", "hit")
    puzzles.begin_run(bo)
    with house.database.read() as connection:
        found = puzzlers.ratings(connection, [ada.id, bo.id, visitor().id])
    assert found == {ada.id: puzzles.record(ada).rating}
    house.players.delete(ada)
    assert puzzles.rating(ada) is None
