"""Guards amounts: bets as people type them, and chips that stay exact in text and JSON."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.casino.chips import (
    CHIP,
    MAX_DIGITS,
    check_bet,
    format_chips,
    from_number,
    parse_bet,
    to_number,
)
from blackjack.casino.errors import BadBet

LARGEST = 10**MAX_DIGITS * CHIP - 1


@pytest.mark.parametrize(
    "typed", ["1000", " 1000\n", "1 000", "1,000", "1\u00a0000", "1\u202f000", "\uff11000", "01000"]
)
def test_a_bet_is_read_as_people_type_it(typed):
    # Phones and pasted text bring spaces and digits of other widths.
    assert parse_bet(typed) == 1000 * CHIP


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" ", "Enter a bet"),
        ("0", "smallest bet is 1"),
        ("-5", "smallest bet is 1"),
        ("−5", "smallest bet is 1"),
        ("1001", "only 1,000 chips"),
        ("9" * 5000, "more chips than you have"),
        *[(typed, "whole number") for typed in ("12,5", "1.000", "0,100", "1 0", "1_0", "1e9")],
        *[(typed, "whole number") for typed in ("abc", "nan", "1,000 00", "5²")],
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_anything_else_is_refused_with_its_cause(typed, message):
    # Dropping or folding a character would stake ten times what was meant.
    with pytest.raises(BadBet, match=message):
        check_bet(parse_bet(typed), 1000 * CHIP)


def test_a_bet_is_whole_chips_up_to_all_there_are():
    # A natural leaves half chips in the stack, and they cannot be bet.
    check_bet(7 * CHIP, 7 * CHIP)
    with pytest.raises(BadBet, match="whole number"):
        check_bet(750, 750)


@pytest.mark.parametrize(
    ("amount", "plain", "signed"),
    [
        (0, "0", "0"),
        (1000, "10", "+10"),
        (100_750, "1,007.5", "+1,007.5"),
        (-50, "−0.5", "−0.5"),
        (105, "1.05", "+1.05"),
    ],
)
def test_amounts_are_written_with_no_needless_digits(amount, plain, signed):
    # Trimming zeros must spare those of 10, and -0.5 must keep its sign.
    assert (format_chips(amount), format_chips(amount, signed=True)) == (plain, signed)


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**MAX_DIGITS - 1))
def test_a_stack_as_shown_can_be_typed_as_a_bet(chips):
    # People copy it to go all in.
    assert parse_bet(format_chips(chips * CHIP)) == chips * CHIP


@settings(derandomize=True, deadline=None)
@given(st.integers(-LARGEST, LARGEST))
def test_an_amount_survives_json(amount):
    # Rounds are stored and exported as JSON numbers.
    assert from_number(json.loads(json.dumps(to_number(amount)))) == amount
