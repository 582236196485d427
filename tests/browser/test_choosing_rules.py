"""Guards that no figure and no chart is shown beside rules that are not its own."""

from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from blackjack.analyst import Analyst, Pending


def test_after_back_the_edge_is_that_of_the_rules_in_the_form(serve, visit):
    # Browsers put a form's choices back, and would leave 0.40% beside 6 to 5.
    url = serve()
    page = visit(url + "/my-table")
    page.get_by_label("Blackjack pays").select_option("6:5")
    expect(page.locator("output")).to_have_text("House edge 1.76%", timeout=60_000)
    page.goto(url + "/highscore")
    page.go_back()
    expect(page.get_by_label("Blackjack pays")).to_have_value("6:5")
    expect(page.locator("output")).to_have_text("House edge 1.76%")


def test_the_chart_follows_the_form_and_fills_in_by_itself(serve, visit, monkeypatch):
    # The old chart must go at once, also when the new one takes a while.
    page = visit(serve() + "/strategy")
    page.get_by_text("Look at other rules").click()
    with monkeypatch.context() as busy:
        busy.setattr(Analyst, "ask", Mock(side_effect=Pending))
        page.locator("select[name=surrender]").select_option("True")
        expect(page.locator("[data-computing]")).to_be_visible()
        expect(page.locator(".grid")).to_have_count(0)
    expect(page.locator("td.differs")).to_have_count(4, timeout=60_000)
    expect(page.locator("select[name=surrender]")).to_be_visible()


def test_without_a_script_a_chart_for_other_rules_is_neither_shown_nor_printed(serve, visit):
    # Somebody would take it to a table where it is wrong.
    page = visit(serve() + "/strategy", java_script_enabled=False)
    page.get_by_text("Look at other rules").click()
    page.locator("select[name=surrender]").select_option("True")
    for media in ("print", "screen"):
        page.emulate_media(media=media)
        expect(page.locator(".grids")).to_be_hidden()
        expect(page.get_by_text("The rules have changed")).to_be_visible()
    page.get_by_role("button", name="Compute the chart").click()
    expect(page.locator(".grids")).to_be_visible()


def test_a_preset_counts_when_the_form_is_sent_before_it_has_arrived(serve, visit):
    # On a slow line the old rules would be posted, and the table would seem to ignore the choice.
    page = visit(serve() + "/blackjack/rules")
    page.evaluate("""() => {
        document.querySelector("button[value*='payout=6']").click();
        document.querySelector("button.primary").click();
    }""")
    expect(page.locator("#felt")).to_contain_text("6 to 5", timeout=60_000)


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_tabs_keep_the_rounds_of_a_match_and_enter_makes_it(serve, visit, script):
    # Enter presses a form's first button, and the tabs come first.
    page = visit(serve() + "/matches", java_script_enabled=script)
    page.get_by_label("Rounds").fill("7")
    for tab in ("Generous", "Dice 21"):
        page.get_by_role("button", name=tab).click()
        expect(page.locator("button[aria-current]", has_text=tab)).to_be_visible(timeout=60_000)
        expect(page.get_by_label("Rounds")).to_have_value("7")
    page.get_by_label("Rounds").press("Enter")
    page.wait_for_url("**/matches/*")
    expect(page.locator("main")).to_contain_text("7 rounds")
