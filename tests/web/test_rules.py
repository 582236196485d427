"""Guards the choice of table rules, and the strategy chart that follows from them."""

from unittest.mock import Mock
from urllib.parse import parse_qsl

import pytest

from blackjack.analyst import Analyst, Pending
from blackjack.games import GAMES
from tests.house.playing import WIN
from tests.web.browsing import Browser, visiting

HOUSE_EDGE = "House edge 0.40%"


def chart(page, caption):
    """The cells of one grid, by row and column."""
    (grid,) = (each for each in page.soup("table") if caption in each.caption.text)
    head, *rows = ([cell.text for cell in row.select("th, td a")] for row in grid("tr"))
    return {row[0]: dict(zip(head[1:], row[1:], strict=True)) for row in rows}


def test_new_rules_are_printed_and_played_and_the_stack_stays(open_app):
    # A change of rules must not be a way to a fresh stack.
    browser = visiting(open_app("T A 6 9"), "/blackjack")
    old_form = browser.play("deal", "stand").form("deal")
    browser.follow("Change the table")
    page = browser.press("choose", insurance="True", surrender="True")
    assert ("Insurance pays 2 to 1" in page.text, page.chips) == (True, 990)
    assert browser.send(old_form).legal == {"deal"}  # That bet was made on other terms.
    assert browser.press("deal").legal == {"insure", "decline"}
    assert browser.play("decline", "surrender").chips == 985


def test_rules_chosen_in_mid_round_wait_for_the_next(open_app):
    # A new shoe would be a way out of a bad hand, but the choice must not be lost either.
    browser = visiting(open_app(f"{WIN} {WIN}"), "/blackjack")
    browser.press("deal")
    browser.follow("Change the table")
    page = browser.press("choose", payout="6:5")
    assert (page.totals("player"), "3 to 2" in page.says(".print")[0]) == ([20], True)
    assert "6 to 5" in browser.play("stand", "deal").says(".print")[0]


def test_a_preset_fills_in_the_form_of_a_new_table(app):
    # It must carry every rule, in a spelling that the form reads back.
    browser = visiting(app, "/tables")
    browser.press("Single deck")
    felt = browser.press("Open the table").html
    game = GAMES["blackjack"]
    assert all(phrase in felt for phrase in game.words.rules(game.presets["Single deck"]))


@pytest.mark.parametrize(
    ("address", "tab", "typed"),
    [
        ("/matches", "Single deck", {"rounds": "7"}),
        ("/matches", "Dice 21", {"rounds": "7"}),
        ("/count/ramp?ramp=x", "Single deck", {"at3": "5", "bankroll": "not yet"}),
        ("/analysis", "Single deck", {"hand": "A 7", "seen": "5 5"}),
    ],
)
def test_a_preset_or_a_games_tab_keeps_what_was_typed(app, address, tab, typed):
    page = visiting(app, address).press(tab, **typed)
    assert tab in page.says("button[aria-current]")
    assert typed.items() <= page.form(tab).fields.items()
    assert "csrf_token" not in page.url


def test_the_form_shows_the_edge_of_the_rules_chosen_before_they_apply(app):
    # 6 to 5 looks harmless until it has a figure. The script asks for the same one.
    browser = visiting(app, "/blackjack/rules")
    assert browser.page.says("output") == [HOUSE_EDGE]
    assert browser.press("Show the edge", payout="6:5").says("output") == ["House edge 1.76%"]
    assert browser.open("/blackjack/rules?payout=6:5").says("output") == ["House edge 1.76%"]
    assert browser.open("/blackjack/rules").says("output") == [HOUSE_EDGE]


def test_penetration_is_offered_in_decks_and_an_address_may_give_any(app):
    options = visiting(app, "/my-table?penetration=0.61").page.soup.select("[name=penetration] *")
    offered = {option["value"]: option.get_text() for option in options}
    assert offered["0.8333"] == "5 of 6 decks (83%)"
    assert offered["0.61"] == "3.66 of 6 decks (61%)"


def test_an_impossible_rule_is_named(app):
    # The choices of a form are no guard.
    page = visiting(app, "/blackjack/rules").press("choose", decks="9")
    assert (page.status, "The rule decks is one of" in page.text) == (400, True)


