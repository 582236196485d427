"""Apps on this test's database."""

import pytest

from blackjack.web import create_app
from tests.rigging import rigged


@pytest.fixture
def open_app(open_house):
    """Opens an app that deals the cards or dice given. Opening another is a restart."""

    def open_app(cards=None, dice=None, games=None, **settings):
        draws = {game: text for game, text in (("blackjack", cards), ("dice21", dice)) if text}
        return create_app(open_house(games or rigged(**draws), **settings))

    return open_app


@pytest.fixture
def app(open_app):
    return open_app()
