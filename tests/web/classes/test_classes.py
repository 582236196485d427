"""Guards a class: what its teacher sees and may do, and that nobody else does."""

import csv
from urllib.parse import parse_qs, urlsplit

import pytest

from blackjack.analyst import Analyst, Pending
from blackjack.storage import puzzlers
from tests.school.pupil import Pupil
from tests.storage.books import contents
from tests.web.browsing import Browser, Form, visiting
from tests.web.classes.classroom import Classroom, play_match


@pytest.fixture
def room(open_app):
    return Classroom(open_app(cards="T T 6 7 " * 3))  # 16 against a ten, where Stand is wrong.


def test_the_roster_has_the_figures_of_a_members_own_pages(room, clock):
    astrid, _ = room.join("Astrid"), room.join("Bosse")
    pupil, clock.now = Pupil(room.house, room.player(astrid)), clock.now + 2 * 24 * 3600
    room.house.school.path.read(pupil.player, "money")
    pupil.take("exam", misses=3)
    with room.house.database.write() as connection:
        puzzlers.put(connection, pupil.player.id, puzzlers.Puzzler(rating=1234))
    cost, covered = astrid.open("/learn").says("#headline dd")
    lessons = f"{len(pupil.progress.learner.lessons)}/{len(pupil.progress.lessons)}"
    assert {name: list(row.values()) for name, row in room.roster().items()} == {
        "Astrid": [lessons, covered, cost, "47/50", "1234", "17 Jan 2027"],
        "Bosse": [f"0/{len(pupil.progress.lessons)}", "0%", "–", "–", "–", "15 Jan 2027"],
    }


def test_play_at_a_table_reaches_the_roster_and_the_members_map(room):
    # The member has opened no page that would enter their rounds.
    astrid = room.join("Astrid")
    astrid.open("/blackjack")
    astrid.play("deal", "stand")
    assert room.roster()["Astrid"]["Covered"] != "0%"
    assert room.teacher.follow("Astrid").data("cell", "[data-state=learning]") == ["hard-16-T"]


def test_the_class_plays_the_mistakes_that_half_of_those_asked_make(room):
    slips = [("stand", "hit"), ("stand", ""), ("double", ""), ("", "")]
    for name, (on_12, on_20) in zip("ABCD", slips, strict=True):
        pupil = room.join(name)
        room.answer(pupil, "hard-12-2", on_12)
        room.answer(pupil, "hard-20-6", on_20)
    page = room.teacher.open(room.url)
    assert page.says(".weakest b") == ["3 of 4 get it wrong", "1 of 4 get it wrong"]
    assert page.data("cell", ".most-wrong") == ["hard-12-2"]
    lab = urlsplit(page.link("How this class plays"))
    assert (lab.path, parse_qs(lab.query)["moves"]) == ("/lab", ["hard-12-2.stand"])
    assert room.teacher.follow("How this class plays").says("h1") == ["How this class plays"]


def test_names_stay_text_in_the_roster_and_its_csv(room):
    for name in ("=1+1", "<b>Bosse</b>", "Åsa"):
        room.join(name)
    assert list(room.roster()) == ["<b>Bosse</b>", "=1+1", "Åsa"]
    header, *rows = csv.reader(room.teacher.follow("Download CSV").html[1:].splitlines())
    assert header == ["name", "lessons", "covered", "cost", "exam", "rating", "active"]
    assert [row[0] for row in rows] == ["[<b>Bosse</b>]", "[=1+1]", "Åsa"]
    assert rows[0][3] == ""  # Who was never asked a hand must not sort as perfect.


def test_the_code_the_names_and_a_members_buttons_do_not_wait_for_the_analyst(room, monkeypatch):
    def busy(*_arguments, **_options):
        raise Pending

    room.join("Astrid")
    monkeypatch.setattr(Analyst, "ask", busy)
    assert room.roster() == {"Astrid": {}}
    assert room.teacher.page.data("join")
    assert room.teacher.page.data("computing")
    assert room.teacher.follow("Astrid").data("computing")
    room.teacher.press("rename", name="Bosse")
    room.teacher.follow("Bosse")
    room.teacher.press("remove")
    assert not room.roster()


