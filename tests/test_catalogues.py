"""Guards the translations: every message, no other, with the same places, and compiled.

If one of these fails, run `make messages`, translate what it adds, and run it again.
"""

import gettext
import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po
from jinja2 import Environment, nodes

from blackjack.games import GAMES
from blackjack.language import CATALOGUES, ENGLISH, LANGUAGES, speaking
from blackjack.wording import key

CHECKOUT = Path(__file__).parents[1]
every_translation = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {ENGLISH}))


@cache
def in_the_source():
    methods = [("blackjack/**.py", "python"), ("templates/**.html", "jinja2")]
    found = extract_from_dir(
        CHECKOUT,
        methods,
        {"templates/**.html": {"silent": "false"}},
        DEFAULT_KEYWORDS | {"NP_": ((1, "c"), 2)},
    )
    return {(context, message) for _file, _line, message, _notes, context in found}


@cache
def catalogue(language):
    with (CATALOGUES / language / "LC_MESSAGES" / "messages.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def places(text):
    """Its named places, its tags, and any % that would break the filling in."""
    return sorted(re.findall(r"%\(\w+\)s|</?\w+[^>]*>|%", text.replace("%%", "")))


@every_translation
def test_no_message_is_missing_or_stale(language):
    # A missing one would show in English, in the middle of a page.
    done = {(m.context, m.id) for m in catalogue(language) if all(forms(m.string)) and not m.fuzzy}
    assert done == in_the_source()
    assert len(done) == len(catalogue(language))


@every_translation
def test_a_translation_has_the_places_of_its_message(language):
    # A wrong name is a crash, and only for those who speak that language.
    for message in catalogue(language):
        for english, translated in zip(forms(message.id), forms(message.string), strict=True):
            assert places(translated) == places(english), english


@every_translation
def test_the_compiled_catalogue_is_up_to_date(language):
    # It is what the app reads, in a checkout and in a wheel.
    compiled = gettext.translation("messages", CATALOGUES, [language])
    for message in catalogue(language):
        if message.pluralizable:
            said = tuple(compiled.ngettext(*message.id, count) for count in (1, 2))
        elif message.context:
            said = compiled.pgettext(message.context, message.id)
        else:
            said = compiled.gettext(message.id)
        assert said == message.string


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_move_has_a_key_of_its_own(language, game):
    # N deals, and Q leaves the terminal.
    with speaking(language):
        keys = [key(game, action) for action in game.actions]
    assert len({*keys, "n", "q"}) == len(keys) + 2
    assert all(re.fullmatch("[a-z]", each) for each in keys)


def test_no_template_has_words_outside_the_catalogue():
    # They would stay English, and no other test would notice.
    jinja, stray = Environment(extensions=["jinja2.ext.i18n"]), {}
    for path in (CHECKOUT / "templates").rglob("*.html"):
        parts = jinja.parse(path.read_text("utf-8")).find_all(nodes.TemplateData)
        html = re.sub(r"<code>.*?</code>", "", " ".join(part.data for part in parts))
        spoken = re.findall(r'(?:aria-label|placeholder|title|data-label)="([^"]*)"', html)
        # A block may hold attributes for a tag in the template that it extends.
        text = " ".join([re.sub(r'<[^<>]*>|data-[\w-]+="[^"<>]*"', " ", html), *spoken])
        if words := set(re.findall(r"(?<![&\w])[A-Za-z]{2,}", text)) - {"Baize", "UTC"}:
            stray[path.name] = words
    assert stray == {}
