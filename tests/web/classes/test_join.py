"""Guards short codes: forgiving to read, slow to guess, and good for joining only."""

import pytest

from blackjack.house.codes import codes_for, short_code
from tests.web.browsing import Browser, visiting
from tests.web.classes.classroom import Classroom

CODE = "01258a6bf" + "3" * 15


@pytest.mark.parametrize(
    "typed",
    [
        "01258C6FX",
        " 012 58c-6fx. ",
        "OIZSBCGFX",
        "øl2_58c 6fx",
        "\N{FULLWIDTH DIGIT ZERO}1258\N{CYRILLIC CAPITAL LETTER ES}6FX",
    ],
)
def test_case_spaces_punctuation_and_look_alikes_do_not_matter(typed):
    first, last = codes_for(typed)
    assert (first, last) == codes_for(short_code(CODE))
    assert first <= CODE <= last


@pytest.mark.parametrize("typed", ["0", "01258C6F", "01258C6FXX", "01258C6Fe", "%%%%%%%%%", "\0"])
def test_a_part_of_a_code_or_a_pattern_matches_nothing(typed):
    assert codes_for(typed) is None


@pytest.mark.parametrize(("form", "button"), [("/matches", "Make the"), ("/tables", "Open the")])
def test_the_code_that_a_host_is_shown_leads_where_the_link_does(app, form, button):
    hosted = visiting(app, form).press(button)
    (code,) = set(hosted.data("join"))
    assert len(code) <= 10
    assert visiting(app, "/join").press("Join", code=code.lower()).url == hosted.url


def test_a_pasted_invitation_link_is_taken_for_its_code(app):
    room, guest = Classroom(app), Browser(app)
    for form, button in (("/matches", "Make the"), ("/tables", "Open the")):
        hosted = visiting(app, form).press(button)
        guest.open("/join")
        assert (
            guest.press("Join", code=hosted.soup.select_one("[readonly]")["value"]).url
            == hosted.url
        )
    guest.open("/join")
    guest.press("Join", code=room.teacher.page.soup.select_one("[readonly]")["value"])
    assert guest.press("join", name="Astrid").url.endswith(room.url)


def test_a_closed_match_has_no_code(app):
    maker = visiting(app, "/matches")
    (code,) = maker.press("Make the match").data("join")
    maker.press("Close the match")
    page = Browser(app).open(f"/join?code={code}")
    assert (page.status, page.soup.select_one("#code")["value"]) == (404, code)


def test_a_classs_code_shows_neither_its_members_nor_its_address(app):
    room = Classroom(app)
    room.join("Astrid")
    page = Browser(app).open(f"/join?code={room.code}")
    assert "The teacher sees" in page.text
    assert "Astrid" not in page.html
    assert room.url not in page.html


@pytest.mark.slow
def test_a_hundred_wrong_guesses_lock_nobody_out(app):
    room, browser = Classroom(app), Browser(app)
    assert {browser.open(f"/join?code={n:09}").status for n in range(100)} == {404}
    assert room.join("Astrid").page.url.endswith(room.url)


def test_only_wrong_guesses_count_and_then_no_guess_from_that_address_is_answered(open_app):
    # If a right one still got through, a guesser would simply go on.
    app = open_app(limit_guesses="2/hour")
    right, wrong = f"/join?code={Classroom(app).code}", "/join?code=x"
    statuses = [Browser(app).open(url).status for url in (right, right, wrong, wrong, wrong, right)]
    assert statuses == [200, 200, 404, 404, 429, 429]
    assert Browser(app, address="192.0.2.7").open(right).status == 200
