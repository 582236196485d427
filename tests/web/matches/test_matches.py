"""Matches as people meet them, without JavaScript, and as bots do."""

import csv
import hashlib
import io

import pytest

from blackjack.house.players import visitor
from blackjack.web import create_app
from tests.house.matching import SECRET, Entrant, daily, make, reckless, timid
from tests.house.playing import stored
from tests.web.browsing import visiting
from tests.web.calling import Caller, refusal

DAY = 24 * 60 * 60
COACHING = "#coach, #hint, [data-grade], .decision, .by-round, .cost"


@pytest.fixture
def house(app):
    return app.extensions["house"]


def play_on(browser):
    """Stand on everything, to the end of the entry."""
    while legal := browser.page.legal:
        assert not browser.page.soup.select(COACHING)
        browser.press(next(a for a in ("deal", "again", "stand", "stay", "decline") if a in legal))
    return browser.follow("See the results")


@pytest.mark.parametrize("game", ["blackjack", pytest.param("dice21", marks=pytest.mark.slow)])
def test_a_teacher_makes_a_match_a_pupil_plays_it_and_the_teacher_closes_it(app, game, monkeypatch):
    # The whole way, by the pages' own forms.
    monkeypatch.setattr("blackjack.house.matches.random_secret", lambda: SECRET)
    teacher = visiting(app, f"/matches?game={game}")
    board = teacher.press("Make the match", rounds="3")
    assert board.soup.select(".qr svg path")
    pupil = visiting(app, board.says(".address")[0])
    pupil.press("Play the first round", name="Åsa")
    assert pupil.reload().totals("player")
    assert teacher.reload().says(".places .played") == ["0 of 3"]
    results = play_on(pupil)
    assert len(results.says(".by-round details")) == 3
    misses = results.says("#compared > .decision")
    assert 0 < len(misses) == len(results.says("#compared > .decision .wrong"))
    assert not results.says(".praise")
    assert SECRET not in results.html
    assert not teacher.reload().soup.select(".decision")
    assert "Close the match" not in pupil.follow("Show on the projector").text
    closed = teacher.press("Close the match")
    assert "1 of 1 missed it" in closed.says("#missed")[0]
    assert SECRET in closed.text
    assert set(pupil.open("/history").data("proof")) == {"checked"}
    assert teacher.open("/matches").says(".listed")


def test_no_address_gives_a_hint_or_a_round_of_an_unfinished_entry(app, house):
    # Any of them could be open in another tab.
    match = make(house)
    pupil = visiting(app, f"/matches/{match.code}")
    pupil.play("deal", "stand", "deal")
    table, turn = stored(house)["entries"][0].code, pupil.page.data("turn")[0]
    paths = [f"/matches/{match.code}{end}" for end in ("", "/results", "/class", "/standings")]
    for path in [*paths, f"/tables/{table}", "/review?game=blackjack", "/history"]:
        assert not pupil.open(f"{path}?hint={turn}").soup.select(COACHING), path
    assert pupil.open("/history.jsonl").html == ""
    assert visiting(app, f"/tables/{table}").page.status == 404


def test_a_form_sent_twice_makes_one_entry_and_one_move(app, house):
    # Phones double-tap.
    pupil = visiting(app, f"/matches/{make(house).code}")
    for label in ("deal", "stand"):
        form = pupil.page.form(label)
        first, second = pupil.send(form), pupil.send(form)
        assert first.data("turn") == second.data("turn")
    assert [(each.rounds, each.decisions) for each in stored(house)["entries"]] == [(1, 1)]


@pytest.mark.slow
def test_forty_behind_one_address_join_in_the_same_minute(app, house):
    # A school has one address.
    match = make(house)
    for _ in range(40):
        assert visiting(app, f"/matches/{match.code}").press("deal").legal
    assert len(house.matches.standings(match)) == 40


def test_a_refused_name_stays_in_its_field(app, house):
    # To be shortened, and not typed anew.
    pupil, name = visiting(app, f"/matches/{make(house).code}"), "Å" * 31
    page = pupil.press("Play the first round", name=name)
    assert (page.status, "at most 30" in page.text) == (422, True)
    assert page.form("Play the first round").fields["name"] == name
    assert pupil.press("Play the first round", name="Åsa").legal


def test_machines_stay_hidden_when_the_match_is_closed(app):
    # The results are on the wall by then.
    teacher = visiting(app, "/matches")
    teacher.open(teacher.press("Make the match").url + "?machines=hide")
    assert "Show machines" in teacher.press("Close the match").text


def test_names_stay_text_on_the_wall_and_in_the_spreadsheet(app, house):
    # Somebody in every class tries this.
    match = make(house, 1)
    names = {
        "Åsa O'Neil": "Åsa O'Neil",
        "=1+1": "[=1+1]",
        "007": "[007]",
        "<b>;@A1": "[<b>\uff1b@A1]",
    }
    for name in names:
        Entrant(house, match, name, machine=name == "007").decide(timid)
    Entrant(house, match, "Late")
    wall = visiting(app, f"/matches/{match.code}/class")
    assert set(wall.page.says(".places bdi")) == {*names, "Late"}
    *done, late = csv.DictReader(io.StringIO(wall.follow("Download CSV").html))
    assert {row["name"] for row in done} == set(names.values())
    assert (late["name"], late["cost"], late["net"]) == ("Late", "", "")
    wall.open(f"/matches/{match.code}/class")
    assert "007" not in wall.follow("Hide machines").says(".places bdi")
    assert "[007]" not in wall.follow("Download CSV").html


