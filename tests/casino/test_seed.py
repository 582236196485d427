"""Guards seeds and phrases: what decides the numbers, and that none is favoured."""

import pytest

from blackjack.casino.seed import Seed, random_secret


def numbers(seed):
    return tuple(seed.below(1000) for _ in range(10))


def test_the_secret_and_every_phrase_in_order_decide_the_numbers():
    # A phrase that changed nothing would protect nobody.
    mixes = [[], ["a"], ["b"], ["a", "b"], ["b", "a"], ["ab"], ["a b"]]
    drawn = {numbers(Seed(secret, phrases)) for secret in "xy" for phrases in mixes}
    assert len(drawn) == 2 * len(mixes)


def test_a_phrase_added_after_the_commitment_counts_and_leaves_it_alone():
    # The house commits first, and only then learns the phrase.
    seed = Seed("secret")
    commitment = seed.commitment
    seed.phrases.append("mine")
    assert (seed.commitment, numbers(seed)) == (commitment, numbers(Seed("secret", ["mine"])))


def test_no_number_is_favoured_when_the_count_divides_unevenly():
    # Without rejection the lower half of this range would come up two times in three.
    seed, count = Seed("secret"), 43_690
    low = sum(seed.below(count) < count / 2 for _ in range(10_000))
    assert low == pytest.approx(5000, abs=200)


def test_secrets_are_256_bits_and_new_each_time():
    # A short secret could be found from its commitment.
    secrets = {random_secret() for _ in range(10)}
    assert [len(bytes.fromhex(secret)) for secret in secrets] == [32] * 10
