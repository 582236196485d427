"""Guards whole rounds of every game, played by plain forms."""

from jinja2 import ChoiceLoader, DictLoader

from blackjack.games import GAMES
from tests.house.playing import LOSE, WIN
from tests.toy import TOY
from tests.web.browsing import visiting

TOY_TEMPLATE = """
{% macro piece(side, face_down) %}{{ side }}{% endmacro %}
{% macro actions(rules, legal) %}{{ caller("toss") }}{{ caller("keep") }}{% endmacro %}
{% macro explanation() %}Toss for heads.{% endmacro %}
"""


def test_the_front_page_is_dice_21_ready_to_roll(open_app):
    # No sign-up and no first click stand between a visitor and the game.
    browser = visiting(open_app(dice="6 6 6 5 6 6"), "/")
    assert (browser.page.legal, browser.page.totals("player")) == ({"roll", "stay"}, [0])
    assert [browser.press("roll").totals("player") for _ in range(3)] == [[6], [12], [18]]
    page = browser.press("stay")
    assert (page.result, page.totals("dealer"), page.legal) == ("player", [17], {"again"})
    assert "Your 18 beats the dealer's 17." in page.text
    page = browser.press("again")
    assert (page.result, page.totals("player")) == (None, [0])
    assert page.says("#standing dd") == ["1", "0", "0"]


def test_a_split_with_a_double_is_staked_and_paid_hand_by_hand(open_app):
    # The chips shown are the free ones, so each stake must leave them as it is placed.
    browser = visiting(open_app("8 6 8 T 3 T T T"), "/blackjack")
    assert (browser.page.legal, browser.page.chips) == ({"deal"}, 1000)
    page = browser.press("deal", bet="25")
    assert (page.legal, page.totals("dealer")) == ({"hit", "stand", "double", "split"}, [6])
    assert [browser.press(action).chips for action in ("split", "double")] == [950, 925]
    page = browser.press("stand")
    assert (page.totals("player"), page.result, page.chips) == ([21, 18], "player", 1075)
    assert page.form("deal").fields["bet"] == "25"


def test_a_natural_on_5_pays_7_and_a_half(open_app):
    # Whole-chip arithmetic anywhere on the way would round it.
    page = visiting(open_app("A 9 K 9"), "/blackjack").press("deal", bet="5")
    assert (page.chips, page.result, page.legal) == (1007.5, "player", {"deal"})


def test_a_bet_works_as_people_type_it(open_app):
    # Spreadsheets and phones group digits with commas and with several kinds of space.
    browser = visiting(open_app(WIN), "/blackjack")
    for typed, bet in ((" 25 ", 25), ("1 000", 1000), ("1,000", 1000), ("1\u202f000", 1000)):
        before = browser.page.chips
        assert browser.press("deal", bet=typed).chips == before - bet
        browser.press("stand")


def test_a_bad_bet_gets_a_message_at_the_field_and_no_card(open_app):
    # What was typed stays there as text, to be put right.
    browser = visiting(open_app(WIN), "/blackjack")
    for typed in ("", "0", "-5", "12,5", "2.5", "abc", "1e9", "1_0", "9" * 400, "1001", '"><b>'):
        page = browser.press("deal", bet=typed)
        field = page.soup.find("input", {"name": "bet"})
        assert page.says(f"#{field['aria-describedby']}")[0], typed
        assert (page.status, field["value"]) == (422, typed)
        assert (page.totals("player"), page.chips) == ([], 1000)
    assert browser.press("deal", bet="1000").chips == 0


def test_a_broke_player_can_only_rebuy(open_app):
    # Otherwise the game would end there.
    browser = visiting(open_app(LOSE), "/blackjack")
    browser.press("deal", bet="1000")
    assert browser.press("stand").legal == {"rebuy"}
    assert (browser.press("rebuy").chips, browser.page.legal) == (1000, {"deal"})


def test_an_action_that_the_page_did_not_offer_is_refused_with_a_word(open_app):
    # A disabled button is no guard.
    browser = visiting(open_app("T T 6 9"), "/blackjack")
    form = browser.press("deal").form("hit")
    for action in ("split", "deal", "", "roll"):
        page = browser.send(form._replace(fields=form.fields | {"action": action, "bet": "10"}))
        assert "is not possible now" in page.text
        assert (page.totals("player"), page.chips) == ([16], 990)


def test_the_script_gets_the_same_table_without_the_page_around_it(open_app):
    # It swaps this in, so there must be no redirect to follow.
    browser = visiting(open_app(WIN), "/blackjack")
    part = browser.send(browser.page.form("deal"), headers={"X-In-Place": "first"})
    assert (part.response.history, part.soup.main) == ((), None)
    shown = "#rail, #felt, #move, #coach, #seats, #fairness"
    assert part.says(shown) == browser.open("/blackjack").says(shown)


def test_a_third_game_needs_only_a_template(open_app):
    # No route, and no page that lists games, may name one.
    app = open_app(games=GAMES | {"coin": TOY})
    loader = DictLoader({"games/coin.html": TOY_TEMPLATE})
    app.jinja_loader = ChoiceLoader([loader, app.jinja_loader])
    browser = visiting(app, "/coin")
    result = browser.play("toss", "keep").result
    assert browser.press("again").legal == {"toss", "keep"}
    assert browser.open("/highscore").says(f"[data-game=coin] [data-score={result}]") == ["1"]
    assert browser.open("/history").data("proof") == ["checked"]
    assert "Toss for heads." in browser.open("/rules").text
    for url in ("/history/1", "/history.csv", "/review", "/practice", "/strategy?game=coin"):
        assert browser.open(url).status == 200, url
    browser.open("/tables?game=coin")
    assert browser.press("Open the table").legal == {"toss", "keep"}
