"""Guards what is written about the API: the OpenAPI document, and the bots in docs/api.md."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from openapi_spec_validator import validate
from waitress import wasyncore
from waitress.server import create_server

from blackjack.games import GAMES
from tests.house.matching import SECRET
from tests.house.playing import shared
from tests.web.calling import DOCUMENT, PREFIX, TEXT, check

PAGE = (Path(__file__).parents[3] / "docs" / "api.md").read_text("utf-8")
BOT, CONTEST = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def address(app):
    sockets = {}
    server = create_server(app, map=sockets, host="127.0.0.1", port=0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{server.effective_port}"
    server.task_dispatcher.shutdown()
    server.trigger.pull_trigger(lambda: wasyncore.close_all(sockets))
    thread.join()


@pytest.fixture
def start_bot():
    running = []

    def start_bot(link, rounds, **pipes):
        # -I and -S leave it nothing but the standard library.
        command = [sys.executable, "-I", "-S", "-c", BOT, link, str(rounds)]
        running.append(subprocess.Popen(command, env=os.environ | {"no_proxy": "*"}, **pipes))
        return running[-1]

    yield start_bot
    for bot in running:
        bot.kill()
        bot.wait()


def test_the_document_that_is_served_is_valid_openapi(app):
    # People generate clients from it.
    served = check(app.test_client().get(f"{PREFIX}/openapi.json")).json
    validate(served)
    assert served == json.loads(TEXT)


def test_the_document_lists_exactly_the_routes(app):
    # A route that is left out would still have to be kept for good.
    routes = {
        (rule.rule.replace("<code:code>", "{code}"), method.lower())
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.rule.startswith("/api/")
    }
    paths = DOCUMENT["paths"]
    assert routes == {(PREFIX + p, m) for p in paths for m in paths[p].keys() - {"parameters"}}


def test_the_page_and_the_document_give_the_same_error_codes():
    # They are written apart, and bots depend on them.
    schemas = [
        response["content"]["application/json"]["schema"]
        for response in DOCUMENT["components"]["responses"].values()
    ]
    codes = {
        code for s in schemas if "properties" in s for code in s["properties"]["error"]["enum"]
    }
    cells = re.findall(r"^\| \d{3} \|(.*?)\|", PAGE, re.MULTILINE)
    assert set(re.findall(r"\w+", " ".join(cells))) == codes


def test_the_page_lists_every_key_of_a_hand():
    # A bot decides by them.
    listed = PAGE.partition("| key of a hand |")[2].partition("\n\n")[0]
    keys = DOCUMENT["components"]["schemas"]["Hand"]["required"]
    assert [key for key in keys if f"`{key}`" not in listed] == []


@pytest.mark.slow
def test_the_bot_passes_on_what_the_server_objects_to(address, start_bot):
    # A bare "HTTP Error 400" tells nobody what to mend.
    bot = start_bot(f"{address}/poker", 1, stderr=subprocess.PIPE, text=True)
    assert bot.communicate(timeout=60)[1].startswith("There is no game 'poker'. Choose")
    assert bot.returncode == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "game"),
    [("/blackjack", "blackjack"), ("/blackjack/", "blackjack"), ("/", "dice21"), ("", "dice21")],
)
def test_the_bot_opens_a_table_and_plays(address, start_bot, house, path, game):
    # It is what everybody starts from, with the address as they copied it.
    assert start_bot(address + path, 10).wait(60) == 0
    assert sum(house.highscore.ranking(game, machine=True).total.values()) == 10


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_bot_joins_by_link_and_plays_beside_a_person(address, start_bot, house, game):
    # Here it has to wait for its turn.
    (host,) = shared(house, 1, game)
    bot, deadline = start_bot(f"{address}/tables/{host.code}/", 2), time.monotonic() + 60
    while bot.poll() is None and time.monotonic() < deadline:
        scene = host.scene
        if len(scene.places) == 2 and scene.legal and scene.rounds < 2:
            host.play(scene.game.passive[0] if scene.acting else scene.game.opener)
        time.sleep(0.02)
    assert (bot.returncode, list(host.scene.places)) == (0, [0])
    assert [len(line["others"]) for line in host.history] == [1, 1]


@pytest.mark.slow
def test_the_contest_ranks_the_sounder_bot_first(address, monkeypatch):
    # It is the example of all three routes of a match.
    monkeypatch.setattr("blackjack.house.matches.random_secret", lambda: SECRET)
    command = [sys.executable, "-I", "-S", "-c", CONTEST, address]
    said = subprocess.check_output(
        command, env=os.environ | {"no_proxy": "*"}, text=True, timeout=60
    )
    (first, least), (second, most) = re.findall(r"Stands on (\d+): cost ([\d.]+) bets", said)
    assert (first, second) == ("17", "21")
    assert float(least) < float(most)
