"""/lab: a strategy in the address, priced exactly and played."""

from io import BytesIO
from unittest.mock import Mock

import pytest

from blackjack.analyst import Analyst, Pending
from blackjack.games.blackjack.charts.files import MAX_BYTES
from blackjack.games.blackjack.charts.fixed import starts
from blackjack.games.blackjack.charts.pricing import price
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.games.dice21.odds import chart as dice_chart
from blackjack.games.dice21.odds import threshold_worth
from blackjack.games.dice21.round import DiceRules
from blackjack.simulation.running import LONGEST_LEG, POINTS, legs, play_leg
from tests.web.browsing import Browser, visiting

TIMID = "/lab?moves=hard-16-T.stand,hard-11-6.hit"
HEADER = b"hand,2,3,4,5,6,7,8,9,10,A\n"


def ev(page):
    return float(*page.data("ev"))


def differing(page):
    return dict(zip(page.data("cell", ".differs"), page.data("letter", ".differs"), strict=True))


def upload(browser, content):
    form = browser.page.form("Upload CSV")
    return browser.send(form._replace(fields=form.fields | {"file": (BytesIO(content), "my.csv")}))


def pending_for(monkeypatch, unanswered):
    ask = Analyst.ask

    def slowly(analyst, function, *arguments, **options):
        if unanswered(function, *arguments):
            raise Pending
        return ask(analyst, function, *arguments, **options)

    monkeypatch.setattr(Analyst, "ask", slowly)


def test_strategy_leads_to_the_lab_which_opens_on_the_best_chart(app):
    page = visiting(app, "/strategy").follow("Price your own way")
    assert page.says("#returns dd") == ["−0.41", "−0.41", "+0.00"]
    assert len(page.data("cell")) == 340
    assert not differing(page)


def test_mending_the_costliest_cell_gains_about_what_it_says(app):
    browser = visiting(app, TIMID)
    before = browser.page
    assert differing(before) == {"hard-11-6": "h", "hard-16-T": "s"}
    assert "/analysis?" in before.link("Hard 11 against 6")
    after = browser.follow("Mend")
    assert differing(after) == {"hard-16-T": "s"}
    said = float(before.says(".costly b")[0])
    assert 100 * (ev(after) - ev(before)) == pytest.approx(said, rel=0.05)


@pytest.mark.slow
def test_a_chart_that_beats_the_best_one_is_told_why(app):
    best = visiting(app, "/lab?surrender=true").page
    letters = dict(zip(best.data("cell"), best.data("letter", "td"), strict=True))
    text = "".join((letters | {"hard-16-T": "t"}).values())  # Surrender, or else stand.
    page = visiting(app, f"/lab?surrender=true&chart={text}").page
    assert ev(page) > ev(best)
    assert "by a hair" in page.says("#costliest p")[0]


def test_a_wrong_double_falls_back_on_what_the_best_chart_does(app):
    page = Browser(app).open("/lab?moves=hard-12-2.double,hard-12-5.double")
    assert differing(page) == {"hard-12-2": "d", "hard-12-5": "e"}


@pytest.mark.slow
def test_the_link_shows_the_same_to_somebody_at_another_table(app):
    mine = Browser(app).open(TIMID)
    other = visiting(app, "/my-table?surrender=true")
    other.press("choose")
    assert ev(other.open(mine.soup.select_one(".copyable input")["value"])) == ev(mine)


def test_a_change_of_table_comes_back_to_the_painted_chart(app):
    browser = visiting(app, f"{TIMID}&decks=6")
    before = browser.page
    browser.follow("Change")
    after = browser.press("choose")
    assert differing(after) == differing(before)
    assert "decks" not in after.url


@pytest.mark.slow
def test_prices_are_neither_stored_nor_charged(open_app):
    app = open_app(limit_charts="1/hour")
    browser = Browser(app)
    assert {browser.open(f"/lab?moves=hard-{n}-2.stand").status for n in (9, 10, 11)} == {200}
    browser.follow("Never bust")
    rules = BlackjackRules()
    assert not app.extensions["house"].analyst.knows(price, rules, starts(rules)["never-bust"])


@pytest.mark.slow
def test_my_habits_are_the_wrong_moves_that_i_last_made(app):
    browser = visiting(app, "/lab")
    assert "no wrong moves" in browser.follow("My habits").says(".notice")[0]
    for _ in range(3):
        browser.open("/practice?drill=pairs")
        browser.press("double")
    assert set(differing(browser.open("/lab/habits")).values()) & {"d", "e"}


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.slow), "sv"])
def test_a_downloaded_chart_uploads_as_itself(app, language):
    browser = Browser(app)
    mine = browser.open(TIMID, headers={"Accept-Language": language})
    saved = browser.open(mine.soup.select_one("#keeping a")["href"]).response.data
    browser.open("/lab")
    assert differing(upload(browser, saved)) == differing(mine)


