"""Guards a shared table's pages: the invitation, the seats, the host's part and the poll."""

from functools import partial

import pytest

from blackjack.house.clocks import IDLE_SECONDS, TURN_SECONDS
from tests.house.playing import at_once, stored
from tests.web.browsing import Browser, visiting
from tests.web.calling import Caller


def open_table(app, game="blackjack"):
    host = visiting(app, f"/{game}")
    host.follow("Play with friends")
    return host, host.press("Open the table").soup.select_one("input[readonly]")["value"]


def seated(app, link):
    friend = visiting(app, link)
    friend.press("Take a seat")
    return friend


@pytest.fixture
def app(open_app):
    return open_app("T " * 100, "6 " * 100)


@pytest.mark.parametrize(
    ("game", "opener", "stop"),
    [
        ("blackjack", "deal", "stand"),
        pytest.param("dice21", "again", "stay", marks=pytest.mark.slow),
    ],
)
def test_people_a_house_bot_and_a_machine_see_one_result(app, game, opener, stop):
    # Each gets a view of its own, through a different door.
    host, link = open_table(app, game)
    friend, robot, watcher = seated(app, link), Caller(app), visiting(app, link)
    host.reload()
    host.press("Add a bot", bot="dealer")
    robot.join(link)
    for action in (opener, stop):
        for browser in (host, friend):
            browser.reload()
            browser.press(action)
        robot.look()
        table = robot.move(action, bet=10)
    pages = [browser.reload() for browser in (host, friend, watcher)]
    assert [page.totals("dealer") for page in pages] == [[table["view"]["dealer"]["total"]]] * 3
    assert [page.result for page in pages] == [table["result"], table["result"], None]
    assert [seat["kind"] for seat in table["seats"]] == ["person", "person", "bot", "machine"]


@pytest.mark.slow
def test_seven_bets_sent_at_once_all_count(app):
    # Each page was loaded before the later seats were taken, too.
    host, link = open_table(app)
    everybody = [host, *(seated(app, link) for _ in range(6))]
    at_once(*(partial(each.press, "deal", bet=str(n)) for n, each in enumerate(everybody, 1)))
    assert [each.reload().chips for each in everybody] == [1000 - n for n in range(1, 8)]
    assert len(host.page.totals("other")) == 6


def test_the_title_says_whose_turn_it_is_and_the_clock_passes_it_on(app, clock):
    # A player who waits has switched to another tab.
    host, link = open_table(app)
    host.open("/me")
    host.press("Save", name="Åsa")
    friend = seated(app, link)
    host.open(link)
    host.press("deal")
    page = friend.press("deal")
    assert (page.says("title")[0].split(" · ")[0], page.legal) == ("Åsa’s turn", set())
    assert float(*page.data("seconds")) == TURN_SECONDS
    clock.now += TURN_SECONDS
    assert friend.reload().says("title")[0].startswith("Your turn")
    assert "Time ran out" in host.reload().says("#message")[0]


def test_a_watcher_cannot_move_nor_a_guest_do_the_hosts_part(app, house):
    # They are not shown these forms, but could copy them.
    host, link = open_table(app)
    friend, watcher = seated(app, link), visiting(app, link)
    host.reload()
    deal, hosts = host.page.form("deal"), [host.page.form("Add a bot"), host.page.form("Remove")]
    hosts.append(host.follow("Change the table").form("Play by these rules"))
    before = stored(house)
    attempts = [(watcher, deal, "You are watching"), *((friend, f, "Only the host") for f in hosts)]
    for browser, form, reason in attempts:
        token = browser.open(link).soup.find("input", {"name": "csrf_token"})["value"]
        assert (
            reason in browser.send(form._replace(fields=form.fields | {"csrf_token": token})).text
        )
    assert stored(house) == before


def test_a_seat_is_left_freed_and_found_again(app):
    # Whoever strays to another page needs a way back, and only for as long as they sit there.
    host, link = open_table(app)
    friend = seated(app, link)
    assert friend.open("/").link("Back to friends") == link
    host.reload()
    host.press("Remove")
    assert friend.open(link).data("chips") == []
    assert "Back to friends" not in friend.open("/").text
    host.press("Leave my seat")
    assert seated(app, link).press("Add a bot").data("seat") == ["1"]


def test_a_host_who_deletes_their_player_gives_up_the_seat(app):
    # Or a "Former player" would hold it for ever, and stay the host.
    host, link = open_table(app)
    friend = seated(app, link)
    host.open("/me/delete")
    host.press("Yes, delete")
    assert friend.reload().data("seat") == []
    assert friend.press("Add a bot").data("seat") == ["0"]


def test_a_poll_is_empty_until_something_changes(app):
    # Every open tab asks about once a second.
    host, link = open_table(app)
    poll = f"{link}/poll?version={host.page.data('version')[0]}"
    assert (host.open(poll).status, host.page.html) == (204, "")
    seated(app, link)
    assert host.open(poll).data("seat") == ["1"]


