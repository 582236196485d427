"""While a server's analyst is busy, pages fill in later, posts are kept, and polls are free."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from blackjack.web import create_app
from tests.analyst.sharing import shared_call
from tests.web.browsing import Browser, visiting

PUPILS = 4


class HeldWorker:
    """Computes nothing until it is let go."""

    def __init__(self):
        self.let_go = Event()

    def compute(self, *question):
        self.let_go.wait()
        return shared_call(*question)

    def close(self):
        self.let_go.set()


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr("blackjack.analyst.Worker", lambda: worker)
    monkeypatch.setattr("blackjack.analyst.PATIENCE", 0)
    return (worker := HeldWorker())


@pytest.fixture
def upgraded(open_house, worker, monkeypatch):
    """Starts a server that has no answers yet."""

    def upgraded(**settings):
        monkeypatch.setattr("blackjack.analyst.edition_of", lambda _package: "new")
        house = open_house(**settings)
        house.analyst.work_apart()
        return create_app(house)

    return upgraded


def is_waiting(page):
    return page.status == 200 and bool(page.soup.select("[data-computing]"))


def filled_in(browser):
    while is_waiting(browser.reload()):
        pass
    return browser.page


@pytest.mark.parametrize(
    "url",
    [
        "/learn",
        pytest.param("/practice", marks=pytest.mark.slow),
        pytest.param("/learn/lessons/totals", marks=pytest.mark.slow),
        pytest.param("/review", marks=pytest.mark.slow),
    ],
)
def test_a_page_with_nothing_to_show_asks_again_until_it_has(upgraded, worker, url):
    browser = visiting(upgraded(), "/")
    browser.press("stay")
    page = browser.open(url)
    assert is_waiting(page)
    assert page.soup.select("noscript meta[http-equiv=refresh]")
    worker.let_go.set()
    assert filled_in(browser).status == 200


@pytest.mark.parametrize(
    ("url", "button", "selector", "says"),
    [
        pytest.param("/learn/tests/exam", "Begin the exam", "#to-go", "50", marks=pytest.mark.slow),
        ("/practice?drill=hard-20-6", "stand", "#remark", "Right."),
        pytest.param(
            "/count/drills/indices", "Begin", "button[name=action]", "", marks=pytest.mark.slow
        ),
    ],
)
def test_several_post_at_once_and_nobody_is_sent_away(
    app, upgraded, worker, url, button, selector, says
):
    pupils = [visiting(app, url) for _ in range(PUPILS)]
    server = upgraded()

    def post(pupil):
        browser = Browser(server, pupil.cookie)
        assert is_waiting(browser.send(pupil.page.form(button)))
        return browser

    with ThreadPoolExecutor(PUPILS) as threads:
        browsers = list(threads.map(post, pupils))
    assert is_waiting(browsers[0].reload())
    worker.let_go.set()
    for browser in browsers:
        assert says in filled_in(browser).says(selector)[0]
        assert not [name for name in browser.session if name.startswith("kept")]


@pytest.mark.parametrize("url", ["/strategy", "/count/ramp"])
def test_polls_are_never_charged_again_even_if_the_queue_is_full(upgraded, monkeypatch, url):
    # Or a few people behind one address would use up its limit by waiting.
    monkeypatch.setattr("blackjack.analyst.queue.LONGEST_LINE", 1)
    browser = Browser(upgraded(limit_charts="3/hour"))
    for decks in (1, 2, 4) * 3:
        assert is_waiting(browser.open(f"{url}?decks={decks}"))
    assert [browser.open(f"{url}?decks=8").status for _ in range(2)] == [429, 429]


def test_a_notice_stays_while_its_page_fills_in(upgraded):
    browser = visiting(upgraded(), "/my-table?decks=5")
    assert "is saved" in browser.press("choose").text
    assert is_waiting(browser.page)
    assert "is saved" in browser.reload().text
