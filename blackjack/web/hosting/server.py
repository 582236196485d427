"""`blackjack serve`: one process under waitress, or several under gunicorn."""

import gc
import logging
import signal
import socket
import sys
from contextlib import suppress

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from blackjack.casino.chips import CHIP, STARTING_STACK
from blackjack.casino.errors import Refusal
from blackjack.casino.game import Game
from blackjack.casino.round import Stake
from blackjack.casino.seed import Seed, random_secret
from blackjack.casino.view import View
from blackjack.house import House
from blackjack.web import create_app
from blackjack.web.hosting.addresses import is_local, network_addresses
from blackjack.web.hosting.single_file import in_single_file

# In each process. A download holds one until it is made, and must leave some for the tables.
THREADS = 6
IDLE_SECONDS = 10
CONNECTIONS = 500  # On Windows, select() fails on more than 512.
_OPEN_FILES = 1024
_LONGEST_READ = 2 * 2**20  # Bytes beyond the body limit that are read, so that our 413 is heard.
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "*": "127.0.0.1", "::": "::1"}


def serve(house: House, host: str, port: int, workers: int | None = None) -> None:
    """Serve until Ctrl-C or SIGTERM, and let the requests in hand finish."""
    house.analyst.work_apart()  # Its process starts on demand, so each worker gets its own.
    app = create_app(house)
    if house.database.is_sqlite:  # A wait for PostgreSQL is better spent on another request.
        app.wsgi_app = in_single_file()(app.wsgi_app)  # type: ignore[method-assign]
    listeners = _listen(host, port)
    port = listeners[0].getsockname()[1]
    app.config["NETWORK_URLS"] = others = [
        _url(address, port)
        for listener in listeners
        for address in network_addresses(listener.getsockname()[0])
    ]
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    _allow_open_files()
    if workers:
        from blackjack.web.hosting.workers import Gunicorn  # It does not run on Windows.

        run = Gunicorn(
            app,
            house.database,
            listeners,
            workers=workers,
            threads=THREADS,
            keepalive=IDLE_SECONDS,
            worker_connections=CONNECTIONS,
            post_worker_init=lambda _: _warm_up(app, house),  # NumPy's threads survive no fork.
        ).run
    else:
        _warm_up(app, house)
        run = _waitress(app, listeners).run

    own = _EVERYWHERE.get(host, host)
    with suppress(KeyboardInterrupt):  # It may come as soon as the address is out.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print(f"Baize is open at {_url(own, port)} (Ctrl-C closes it)", flush=True)
        for url in others if is_local(own) else []:
            print(f"Others on your network can use {url}", flush=True)
        run()


def _listen(host: str, port: int) -> list[socket.socket]:
    """On every address that `host` stands for."""
    name = None if host == "*" else host.strip("[]")
    try:
        found = socket.getaddrinfo(name, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
        return [
            socket.create_server(address, family=family, backlog=1024)
            for family, *_, address in dict.fromkeys(found)
        ]
    except (socket.gaierror, ValueError):
        cause = "no such address"
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
    raise Refusal(f"Cannot listen on {host}, port {port}: {cause}.")


def _waitress(app: Flask, listeners: list[socket.socket]) -> BaseWSGIServer | MultiSocketServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # A request that a stop finds not yet begun has changed nothing, so it is no cause for alarm.
    logging.getLogger("waitress").addFilter(lambda entry: "pending task" not in str(entry.msg))
    return create_server(
        app,
        sockets=listeners,
        threads=THREADS,
        connection_limit=CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=1,
        asyncore_use_poll=True,
        max_request_body_size=app.config["MAX_CONTENT_LENGTH"] + _LONGEST_READ,
        outbuf_high_watermark=2**30,  # A slow reader's download waits on disk, not in a thread.
        clear_untrusted_proxy_headers=False,  # The app decides whom to believe.
        ident="",
    )


def _allow_open_files() -> None:
    """macOS starts a process with room for 256, which is fewer than our connections."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(_OPEN_FILES, most)), most))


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
