"""Guards /count/ramp as it works without a script: the best ramp, one's own, and their worth."""

import pytest
import sqlalchemy as sa

from blackjack.storage.schema import counting
from blackjack.web import create_app
from tests.web.browsing import visiting


@pytest.fixture
def app(house):
    return create_app(house)


def saved(house, browser):
    return house.school.plans.of(house.players.find(browser.session["player"]))


def worth(page):
    """The best ramp's figures, in the order of their table."""
    return [float(each.strip("%").replace(",", "")) for each in page.says("#worth th + td")]


def test_one_press_saves_the_best_ramp_with_its_money(app, house):
    browser = visiting(app, "/count/ramp")
    page = browser.press("Work it out", minimum="$25", largest="310", bankroll="20 000", pace="80")
    assert page.says("#best tbody td:last-child")[-1] == "300"
    page = browser.press("Make this my ramp")
    plan = saved(house, browser)
    assert (plan.ramp.bet(0), plan.ramp.bet(9), *plan[1:]) == (25, 300, 20_000, 25, 310, 80)
    assert page.says("#worth th + td") == page.says("#worth td + td")
    assert "This is your ramp" in browser.open("/count/ramp").says("#best")[0]


def test_the_best_ramp_is_saved_for_what_was_typed_since_it_was_worked_out(app, house):
    browser = visiting(app, "/count/ramp")
    browser.press("Make this my ramp", minimum="25", largest="200", sit_out="true")
    plan = saved(house, browser)
    assert (plan.ramp.bet(0), plan.ramp.bet(9), plan.minimum, plan.largest) == (0, 200, 25, 200)
    assert "This is your ramp" in browser.open("/count/ramp").says("#best")[0]


def test_the_figures_follow_the_money_the_pace_and_the_risk(app):
    browser = visiting(app, "/count/ramp?minimum=100&largest=800&bankroll=100000")
    win, swing, hours, ruin, needed, score = worth(browser.page)
    assert (swing / win) ** 2 == pytest.approx(hours, rel=0.1)
    faster = browser.press("Work it out", pace="400", risk="25")
    expected = [4 * win, 2 * swing, hours / 4, ruin, needed * 0.463, score]  # log 25% / log 5%
    assert worth(faster) == pytest.approx(expected, rel=0.05)
    assert worth(browser.press("Work it out", bankroll=f"{needed:.0f}"))[3] == pytest.approx(5, 0.1)
    assert faster.says("#scores .marked") == [f"House {score}"]


def test_a_bankroll_too_small_for_the_best_ramp_is_told_so(app):
    browser = visiting(app, "/count/ramp")
    assert "it needs a bankroll" in browser.press("Work it out", bankroll="5000").text
    assert "it needs a bankroll" not in browser.press("Work it out", bankroll="50000").text


def test_a_poor_spread_is_said_first_and_sitting_out_mends_it(app):
    browser = visiting(app, "/count/ramp?largest=20")
    assert "no ramp gives an edge worth having" in browser.page.says("#verdict")[0]
    page = browser.press("Work it out", sit_out="true")
    assert page.says("#verdict")[0].startswith("The best ramp wins")
    assert "Sit out" in page.says("#best tbody tr")[0]


def test_the_ramp_that_is_saved_is_the_one_in_the_fields(app, house):
    # They may have been edited since it was worked out. An empty one goes on as the one below.
    browser = visiting(app, "/count/ramp?ramp=0:1+2:2")
    assert "csrf_token" not in browser.press("Work it out").url
    browser.press("Save as my ramp", at2="", at3="7", at4="", at5="", at6="")
    assert str(saved(house, browser).ramp) == "0:1 3:7"


def test_a_bet_need_not_be_a_multiple_of_the_minimum(app, house):
    browser = visiting(app, "/count/ramp?minimum=15&largest=150")
    assert "less than the table minimum" in browser.page.says("#own-verdict")[0]
    bets = {f"at{count}": "$15" for count in (-1, 0, 1)} | {"at2": "30", "at3": "$100"}
    page = browser.press("Save as my ramp", **bets, at4="150", at5="", at6="1 500")
    assert str(saved(house, browser).ramp) == "0:15 2:30 3:100 4:150 6:1500"
    win = page.says("#worth td + td")[0].lstrip("+")
    said = f"This ramp wins about {win} an hour. It bets more than your largest bet."
    assert page.says("#own-verdict") == [said]


def test_an_address_without_a_minimum_is_in_base_bets(app):
    # Bookmarks have them so.
    page = visiting(app, "/count/ramp?ramp=0:1+2:4+4:8&bankroll=400").page
    assert 30 < float(page.says("#worth td + td")[3].strip("%")) < 50
    assert page.form("Work it out").fields["at4"] == "8"
    assert visiting(app, "/count/ramp?ramp=1-12").page.says("#best td")[-1] == "12"


def test_a_saved_ramp_is_kept_until_its_player_is_deleted(app, house):
    browser = visiting(app, "/count/ramp?ramp=3:5,-4:0,9:6")
    browser.press("Save as my ramp")
    fields = browser.open("/count/ramp").form("Work it out").fields
    assert [fields[f"at{count}"] for count in (2, 3, 9)] == ["0", "5", "6"]
    house.players.delete(house.players.find(browser.session["player"]))
    with house.database.read() as connection:
        assert not connection.execute(sa.select(counting.ramps)).all()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"at2": "<b>"}, "Bet at +2: give a whole number from 0 to"),
        ({"bankroll": "1,5"}, "Bankroll"),
        ({"largest": "5"}, "Largest bet: give a whole number from 10"),
        ({"minimum": "0"}, "Table minimum"),
        ({"pace": "9" * 5000}, "Rounds an hour"),
    ],
)
def test_what_does_not_parse_is_told_so_and_stays_in_its_field(app, typed, cause):
    page = visiting(app, "/count/ramp").press("Save as my ramp", **typed)
    assert page.status == 422
    assert cause in page.says("form .fault")[0]
    assert typed.items() <= page.form("Work it out").fields.items()
    assert "is saved" not in page.text


def test_a_bare_list_of_bets_in_an_address_is_refused(app):
    assert "ambiguous" in visiting(app, "/count/ramp?ramp=1,2,4,8").page.says(".fault")[0]


def test_a_ramps_worth_names_its_penetration_and_never_promises_no_risk(app):
    # The cut card decides what counting is worth, and a risk rounded to 0.0% reads as none.
    page = visiting(app, "/count/ramp?bankroll=10000").page
    assert "Shuffled after 75% of the shoe" in page.says(".terms")[0]
    assert page.says("#worth td + td")[3] == "< 0.1%"
