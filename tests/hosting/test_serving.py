"""Guards what a host sees of a server: why it does not start, its settings, and its log."""

import json
import re
from dataclasses import fields

import pytest

from benchmarks.server import CHECKOUT
from blackjack.casino.errors import Refusal
from blackjack.settings import Settings
from blackjack.web import create_app
from tests.hosting.players import status
from tests.storage.books import contents


def test_a_busy_port_stops_the_second_server_and_not_the_first(
    serve, visit, command, either_server
):
    # Both have the database open by then, and the second closes it as it leaves.
    server = serve()
    visitor = visit(server)
    visitor.play(1)
    ended = command("serve", "--port", server.port, *either_server)
    [line] = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert line.startswith(f"Cannot listen on 127.0.0.1, port {server.port}")
    visitor.play(1)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("limit_body", "16k"),
        ("limit_body", "10"),
        ("limit_players", "many"),
        ("limit_charts", "-1/hour"),
        ("proxy", "localhost"),
        ("proxy", "10.0.0.0/8"),
    ],
)
def test_a_wrong_setting_is_named(open_house, name, value):
    # Ignoring it would leave a host believing in a guard that is not there.
    with pytest.raises(Refusal, match=f"BLACKJACK_{name.upper()} is"):
        create_app(open_house(**{name: value}))


def test_settings_come_from_the_environment_and_an_empty_one_is_unset(monkeypatch):
    # Service files and .env files leave both stray spaces and empty values.
    monkeypatch.setenv("BLACKJACK_LIMIT_TABLES", " 5/minute ")
    monkeypatch.setenv("BLACKJACK_LIMIT_BODY", "")
    settings = Settings.from_environment()
    assert (settings.limit_tables, settings.limit_body) == ("5/minute", Settings.limit_body)


def test_the_hosting_page_lists_every_setting_with_its_default():
    # A setting is public, and so kept for good.
    page = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `BLACKJACK_(\w+)` (.*)", page, re.MULTILINE))
    assert list(rows) == [each.name.upper() for each in fields(Settings)]
    for each in fields(Settings):
        if each.default and isinstance(each.default, str):
            assert f"`{each.default}`" in rows[each.name.upper()]


@pytest.mark.usefixtures("either_server")
def test_no_secret_reaches_the_log_even_when_requests_fail(serve, visit, house):
    # Logs get pasted into bug reports, and both kinds of failure here have a secret at hand.
    server = serve()
    visitor = visit(server)
    visitor.play(1)
    [link] = set(re.findall(r"/recover/[\w-]+", visitor.post("/me/link")))
    visitor.table = visitor.post("/tables", game="dice21")
    visitor.look().move()
    rows = contents(house.database)
    secrets = [link[-20:], visitor.table[-20:], visitor.cookie[-20:], rows["players"][0].id]
    secrets += [row.value for row in rows["settings"]]
    secrets += [json.loads(row.state)["secret"] for row in rows["tables"]]

    with house.database.write() as connection:
        connection.exec_driver_sql("CREATE UNIQUE INDEX only_one ON rounds (game)")
    assert status(visitor.play, 1) == 500
    with house.database.write() as connection:
        connection.exec_driver_sql("DROP TABLE players")
    assert status(visitor.move) == status(visitor.ask, link) == 503

    log = server.log()
    assert "Traceback" in log
    assert log.count("The database is unavailable") == 2
    assert [secret for secret in secrets if secret in log] == []
