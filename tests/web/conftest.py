"""Apps on this test's database."""

import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from blackjack.web import create_app
from tests.rigging import rigged


@pytest.fixture(scope="package")
def compiled_templates(tmp_path_factory):
    """Compiling them again for every app would take longer than the tests."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def open_app(open_house, compiled_templates, monkeypatch):
    """Opens an app that deals the cards or dice given. Opening another is a restart."""
    monkeypatch.setattr(Flask, "jinja_options", {"bytecode_cache": compiled_templates})

    def open_app(cards=None, dice=None, games=None, **settings):
        draws = {game: text for game, text in (("blackjack", cards), ("dice21", dice)) if text}
        return create_app(open_house(games or rigged(**draws), **settings))

    return open_app


@pytest.fixture
def app(open_app):
    return open_app()
