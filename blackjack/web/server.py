"""Serving the app with waitress."""

import gc
import logging
import signal
from contextlib import suppress
from random import Random
from typing import Any

from flask import Flask
from waitress.server import create_server

from blackjack.casino.errors import Refusal
from blackjack.house import House
from blackjack.web import create_app
from blackjack.web.addresses import is_local, network_addresses

WAITRESS: dict[str, Any] = {
    "threads": 48,  # A class waiting for one cold chart must leave threads for moves.
    "connection_limit": 900,  # Every open tab keeps one. Systems often allow 1,024 files.
    "asyncore_use_poll": True,
    "max_request_body_size": 64 * 2**20,  # Up to here, the app gives its own 413.
    "ident": "",
}
_FORWARDED = {"x-forwarded-for", "x-forwarded-proto"}


def serve(house: House, host: str, port: int) -> None:
    """Serve until Ctrl-C or SIGTERM, and let the requests in hand finish."""
    app, proxy = create_app(house), house.settings.proxy
    options: dict[str, Any] = WAITRESS | (
        {"trusted_proxy": proxy, "trusted_proxy_headers": _FORWARDED} if proxy else {}
    )
    try:
        server = create_server(app, host=host, port=port, **options)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "no such address"
        raise Refusal(f"Cannot listen on {host}, port {port}: {cause}.") from error

    port = getattr(server, "effective_port", port)
    others = [_url(address, port) for address in network_addresses(host)]
    app.config["NETWORK_URL"] = others[0] if others else None
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    _warm_up(app, house)

    own = "127.0.0.1" if host == "0.0.0.0" else host
    with suppress(KeyboardInterrupt):  # It may come as soon as the address is out.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"Baize is open at {_url(own, port)} (Ctrl-C closes it)", flush=True)
        for url in others if is_local(own) else []:
            print(f"Others on your network can use {url}", flush=True)
        server.run()


def _warm_up(app: Flask, house: House) -> None:
    """After a restart every open tab asks at once, and all would wait for the first-time work."""
    for name in app.jinja_env.list_templates(["html"]):
        app.jinja_env.get_template(name)
    for odds in filter(None, (game.odds for game in house.games.values())):
        for kind in odds.drills:
            odds.advise(odds.drill(kind, Random()))
    gc.freeze()  # Or every full collection walks all that was imported, while players wait.


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
