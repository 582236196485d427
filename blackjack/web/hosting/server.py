"""Serving the app with waitress."""

import gc
import logging
import signal
from contextlib import suppress

from flask import Flask

from blackjack.casino.chips import CHIP, STARTING_STACK
from blackjack.casino.errors import Refusal
from blackjack.casino.game import Game
from blackjack.casino.round import Stake
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.view import View
from blackjack.house import House
from blackjack.web import create_app
from blackjack.web.hosting.addresses import is_local, network_addresses
from blackjack.web.hosting.connections import Server
from blackjack.web.hosting.pacing import Pacer

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}


def serve(house: House, host: str, port: int) -> None:
    """Serve until Ctrl-C or SIGTERM, and let the requests in hand finish."""
    app = create_app(house)
    try:
        server = Server(Pacer(app), host, port, app.config["MAX_CONTENT_LENGTH"])
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "no such address"
        raise Refusal(f"Cannot listen on {host}, port {port}: {cause}.") from error

    others = [
        _url(address, server.port)
        for bound in server.addresses
        for address in network_addresses(bound)
    ]
    app.config["NETWORK_URLS"] = others
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    _warm_up(app, house)

    own = _EVERYWHERE.get(host, host)
    with suppress(KeyboardInterrupt):  # It may come as soon as the address is out.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"Baize is open at {_url(own, server.port)} (Ctrl-C closes it)", flush=True)
        for url in others if is_local(own) else []:
            print(f"Others on your network can use {url}", flush=True)
        server.run()


def _warm_up(app: Flask, house: House) -> None:
    """After a restart every open tab asks at once, and all would wait for the first-time work."""
    for name in app.jinja_env.list_templates(["html"]):
        app.jinja_env.get_template(name)
    for game in house.games.values():
        if game.odds:
            game.odds.advise(_any_decision(game))
    gc.freeze()  # Or every full collection walks all that was imported, while players wait.


def _any_decision(game: Game) -> View:
    while True:  # A natural leaves nothing to decide.
        chance = game.chance(game.rules, Seed(random_secret()))
        dealt = game.round(game.rules, [Stake(0, CHIP, STARTING_STACK)], chance)
        if dealt.turn is not None:
            return dealt.view(dealt.turn)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