def test_the_chart_is_for_the_players_own_table_unless_other_rules_are_asked_for(app):
    # A chart for other rules than those on the felt would teach mistakes.
    browser = visiting(app, "/strategy")
    usual = chart(browser.page, "Hard")
    assert HOUSE_EDGE in browser.page.text
    browser.open("/blackjack/rules")
    browser.press("choose", surrender="True")
    own = chart(browser.open("/strategy"), "Hard")
    assert (usual["16"]["10"], own["16"]["10"][0], own["11"]["6"][0]) == ("H", "R", "D")
    assert chart(browser.press("Compute the chart", surrender="False"), "Hard") == usual


def number(text):
    return float(text.replace("−", "-"))


def test_the_dice_chart_gives_the_worth_of_both_choices(app):
    # The turn from rolling to staying is all there is to learn.
    page = Browser(app).open("/strategy?game=dice21")
    worth = chart(page, "Roll or stay")
    stays = [
        int(total) for total, row in worth.items() if number(row["Stay"]) > number(row["Roll"])
    ]
    assert (stays, "Player edge 16.58%" in page.text) == ([18, 19, 20, 21], True)


def test_every_preset_and_the_form_carry_every_rule(app):
    # A rule that is left out would be taken from the player's own table, unnoticed.
    game, browser = GAMES["blackjack"], visiting(app, "/tables")
    for name, rules in game.presets.items():
        query = dict(parse_qsl(browser.page.form(name).fields["switch"]))
        assert query.keys() - {"game"} == rules.options().keys()
        assert game.rules.changed({key: query[key] for key in rules.options()}) == rules
    assert browser.page.form("Open the table").fields.keys() >= game.rules.options().keys()


def test_a_chart_names_its_rules_and_frames_what_differs_from_the_house_chart(app):
    # On paper it has no form beside it, and a learner need only study the differences.
    browser = visiting(app, "/strategy")
    assert not browser.page.says("td.differs")
    page = browser.press("Compute the chart", surrender="True")
    assert page.says("td.differs a") == ["Rh"] * 4  # 15 against 10, and 16 against 9, 10 and ace.
    rules = GAMES["blackjack"].rules.changed({"surrender": True})
    assert page.says(".terms") == [" · ".join(GAMES["blackjack"].words.all_rules(rules))]
    assert "fresh shoe" in page.text


def test_a_pub_preset_comes_with_the_advice_to_read_the_sign(app):
    # Venues differ, and the preset is only the commonest of them.
    for address in ("/tables", "/strategy", "/analysis"):
        browser = visiting(app, address)
        assert "the sign on" not in browser.page.text
        assert "the sign on" in browser.press("Swedish pub").text


def test_a_chart_that_is_not_ready_says_so_and_asks_again_without_a_script(app, monkeypatch):
    # A form must not reload, though: that would undo what is being chosen.
    monkeypatch.setattr(Analyst, "ask", Mock(side_effect=Pending))
    for address, reloads in (("/strategy", True), ("/tables", False), ("/blackjack/rules", False)):
        page = Browser(app).open(address)
        assert (page.status, len(page.says("[data-computing]"))) == (200, 1)
        assert bool(page.says("noscript meta[http-equiv=refresh]")) == reloads
    assert visiting(app, "/tables").press("Open the table").legal == {"deal"}


def test_a_page_that_asks_again_is_charged_for_its_chart_once(open_app):
    # Or waiting for one chart would use up the limit on new ones.
    browser = visiting(open_app(limit_charts="1/hour"), "/strategy?penetration=0.611")
    assert [browser.reload().status for _ in range(3)] == [200] * 3


def test_a_range_of_totals_stays_on_one_line(app):
    assert Browser(app).open("/analysis?double=9-11").says("#terms .unbroken") == ["Double on 9–11"]


@pytest.mark.parametrize("path", ["/tables", "/matches", "/classes"])
def test_a_page_that_starts_something_folds_its_rules(app, path):
    page = Browser(app).open(path)
    assert page.says("details:not([open]) select[name=decks]")
