"""Real Chromium against a real server on loopback."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from waitress.server import create_server

from blackjack.web import create_app
from tests.browser.playing import DESKTOP
from tests.rigging import rigged

NO_BROWSER = (
    "No Chromium found. Install it (`apt install chromium`, or `playwright install chromium`), "
    "or name its program in BLACKJACK_TEST_CHROMIUM."
)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        candidates = [
            os.environ.get("BLACKJACK_TEST_CHROMIUM"),
            *map(shutil.which, ("chromium", "chromium-browser", "google-chrome")),
            playwright.chromium.executable_path,
        ]
        program = next((path for path in candidates if path and Path(path).exists()), None)
        if not program:
            required = os.environ.get("BLACKJACK_TEST_BROWSER") == "required"
            (pytest.fail if required else pytest.skip)(NO_BROWSER)
        browser = playwright.chromium.launch(executable_path=program, args=OFFLINE)
        yield browser
        browser.close()


@pytest.fixture
def serve(open_house):
    """Starts a server that deals the draws given, and returns its address."""
    running = []

    def serve(**draws):
        sockets = {}
        app = create_app(open_house(rigged(**draws)))
        server = create_server(app, map=sockets, host="127.0.0.1", port=0)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        running.append((server, sockets, thread))
        return f"http://127.0.0.1:{server.effective_port}"

    yield serve
    for server, sockets, thread in running:
        server.task_dispatcher.shutdown()
        server.trigger.pull_trigger(lambda sockets=sockets: _close_all(sockets))
        thread.join(5)


def _close_all(sockets):
    for channel in list(sockets.values()):
        channel.close()


@pytest.fixture
def visit(chromium, serve):
    """Opens an address as a new visitor. Any console error or outside request fails the test."""
    pages = []

    def visit(url, size=DESKTOP, *, motion=False, **options):
        context = chromium.new_context(
            viewport=size, reduced_motion="no-preference" if motion else "reduce", **options
        )
        page = context.new_page()
        page.set_default_timeout(15_000)
        page.faults = []
        page.on("pageerror", lambda error: page.faults.append(str(error)))
        page.on("console", lambda message: page.faults.append(message.text))
        page.on(
            "request",
            lambda request: (
                request.url.startswith("http://127.0.0.1:") or page.faults.append(request.url)
            ),
        )
        pages.append(page)
        page.goto(url)
        return page

    yield visit
    faults = [fault for page in pages for fault in page.faults]
    for page in pages:
        page.context.close()
    assert not faults