@pytest.mark.parametrize("typed", ["0", "101", "many"])
def test_a_wrong_number_of_rounds_is_refused_with_the_limits(app, house, typed):
    # A guess at what was meant would send a class the wrong match.
    page = visiting(app, "/matches").press("Make the match", rounds=typed)
    assert (page.status, stored(house)["matches"]) == (400, [])
    assert "from 1 to 100 rounds" in page.text


def test_the_daily_shows_its_rules_first_and_then_a_result_that_spoils_nothing(
    app, house, clock, monkeypatch
):
    # The text is posted where others have yet to play.
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 2)
    match, before = daily(house), stored(house)
    ada = visiting(app, "/daily")
    assert ada.page.says(".pills li") == list(match.game.words.rules(match.rules))
    assert ada.page.soup.time["datetime"] == "2027-01-16T00:00:00+00:00"
    assert stored(house) == before
    ada.press("deal")
    title, squares, _sums, link = play_on(ada).soup.textarea.text.splitlines()
    assert (title, link) == ("Baize daily, 15 January 2027", "http://localhost/daily")
    assert list(squares) == sorted(squares, reverse=True)
    assert ada.open("/highscore/skill").says(".own td")[0] == "\N{EN DASH}"
    clock.now += DAY
    assert "1 day in a row" in ada.open("/daily").text
    assert len(ada.follow("15 January").says(".places .done")) == 1
    assert [ada.open(f"/daily/{day}").status for day in ("2027-01-17", "soon")] == [404, 404]


def test_a_daily_begun_before_midnight_is_played_on_after_it(app, house, clock, monkeypatch):
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 2)
    match = daily(house)
    clock.now = match.closes - 120
    ada = visiting(app, "/daily")
    ada.press("deal")
    clock.now += 240
    late = visiting(app, f"/daily/{match.day}").page
    assert "The day is over" in late.text
    assert (late.soup.select(".start"), late.soup.time.text) == ([], "16 Jan 2027 01:00 UTC")
    card = ada.open("/today").says("#daily")[0]
    assert "yesterday’s daily. Closes 16 Jan 2027 01:00 UTC Go on playing" in card
    assert "yesterday’s daily" in ada.open("/daily").says("#message")[0]
    assert "15 January 2027" in play_on(ada).soup.textarea.text
    assert ada.page.soup.select_one("a[href='/daily'].primary")
    assert "16 January 2027" in ada.open("/daily").text
    ada.press("deal")
    play_on(ada)
    assert "2 days in a row" in ada.page.text
    assert "2 days in a row" not in ada.open(f"/daily/{match.day}").text


def test_who_begins_just_after_midnight_is_led_to_the_new_daily(app, house, clock):
    clock.now = daily(house).closes - 120
    ada = visiting(app, "/daily")
    clock.now += 240
    page = ada.press("deal")
    assert "A new day has begun" in page.text
    assert (page.says("h1"), page.legal) == (["Daily 16 January 2027"], {"deal"})


def test_without_a_script_a_time_is_in_the_hosts_zone(open_house):
    app = create_app(open_house(time_zone="Europe/Stockholm"))
    assert visiting(app, "/daily").page.soup.time.text == "16 Jan 2027 00:00 CET"


@pytest.mark.parametrize("page", ["practice", "review"])
def test_an_entry_whose_time_ran_out_reaches_the_school_unasked(house, clock, page):
    match = make(house, 10)
    ada = Entrant(house, match).decide(reckless, 3).player
    clock.now = match.ends
    if page == "review":
        assert house.school.reviews.latest_game(ada) == match.game
    else:
        assert len(house.school.path.progress(ada).mistakes)


def test_a_move_after_the_hour_of_grace_is_told_that_its_daily_has_closed(app, house, clock):
    # It must not land in the next day's match.
    daily(house)
    ada = visiting(app, "/daily")
    ada.press("deal")
    clock.now += DAY
    assert "This match has closed" in ada.press(min(ada.page.legal)).text
    assert len(stored(house)["entries"]) == 1


def test_a_bot_enters_plays_without_bets_and_is_ranked(app, house):
    # These are the three routes, held to the OpenAPI document.
    bot, other = Caller(app), Caller(app)
    made = bot.call("POST", "/matches", json={"game": "blackjack", "rounds": 2})
    assert (made.status_code, made.json["url"]) == (
        201,
        f"http://localhost/matches/{made.json['code']}",
    )
    match = make(house, 2, maker=visitor())
    path = f"/matches/{match.code}"
    assert bot.call("POST", f"{path}/entries").json == bot.call("POST", f"{path}/entries").json
    assert refusal(other.call("GET", bot.path)) == (404, "not_found")
    assert refusal(bot.call("DELETE", f"{bot.path}/seats/me")) == (422, "illegal_move")
    Entrant(house, match, "Ada").decide(reckless, 1)
    while legal := bot.table["legal"]:
        bot.move("stand" if "stand" in legal else legal[0])
    seen = other.call("GET", path).json
    first, second = seen["standings"]
    assert (seen["closed"], seen["seed"], second["cost"]) == (False, None, None)
    assert (first["machine"], first["rounds"], first["net"]) == (True, 2, bot.table["chips"] - 200)
    assert first["cost"] > 0


def test_a_bot_closes_its_own_match_and_nobody_elses(app):
    # Or it would wait a week for the seed, and for room to make its twenty-first.
    bot, other = Caller(app), Caller(app)
    code = bot.call("POST", "/matches", json={"game": "dice21"}).json["code"]
    assert refusal(other.call("POST", f"/matches/{code}/close")) == (403, "not_host")
    closed = bot.call("POST", f"/matches/{code}/close").json
    assert closed["closed"]
    assert hashlib.sha256(closed["seed"].encode()).hexdigest() == closed["commitment"]