def test_joining_offers_the_classs_table(app):
    room = Classroom(app, "surrender=true")
    accepting, declining = room.join("Astrid"), visiting(app, f"/join?code={room.code}")
    form = declining.page.form("join", name="Bosse")
    del form.fields["table"]
    assert accepting.page.data("table") == ["mine"]
    assert declining.send(form).data("table") == ["other"]


def test_a_bad_name_changes_nothing_and_joining_twice_joins_once(room):
    pupil = visiting(room.app, f"/join?code={room.code}")
    assert pupil.press("join", name="x" * 31).status == 422
    assert visiting(room.app, "/classes").press("create", name=" ").status == 422
    assert not room.roster()
    form = pupil.page.form("join", name="Astrid")
    assert pupil.send(form).url == pupil.send(form).url
    assert list(room.roster()) == ["Astrid"]
    room.teacher.follow("Astrid")
    assert room.teacher.press("rename", name="").status == 422


def test_a_match_waits_on_today_and_ends_in_the_roster(room):
    astrid, _ = room.join("Astrid"), room.join("Bosse")
    match = room.match()
    assert astrid.open("/today").link("Your class’s match 1").endswith(match)
    play_match(astrid, match)
    (cost,) = astrid.open(match).says(".places .cost")
    results = [row["Match 1"] for row in room.roster().values()]
    assert results == [cost.removeprefix("Cost "), "–"]
    assert "match_1" in room.teacher.follow("Download CSV").html


def test_the_link_to_a_classs_match_shows_a_stranger_nothing(room):
    astrid, match = room.join("Astrid"), room.match()
    form, stranger = astrid.open(match).form("deal"), Browser(room.app)
    play_match(astrid, match)
    pages = [match + end for end in ("", "/results", "/class", "/standings", "/results.csv")]
    for url in (*pages, f"/api/v1{match}"):
        page = stranger.open(url)
        assert (page.status, "This match is for a class" in page.html) == (403, True), url
    astrid.open(room.url)
    astrid.press("leave")
    assert astrid.send(form).status == 403


def test_a_name_given_in_the_class_holds_there_and_only_there(room):
    pupil, match = room.join("Rude"), room.match()
    play_match(pupil, match)
    room.teacher.open(room.url)
    room.teacher.follow("Rude")
    room.teacher.press("rename", name="Astrid")
    assert room.player(pupil).name == "Rude"
    pupil.open("/me")
    pupil.press("Save", name="Ruder")
    assert list(room.roster()) == room.teacher.open(match).says(".places bdi") == ["Astrid"]


def test_nothing_is_shown_of_one_who_has_left(room):
    astrid, match = room.join("Astrid"), room.match()
    play_match(astrid, match)
    astrid.open(room.url)
    assert "9B" not in astrid.press("leave").text
    for url in (room.url, f"{room.url}/roster.csv", f"{room.url}/projector", match):
        assert "Astrid" not in room.teacher.open(url).html
    page = astrid.open(match)
    assert page.status == 200
    assert "no longer in this class" in page.text
    room.teacher.press("Close the match")
    assert "Hard 16" not in room.teacher.page.text


def test_a_match_keeps_its_number_when_a_later_one_closes_first(room):
    room.match(rounds=3)
    room.match(rounds=2)
    room.teacher.press("Close the match")
    assert room.teacher.open(room.url).says(".class-matches b") == [
        "Match 2 · 2 rounds of Blackjack",
        "Match 1 · 3 rounds of Blackjack",
    ]


