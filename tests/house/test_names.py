"""Guards players' names: any script is welcome, and nothing in one can upset a page or a log."""

import pytest

from blackjack.casino.errors import BadInput
from blackjack.house.names import MAX_PHRASE, clean_name, clean_phrase, default_name
from blackjack.language import LANGUAGES

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467"


@pytest.mark.parametrize(
    "name",
    ["A", "Åsa Öberg", "李小龙", "مریم", "نمی\u200cشد", "अनुष्का", "🇸🇪", FAMILY * 30, "x" * 30],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    # Length is what a reader would count, and joiners are part of the spelling.
    assert clean_name(name) == name


def test_spaces_and_accents_are_tidied():
    # Phones add a space after a word, and some systems send accents apart from their letters.
    assert clean_name(" Rene\u0301e \u00a0 Li\r\n") == "Renée Li"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "visible") for name in ("", "  ", "\u200b", "\u3164", "\u2800", "\u0301")),
        *((name, "control") for name in ("a\0", "a\nb", "\x1b[2J", "a\u202eb", "a\ud800")),
        *((name, "at most 30") for name in ("x" * 31, FAMILY * 31, "a" + "\u0301" * 400)),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_name_that_is_blank_disruptive_or_long_is_refused(name, cause):
    # Each would show as an empty row, or spill into its neighbours' on a page or a terminal.
    with pytest.raises(BadInput, match=cause):
        clean_name(name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_default_names_are_valid_and_varied(language):
    # A class of 40 should seldom find two with one name.
    names = {default_name(str(number), language) for number in range(40)}
    assert len(names) > 30
    assert all(clean_name(name) == name for name in names)


def test_a_phrase_is_one_line_of_any_script():
    # A line break separates phrases, so one inside a phrase could pose as two.
    assert clean_phrase("  tur på\r\n er 🎲 ") == "tur på er 🎲"


@pytest.mark.parametrize(
    "character", ["x", "👩\u200d👩\u200d👧", "🏴\U000e0067\U000e007f"], ids=ascii
)
def test_a_phrase_is_as_long_as_it_looks(character):
    # One joined emoji is many code points.
    assert clean_phrase(character * MAX_PHRASE) == character * MAX_PHRASE
    with pytest.raises(BadInput, match="at most 64"):
        clean_phrase(character * (MAX_PHRASE + 1))


@pytest.mark.parametrize("typed", ["a\0", "\x1b[2J", "\ud800", "\u202ea"], ids=ascii)
def test_a_phrase_with_a_control_character_is_refused_as_such(typed):
    # It is shown to everybody at the table, and kept with every round.
    with pytest.raises(BadInput, match="control characters"):
        clean_phrase(typed)
