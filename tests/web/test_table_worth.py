"""Guards the answer to "is this table any good?"."""

from blackjack.analyst import Analyst, Pending
from blackjack.web.my_table.worth import gain
from tests.web.browsing import Browser, visiting

TRAP = "/my-table?decks=8&soft17=hit&payout=6:5&insurance=true"


def test_each_rule_is_priced_against_the_house_rules_for_the_charge_of_one_chart(open_app):
    page = Browser(open_app(limit_charts="1/hour")).open(TRAP)
    assert "A poor table" in page.text
    assert page.says("#rule-by-rule li") == [
        "Blackjack pays: 6 to 5 −1.36%",
        "Dealer on soft 17: Hits −0.21%",
        "Decks: 8 −0.03%",
    ]


def test_an_hour_is_at_the_last_bet_unless_another_is_chosen(open_app):
    # 70 rounds at an edge of 0.403%.
    browser = visiting(open_app("T T T T"), "/blackjack")
    browser.press("deal", bet="37")
    assert browser.open("/my-table").says("#hour") == ["An hour costs 10.4 chips"]
    assert browser.press("Work it out", stake="100").says("#hour") == ["An hour costs 28.2 chips"]


def test_a_sign_can_be_tried_without_becoming_the_players_table(app):
    browser = visiting(app, "/my-table")
    assert browser.follow("Try it").says("#rule-by-rule li") == ["Blackjack pays: 6 to 5 −1.36%"]
    assert "A good table" in browser.open("/my-table").text


def test_the_hour_does_not_wait_for_the_prices_of_the_rules(app, monkeypatch):
    def busy(analyst, function, *arguments, ask=Analyst.ask, **options):
        if function is gain:
            raise Pending
        return ask(analyst, function, *arguments, **options)

    monkeypatch.setattr(Analyst, "ask", busy)
    page = Browser(app).open("/my-table?payout=6:5")
    assert len(page.says("#hour")) == len(page.says("#rule-by-rule [data-computing]")) == 1
