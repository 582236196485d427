"""Guards the shoe and the die: they are fair, and no card is ever in two places.

The statistical tests are seeded, so they pass or fail the same way every time.
"""

import itertools
import math
from collections import Counter

import pytest

from blackjack.casino.chance import Die, Script, Shoe
from blackjack.casino.errors import OutOfDraws
from blackjack.casino.seed import Seed
from blackjack.games.blackjack.cards import DECK

FACES = "123456"


def take(chance, count):
    return tuple(chance.draw() for _ in range(count))


def is_even(samples, possible):
    """Pearson's chi-square test, to 3.3 deviations on either side: about 1 in 1,000."""
    counts, possible = Counter(samples), list(possible)
    expected = counts.total() / len(possible)
    chi_square = sum((counts[each] - expected) ** 2 / expected for each in possible)
    freedom = len(possible) - 1
    variance = 2 / (9 * freedom)  # Of the cube root, which is close to normal.
    return abs((chi_square / freedom) ** (1 / 3) - (1 - variance)) < 3.3 * math.sqrt(variance)


def test_the_statistical_test_notices_a_loaded_die():
    # A test that passed everything would prove nothing below.
    assert not is_even(FACES * 5000 + "6" * 500, FACES)


def test_every_face_of_the_die_is_as_likely():
    # The odds assume it.
    assert is_even(take(Die(FACES, Seed("die")), 30_000), FACES)


def test_a_roll_tells_nothing_about_the_next():
    # Each round has a new seed, so the first rolls are the ones that are played.
    pairs = (take(Die(FACES, Seed(f"die {n}")), 2) for n in range(10_000))
    assert is_even(pairs, itertools.product(FACES, repeat=2))


def test_every_order_of_a_shoe_is_as_likely():
    # The classic slips in Fisher-Yates favour some orders, or never give them.
    orders = (take(Shoe("ABCD", 0.75, Seed(f"shoe {n}")), 4) for n in range(10_000))
    assert is_even(orders, itertools.permutations("ABCD"))


def test_every_card_is_as_likely_at_every_depth_whatever_the_secret():
    # The secret is held still here: the player's phrase alone must shuffle the deck.
    decks = (take(Shoe(DECK, 0.75, Seed("secret", [str(n)])), 52) for n in range(1000))
    placed = (pair for deck in decks for pair in enumerate(deck))
    assert is_even(placed, itertools.product(range(52), DECK))


def test_a_dry_shoe_takes_the_discards_and_no_card_on_the_table():
    # Shuffling everything in would deal a card that somebody holds.
    shoe = Shoe(DECK, 0.9, Seed("secret"))
    discards = take(shoe, 40)
    assert not shoe.ran_dry
    shoe.start_round()
    on_the_table = take(shoe, 13)
    assert shoe.gone() == list(on_the_table)
    assert shoe.ran_dry
    assert sorted(on_the_table[-1:] + take(shoe, 39)) == sorted(discards)
    with pytest.raises(OutOfDraws):
        shoe.draw()


def test_a_script_gives_its_draws_in_order_and_invents_none():
    # A replay that ran on with random cards would hide a short script.
    script = Script("AB")
    assert take(script, 2) == ("A", "B")
    with pytest.raises(OutOfDraws, match="more than the 2 draws"):
        script.draw()
