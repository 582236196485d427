"""Guards the reading of table rules from forms, command lines and JSON."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.casino.errors import BadInput
from blackjack.casino.rules import Rules
from blackjack.games.blackjack.rules import BlackjackRules

HOUSE = BlackjackRules()


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("decks", " 2 ", 2),
        ("decks", 8, 8),
        ("soft17", "HIT", "hit"),
        ("ties", "17–19", "17-19"),
        ("penetration", ".5", 0.5),
        ("penetration", "5/6", 0.8333),
        ("penetration", "6.5 / 8", 0.8125),
        ("penetration", 0, 0.0),
        ("penetration", "0.9", 0.9),
        *[("surrender", typed, True) for typed in ("True", "yes", "1", True)],
        *[("das", typed, False) for typed in ("false", "NO", "0", False)],
    ],
)
def test_a_rule_is_read_from_text_or_json_and_leaves_the_others(key, typed, value):
    # As a Python string, "false" is true.
    assert HOUSE.changed({f" {key.upper()} ": typed}) == BlackjackRules(**{key: value})


@pytest.mark.parametrize(
    ("key", "typed", "allowed"),
    [
        *[("decks", typed, "one of 1, 2") for typed in (0, 9, 1.5, True, None, "six")],
        *[("penetration", typed, "from 0 to 0.9") for typed in (0.91, -0.1, "nan", "", "75%")],
        *[("penetration", typed, "from 0 to 0.9") for typed in ("6/6", "1/0", "inf/1", "5/")],
        ("max_hands", 5, "one of 1, 2, 3, 4"),
        ("payout", "2:1", "one of 3:2, 6:5"),
        ("das", "maybe", "true or false"),
    ],
)
def test_a_value_that_a_rule_cannot_have_is_refused_with_those_it_can(key, typed, allowed):
    # A shoe of no decks, or one dealt to the last card, cannot be played.
    with pytest.raises(BadInput, match=f"The rule {key} is .*{allowed}"):
        HOUSE.changed({key: typed})


@pytest.mark.parametrize(("rules", "hint"), [(HOUSE, "decks, soft17"), (Rules(), "has none")])
def test_an_unknown_rule_is_refused(rules, hint):
    # If a typo were ignored, the game would go on under rules that nobody chose.
    with pytest.raises(BadInput, match=f"no rule 'deck'.*{hint}"):
        rules.changed({"deck": 1})


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 900_000))
def test_any_share_that_can_be_typed_is_read_back_from_json(millionths):
    # An exported round carries its rules, and could not be verified otherwise.
    rules = HOUSE.changed({"penetration": f"0.{millionths:06}"})
    assert HOUSE.changed(rules.to_json()) == rules


def test_the_notation_holds_only_the_differences_from_the_house_rules():
    # It is stored, so a rule that is added later must leave it as it was.
    rules = HOUSE.changed({"surrender": "yes", "decks": 2, "das": True})
    assert (HOUSE.notation, rules.notation) == ("", "decks=2 surrender=true")
    assert rules.parsed("") == HOUSE
