"""A class in a real browser: a phone joins while the wall follows."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE
from tests.browser.test_fit_and_access import check


def check_with_short_map(page):
    """A grid's rows are all alike, and axe takes seconds over the 340 cells."""
    expect(page.locator("[data-cell]")).to_have_count(340, timeout=30_000)
    page.locator(".grids tbody tr + tr").evaluate_all("rows => rows.forEach(row => row.remove())")
    check(page)


def test_a_phone_joins_by_the_code_on_the_wall_and_every_page_fits(serve, visit):
    url = serve()
    teacher = visit(url + "/classes")
    teacher.get_by_label("The class’s name").fill("W" * 30)
    check(teacher)
    teacher.get_by_label("The class’s name").press("Enter")
    teacher.get_by_role("link", name="Show on the projector").click()
    phone = visit(url + "/join", PHONE)
    check(phone)
    phone.get_by_label("Join with a code").fill(teacher.locator("[data-join]").inner_text().lower())
    phone.get_by_role("button", name="Join").click()
    phone.get_by_label("Your name").fill("M" * 30)
    check(phone)
    phone.get_by_role("button", name="Join the class").click()
    expect(teacher.locator(".arrivals li")).to_have_text("M" * 30, timeout=15_000)
    check(phone)
    check(teacher)
    teacher.get_by_role("link", name="Back to the class").click()
    check_with_short_map(teacher)
    teacher.get_by_role("link", name="M" * 30).click()
    check_with_short_map(teacher)
