"""Guards the way from any page to any other."""

from tests.web.browsing import Browser, visiting


def test_every_link_leads_to_a_page_that_marks_it_as_current(app):
    # An entry whose page is missing, or a page in no section, leaves a visitor lost.
    browser = visiting(app, "/")
    for link in browser.page.soup.select(".games a, #menu div a"):
        page = browser.open(link["href"])
        assert (page.status, page.says(".masthead [aria-current=page]")) == (200, [link.text])


def test_only_a_sections_own_pages_show_its_tabs(app):
    # Nothing may stand between a newcomer and Roll.
    tabs = {
        address: Browser(app).open(address).says(".section-tabs a")
        for address in ("/", "/highscore", "/blackjack/rules", "/count", "/me/delete")
    }
    assert tabs["/"] == tabs["/highscore"] == tabs["/blackjack/rules"] == []
    assert {"Practice", "Strategy"} <= set(tabs["/count"])
    assert tabs["/me/delete"] == ["Today", "Review", "History", "Name and devices"]