def test_what_was_assumed_is_said_also_after_waiting_for_the_price(app, monkeypatch):
    browser = visiting(app, "/lab")
    rows = browser.follow("Download CSV").response.data.splitlines(keepends=True)
    browser.open("/lab")
    pending_for(monkeypatch, lambda function, *_: function is price)
    upload(browser, HEADER + b"".join(rows[4:]))
    monkeypatch.undo()
    assert "Hard 5–7" in browser.reload().says(".notice[role=status]")[0]
    assert not browser.reload().says(".notice[role=status]")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (HEADER + b"hard 11,D,D,what,D,D,D,D,D,D,H", "what"),
        (b"x" * (MAX_BYTES + 1), "100,000 bytes"),
    ],
    ids=["unknown code", "too large"],
)
def test_a_refused_file_leaves_the_chart_as_it_was(app, content, cause):
    browser = visiting(app, TIMID)
    before, after = browser.page, upload(browser, content)
    assert after.status == 422
    assert cause in after.says("[role=alert]")[0]
    assert differing(after) == differing(before)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("chart=h12", "not whole"),
        ("moves=hard-16-T.fold", "not a cell and a move"),
        ("moves=hard-16-T.split", "cannot be"),
        ("rounds=99", "100 to 100,000"),
        ("rounds=100001", "100 to 100,000"),
        ("rounds=many", "100 to 100,000"),
        ("game=dice21&stay=22", "0 to 21"),
    ],
)
def test_a_bad_address_names_its_fault(app, query, cause):
    page = Browser(app).open(f"/lab?{query}")
    assert page.status == 400
    assert cause in page.text


def test_the_best_threshold_is_best_play_and_none_below_11_differs():
    assert max(map(threshold_worth, range(22))) == pytest.approx(dice_chart(DiceRules()).ev)
    assert list(map(threshold_worth, range(11))) == pytest.approx([threshold_worth(11)] * 11)


@pytest.mark.parametrize(
    "address", [pytest.param(f"{TIMID}&", marks=pytest.mark.slow), "/lab?game=dice21&stay=16&"]
)
def test_a_run_ends_inside_a_band_that_narrows_around_the_exact_value(app, address):
    page = Browser(app).open(f"{address}rounds=1000&seed=1")
    first, *_, last = (row.replace("−", "-").split() for row in page.says(".plot tbody tr"))
    rounds, mean, exact, reach = last
    assert (rounds, exact) == ("1,000", f"{100 * ev(page):+.2f}")
    assert abs(float(mean) - float(exact)) < float(reach[1:])
    assert float(first[-1][1:]) == pytest.approx(float(reach[1:]) * POINTS**0.5, rel=0.01)


def test_a_run_far_from_zero_fills_its_plot(app):
    page = Browser(app).open("/lab?game=dice21&stay=11&rounds=1000&seed=1")
    assert "0" not in page.says(".plot .up")


def test_an_address_keeps_its_run_and_each_press_plays_another(app):
    browser = visiting(app, "/lab?game=dice21")
    first = browser.press("100").says(".plot td")
    assert browser.reload().says(".plot td") == first
    assert browser.press("100").says(".plot td") != first


def test_every_round_of_a_run_has_a_fresh_shoe(app, monkeypatch):
    monkeypatch.setattr("blackjack.web.lab.runs.play_leg", played := Mock(wraps=play_leg))
    Browser(app).open("/lab?rounds=100")
    assert played.call_args.args[0].rules.penetration == 0


def test_a_long_run_is_plotted_as_far_as_it_has_come(app, monkeypatch):
    monkeypatch.setattr("blackjack.simulation.running.LONGEST_LEG", 100)
    pending_for(monkeypatch, lambda function, *about: function is play_leg and about[1][0] > 0)
    page = Browser(app).open("/lab?game=dice21&rounds=1000")
    assert page.says(".plot tbody th")[-1] == "100"
    assert page.soup.select("#run [data-computing]")


def test_a_waiting_page_asks_only_for_its_missing_part_until_that_is_ready(app, monkeypatch):
    pending_for(monkeypatch, lambda function, *_: function is price)
    browser = visiting(app, TIMID)
    part = browser.open(*browser.page.data("from"))
    assert part.data("refresh")
    assert not part.data("cell")
    monkeypatch.undo()
    assert not browser.reload().data("refresh")


@pytest.mark.parametrize("rounds", [100, 149, 10_001, 33_333, 100_000])
def test_the_legs_are_short_and_make_up_the_run(rounds):
    lengths = [leg[-1] - leg[0] for leg in legs(rounds)]
    assert sum(lengths) == rounds
    assert max(lengths) <= LONGEST_LEG
