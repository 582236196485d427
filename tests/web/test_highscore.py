"""Guards the highscore page."""

from blackjack.house.paging import PAGE_SIZE
from tests.house.playing import LOSE, PUSH, WIN, Guest
from tests.rigging import rigged
from tests.web.browsing import Browser, visiting

OWN_ROW = "[data-game=blackjack] tr[aria-current] td"


def scores(page, game):
    sides = ("player", "dealer", "draw")
    return [int(*page.says(f"[data-game={game}] [data-score={side}]")) for side in sides]


def test_each_games_score_is_there_after_a_restart(open_app):
    # No tally may live only in memory.
    browser = visiting(open_app(f"{WIN} {WIN} {PUSH} {LOSE}", "6 6 6"), "/highscore")
    assert scores(browser.page, "blackjack") == [0, 0, 0]
    browser.open("/blackjack")
    browser.play(*("deal", "stand") * 4)
    browser.open("/dice21")
    browser.press("stay")
    page = Browser(open_app(), browser.cookie).open("/highscore")
    assert (scores(page, "blackjack"), scores(page, "dice21")) == ([2, 1, 1], [0, 1, 0])
    assert page.says(OWN_ROW) == ["1", "2", "1", "1", "50%", "2", "+10", "0"]


def test_the_own_row_is_marked_once_on_every_page(open_app, open_house):
    # Most players are not among the first twenty.
    house = open_house(rigged(blackjack=WIN))
    for _ in range(PAGE_SIZE + 1):
        Guest(house).play("deal", "stand")
    browser = visiting(open_app(LOSE), "/blackjack")
    browser.play("deal", "stand")
    for page, rows in ((browser.open("/highscore"), PAGE_SIZE + 1), (browser.follow("Next"), 2)):
        assert len(page.says("[data-game=blackjack] tbody tr")) == rows
        assert page.says(f"{OWN_ROW}:first-child") == [str(PAGE_SIZE + 2)]