def test_an_idle_table_says_that_it_has_closed(app, clock):
    # The tab that was left open still has its buttons.
    host, _ = open_table(app)
    clock.now += IDLE_SECONDS
    page = host.press("deal")
    assert ("has closed" in page.text, page.legal) == (True, set())
    assert Browser(app).open("/tables/" + "0" * 24).status == 404


def test_the_way_back_is_on_every_page_of_every_browser(app):
    # Kept in the cookie, it would be lost with a recovery link.
    _, link = open_table(app)
    friend, phone = seated(app, link), Browser(app)
    friend.open("/me")
    phone.open(friend.press("Make a new").soup.select_one("input[readonly]")["value"])
    phone.press("Continue")
    for url in ("/", "/blackjack", "/me", "/highscore", "/practice", "/rules", "/nowhere"):
        assert phone.open(url).soup.select(f"main a[href$='{link[-24:]}']"), url


@pytest.mark.parametrize(
    ("button", "told"), [("Leave my seat", "You have left"), ("Remove", "The host has removed")]
)
def test_whoever_goes_on_their_turn_is_told_why_and_how_the_hand_ended(app, button, told):
    # It must not say that time ran out.
    host, link = open_table(app)
    friend = seated(app, link)
    host.reload()
    for browser, action in ((host, "deal"), (friend, "deal"), (host, "stand")):
        browser.reload()
        browser.press(action)
    (host if button == "Remove" else friend).press(button)
    page = friend.reload()
    assert (page.result, told in page.text, "Time ran" in page.text) == ("draw", True, False)
    assert page.totals("player") == [20]


def test_a_stale_page_does_not_remove_whoever_has_the_seat_now(app):
    # The form names a player.
    host, link = open_table(app)
    friend = seated(app, link)
    remove = host.reload().form("Remove")
    friend.press("Leave my seat")
    newcomer = seated(app, link)
    assert "already left" in host.send(remove).text
    assert newcomer.reload().legal == {"deal"}


def test_new_rules_are_confirmed_wait_for_the_round_and_are_the_hosts_alone(app):
    # Chosen in mid-round, they must be neither refused nor lost.
    host, link = open_table(app)
    host.open(f"{link}/rules?decks=2")
    assert "now plays by" in host.press("Play by these rules").text
    host.press("deal")
    host.open(f"{link}/rules?decks=8")
    assert "rules wait" in host.press("Play by these rules").says("#notice")[0]
    assert "8 decks" in host.press("stand").says(".print")[0]
    page = seated(app, link).open(f"{link}/rules")
    assert ("Only the host" in page.text, page.soup.select("[name=decks]")) == (True, [])


def test_without_a_script_a_table_that_waits_for_you_reloads_when_time_is_up(app, clock):
    # Sooner would wipe the bet that is being typed.
    host, link = open_table(app)
    seated(app, link).press("deal")
    clock.now += 10
    page = host.reload()
    assert page.says("[role=timer]") == ["20 to bet"]
    assert page.soup.select_one("noscript meta")["content"].startswith("21;")


def test_links_offer_other_addresses_or_warn_that_there_are_none(app):
    # A link that works only here fails in silence at the friend's end.
    host, link = open_table(app)
    for urls, words in (([], "this computer only"), (["http://a", "http://b"], "another address")):
        app.config["NETWORK_URLS"] = urls
        assert words in host.open(link).text
        host.open("/me")
        assert words in host.press("Make a new").text
    assert host.page.soup.select_one("details input")["value"].startswith("http://b/recover/")


@pytest.mark.parametrize("headers", [{}, {"X-In-Place": "retry"}], ids=["slow", "offline"])
def test_a_bet_that_comes_too_late_is_offered_for_the_next_round(app, clock, headers):
    # Without JavaScript nothing else remembers it, and a retry cannot tell that it never arrived.
    host, link = open_table(app)
    friend = seated(app, link)
    late = friend.page.form("deal", bet="77")
    host.reload()
    host.press("deal")
    clock.now += TURN_SECONDS + 1
    friend.send(late, headers=headers)
    host.reload()
    host.press("stand")
    assert friend.reload().form("deal").fields["bet"] == "77"

    friend.press("deal", bet="20")
    assert "late_bet" not in friend.session


def test_only_somebody_who_will_be_dealt_in_is_promised_the_next_round(app, clock):
    host, link = open_table(app)
    friend = seated(app, link)
    promise = "You play from the next round."
    for told in ("Time ran out, so this round began without you.", "You are sitting out"):
        host.reload()
        host.press("deal")
        clock.now += TURN_SECONDS
        assert told in friend.reload().text
        assert promise not in friend.page.text
        host.reload()
        host.press("stand")
    host.press("deal")
    assert promise in friend.press("Deal me in").text
