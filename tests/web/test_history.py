"""Guards history in the browser: the list, the replay, the proof and the downloads."""

import csv
import io
import json

import pytest

from blackjack.casino.seed import Seed
from blackjack.house import history
from blackjack.house.clocks import IDLE_SECONDS
from blackjack.house.paging import PAGE_SIZE
from blackjack.house.players import visitor
from blackjack.records.verify import verify
from tests.house.playing import LOSE, WIN, Guest, shared
from tests.web.browsing import Browser, visiting
from tests.web.table.test_shared import open_table, seated


@pytest.fixture
def browser(app):
    return visiting(app, "/blackjack")


@pytest.fixture
def me(browser):
    """The browser's player, for rounds that need no page."""
    return visitor(browser.session["player"])


def test_rounds_are_listed_newest_first_and_each_once(house, browser, me):
    # The last page is the short one, though storage counts from the oldest.
    Guest(house, "dice21", player=me).play_rounds(PAGE_SIZE + 2)
    pages = [browser.open("/history"), browser.follow("Next")]
    links = [link["href"] for page in pages for link in page.soup.select("a[href^='/history/']")]
    assert links == [f"/history/{number}" for number in range(PAGE_SIZE + 2, 0, -1)]


def test_a_replay_shows_each_decision_as_it_was_faced(open_app):
    # The hole card stays down until the end, or the verdicts would seem unfair.
    browser = visiting(open_app("T 9 2 8 5"), "/blackjack")
    browser.play("deal", "hit", "stand")
    pages = [browser.open("/history/1"), browser.press("Next"), browser.press("Next")]
    assert [(*page.totals("player"), *page.totals("dealer"), page.result) for page in pages] == [
        (12, 9, None),
        (17, 9, None),
        (17, 17, "draw"),
    ]
    assert [page.data("grade") for page in pages] == [["best"], ["best"], []]


def test_a_round_waits_for_its_shoe_and_is_then_checked_against_what_was_promised(browser):
    # The proof is only worth something if commitment and phrase are those that the player saw.
    (promised,) = browser.page.data("commitment")
    if "stand" in browser.press("deal", phrase=" min  tur ").legal:
        browser.press("stand")
    assert browser.open("/history").data("proof") == ["waiting"]
    browser.open("/blackjack")
    browser.press("Retire the shoe")
    assert browser.open("/history").data("proof") == ["checked"]
    proof = json.loads(browser.open("/history.jsonl").html)["proof"]
    assert (Seed(proof["seed"]).commitment, proof["phrases"]) == (promised, ["min tur"])


def test_the_page_supplies_a_phrase_but_never_after_the_players_own(app):
    # Whoever knows the seed and writes the last phrase can choose the rolls.
    browser = visiting(app, "/")
    browser.press("stay")
    browser.press("again", phrase="mine")
    browser.press("stay")
    lines = map(json.loads, browser.open("/history.jsonl").html.splitlines())
    supplied, own = (line["proof"]["phrases"] for line in lines)
    assert (len(supplied), own) == (1, ["mine"])


def test_a_round_that_does_not_follow_from_its_seed_is_marked(open_app):
    # A mark that always said "Checked" would pass every other test.
    browser = visiting(open_app(LOSE), "/blackjack")
    browser.play("deal", "stand")
    for other_deal in (open_app(), open_app(WIN)):
        assert Browser(other_deal, browser.cookie).open("/history").data("proof") == ["failed"]


def test_both_downloads_hold_every_round_and_verify_accepts_the_json(
    house, browser, me, monkeypatch
):
    # Tables of both games are interleaved, shoes end, and the download is read in batches.
    monkeypatch.setattr(history, "_EXPORT_BATCH", 7)
    (host,) = shared(house, 1, decks=1, insurance=True)
    host.do("add_bot", "dealer", 1)
    tables = [Guest(house, game, player=me) for game in house.games]
    tables.append(Guest(house, code=host.code, player=me))
    tables[-1].do("sit")
    host.do("leave")
    for table in tables * 2:
        table.play_rounds(5, "dealer")
    download = browser.client.get("/history.jsonl")
    assert download.is_streamed
    assert download.headers["Content-Disposition"].startswith("attachment")
    report = verify(io.BytesIO(download.data))
    assert (report.checked + report.waiting, report.checked > 10) == (30, True)
    rows = csv.DictReader(io.StringIO(browser.client.get("/history.csv").data.decode("utf-8-sig")))
    assert [row["round"] for row in rows] == [str(number) for number in range(1, 31)]


def test_a_counted_step_is_analysed_with_the_cards_that_it_was_judged_by(open_app):
    # The low cards of the first round make standing right, and without them the board says Hit.
    browser = visiting(open_app("2 3 4 5 4 5 T T 6 9"), "/blackjack")
    browser.press("counting")
    browser.play("deal", "stand", "deal", "stand")
    at_the_table = browser.follow("Why?")
    assert browser.open("/history/2").data("grade") == ["best"]
    replayed = browser.follow("Why?")
    assert replayed.data("ev") == at_the_table.data("ev")
    assert "Best move: Stand" in replayed.text


def test_a_latecomers_counted_step_is_analysed_once_the_seed_tells_what_they_saw(open_app, clock):
    app = open_app("2 3 4 5 4 5 T T T 9 6 9 2 2")
    host, link = open_table(app)
    host.play("deal", "stand")
    late = seated(app, link)
    late.play("counting", "deal")
    host.reload()
    host.play("deal", "stand")
    late.reload()
    late.press("stand")
    at_the_table = late.follow("Why?")
    assert "Why?" not in late.open("/history/1").text
    clock.now += IDLE_SECONDS
    late.open("/history")
    late.open("/history/1")
    assert late.follow("Why?").url == at_the_table.url


@pytest.mark.parametrize(("language", "net"), [("en", ",7.5,"), ("sv", ";7,5;"), ("nb", ";7,5;")])
def test_a_page_links_to_its_languages_spreadsheet_and_the_plain_address_stays(
    open_app, language, net
):
    browser = visiting(open_app("A 9 K 8"), "/blackjack")
    browser.press("deal", bet="5")
    browser.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    link = browser.open("/history").soup.select_one("a[href*='.csv']")["href"]
    assert net in browser.open(link).html
    assert ",7.5," in browser.open("/history.csv").html