@pytest.mark.parametrize(
    "who",
    [
        "member",
        pytest.param("stranger", marks=pytest.mark.slow),
        pytest.param("removed", marks=pytest.mark.slow),
    ],
)
def test_nobody_but_the_teacher_sees_the_roster_or_changes_the_class(room, who):
    # The routes are read from the app, so that a new one cannot be forgotten.
    room.join("Astrid")
    other = Browser(room.app) if who == "stranger" else room.join("Bosse")
    whose = room.teacher.open(room.url).data("member")[0]
    if who == "removed":
        room.teacher.follow("Bosse")
        room.teacher.press("remove")
    code, before = room.url.rpartition("/")[2], contents(room.house.database)
    fields = other.open("/classes").form("create", name="Ha").fields | {"action": "close"}
    forms = [
        Form(method, rule.build({"code": code, "whose": whose}, False)[1], fields)
        for rule in room.app.url_map.iter_rules()
        for method in rule.methods & {"GET", "POST"}
        if rule.rule.startswith("/classes/") and rule.endpoint != "classes.leave"
    ]
    assert len(forms) >= 8
    for form in (*forms, Form("POST", "/matches", fields | {"class": code})):
        page = other.send(form)
        assert page.status == (200 if (who, form.url) == ("member", room.url) else 403), form
        assert "Astrid" not in page.html
    assert contents(room.house.database) == before


def test_one_teacher_cannot_reach_a_member_of_anothers_class(room):
    room.join("Astrid")
    (whose,), other = room.teacher.open(room.url).data("member"), Classroom(room.app)
    assert other.teacher.open(f"{other.url}/members/{whose}").status == 404


def test_a_closed_class_lets_in_only_its_members(room):
    astrid, late = room.join("Astrid"), visiting(room.app, f"/join?code={room.code}")
    form = late.page.form("join", name="Bosse")
    room.teacher.press("close")
    assert "closed to newcomers" in late.send(form).text
    assert astrid.open(f"/join?code={room.code}").url.endswith(room.url)
    room.teacher.press("open")
    assert late.send(form).url.endswith(room.url)


def test_the_limits_are_said(room, monkeypatch):
    monkeypatch.setattr("blackjack.house.classes.MAX_MEMBERS", 1)
    monkeypatch.setattr("blackjack.house.classes.MAX_CLASSES", 1)
    astrid = room.join("Astrid")
    assert "full: it has 1" in Browser(room.app).open(f"/join?code={room.code}").text
    astrid.open("/classes")
    assert "You have 1" in astrid.press("create", name="Another").text


@pytest.mark.parametrize("button", ["Delete the class", "Yes, delete everything"])
def test_a_class_goes_with_its_teacher_and_the_members_keep_their_progress(room, button):
    astrid, match = room.join("Astrid"), room.match()
    room.house.matches.enter(match.rpartition("/")[2], room.player(astrid))
    room.answer(astrid, "hard-12-2")
    room.teacher.open(room.url if "class" in button else "/me/delete")
    room.teacher.press(button)
    rows = contents(room.house.database)
    assert (rows["classes"], rows["members"], len(rows["memories"])) == ([], [], 1)
    assert astrid.open(room.url).status == astrid.open(f"/join?code={room.code}").status == 404
    assert astrid.open(match).status == 200


def test_deleting_a_class_shows_nobody_who_had_left_and_lets_no_stranger_in(room):
    astrid, bo, match = room.join("Astrid"), room.join("Bosse"), room.match()
    for pupil in (astrid, bo):
        play_match(pupil, match)
    astrid.open(room.url)
    astrid.press("leave")
    room.teacher.open(room.url)
    room.teacher.press("Delete the class")
    for url in (match, f"{match}/class", f"{match}/results.csv"):
        page = bo.open(url)
        assert (page.status, "Astrid" in page.html) == (200, False), url
    assert bo.open(match).says("#places p") == ["Nobody is in the standings."]  # He did enter.
    assert Browser(room.app).open(match).status == 403
    assert match not in room.teacher.open("/matches").html


def test_a_deleted_player_leaves_their_classes(room):
    room.house.players.delete(room.player(room.join("Astrid")))
    assert not room.roster()
