"""Guards that each row of the masthead keeps to one line on the smallest phone."""

import pytest

OVERFLOWING = """
  [...document.querySelectorAll(
    ".masthead, .games, .section-tabs, #menu div, #menu > a:not(:last-of-type)"
  )]
    .filter((row) => row.scrollWidth > row.clientWidth)
    .map((row) => row.innerText)
"""


@pytest.mark.parametrize("language", ["English", "Svenska", "Norsk"])
def test_every_row_of_tabs_fits_one_line_and_today_is_one_tap_away(serve, visit, language):
    url = serve()
    page = visit(url + "/tables")
    if language != "English":
        with page.expect_navigation():
            page.get_by_role("button", name=language).click()
    page.set_viewport_size({"width": 320, "height": 568})
    for path in ("/tables", "/count", "/history"):
        page.goto(url + path)
        page.locator("[popovertarget=menu]").click()
        assert page.evaluate(OVERFLOWING) == [], path
    page.keyboard.press("Escape")
    page.locator(".masthead .me").click()
    page.wait_for_url("**/today")


def test_only_a_long_name_is_cut_on_the_narrowest_wide_screen(serve, visit):
    page = visit(serve() + "/me", {"width": 992, "height": 600}, locale="sv")
    page.get_by_label("Ditt namn").fill("W" * 30)
    with page.expect_navigation():
        page.get_by_role("button", name="Spara").click()
    assert page.evaluate(OVERFLOWING) == []
