"""Guards players' data across upgrades: what version 1.0 wrote must work in every later one.

If this fails, write a migration. The dump and the secrets below stay as they are.
"""

import io

import pytest
from bs4 import BeautifulSoup

from blackjack.records.verify import verify
from blackjack.web import create_app
from tests.house.matching import Entrant, by_the_book, daily
from tests.storage.books import audit

COOKIE = (
    ".eJyNjctqAzEMRf9F6wRk-TH2_EywZJm0mU6DZ7ooIf9etYVsk4XgcjlH9wanq46Puuq6w7yPLz2AbKOf9s-LrjBDUqJ"
    "WmaIUCoS-e1-aBuyKHlOaciDhwhkOcF3qtw5zeictUWSKmbxg4NqKi0zFccqRi7Gb_n0npHR0dKT4253r0GatZJySGmr"
    "LLjrXAmKIvhqzV150g_kGvFS5vNuZ8MjzC9PtTZScWf_huXK__wBak1Qi.a0nSAA.tW4XiEr-ux8fWWsALa6NYUS8YyM"
)
RECOVERY_LINK = "/recover/Eqjb38NM5QwpgXkkAkxQR-XOFADWfc-X"
ROBOT = {"Authorization": "Bearer tqg0PUESnrR6mhcFROkY2SjmPE_zDw7N"}
SHARED = "/tables/c8076e6852da1511d400453a"


@pytest.fixture
def upgraded(open_release):
    return open_release("1.0")


@pytest.fixture
def client(upgraded):
    """The browser of that day."""
    client = create_app(upgraded).test_client()
    client.set_cookie("baize", COOKIE)
    return client


def page(client, path):
    response = client.get(path)
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser")


def submit(client, path, **fields):
    hidden = {each["name"]: each["value"] for each in page(client, path).select("[type=hidden]")}
    assert client.post(path, data=hidden | fields).status_code == 303


def test_the_player_and_their_past_are_still_there(client, upgraded):
    # Each page reads another table, or another stored format.
    assert page(client, "/me").select_one("input[name=name]")["value"] == "Åsa 🎲"
    assert "Åsa 🎲" in page(client, RECOVERY_LINK).h1.text
    assert len(page(client, "/history").select("[data-proof]")) == 6
    for number in range(1, 7):
        assert page(client, f"/history/{number}").select("[data-hand=player]")
    highscore = page(client, "/highscore")
    assert [int(each.text) for each in highscore.select("[data-score]")] == [0, 0, 4, 1, 0, 2]
    assert "Tess" in highscore.text

    owner = upgraded.players.by_token(RECOVERY_LINK.removeprefix("/recover/"), machine=False)
    reviews = [
        upgraded.school.reviews.review(owner, game, None) for game in upgraded.games.values()
    ]
    assert [review.balances[-1][:2] for review in reviews] == [(3, -300), (3, -1000)]
    assert all(review.mistakes for review in reviews)
    assert upgraded.school.practice.question(owner).own


def test_a_player_from_before_the_dailies_is_ranked_by_skill(client, upgraded, monkeypatch):
    monkeypatch.setattr("blackjack.house.matches.daily.USUAL_ROUNDS", 3)
    monkeypatch.setattr("blackjack.storage.skills.FEWEST_DECISIONS", 1)
    assert not page(client, "/highscore/skill").select(".own")
    owner = upgraded.players.by_token(RECOVERY_LINK.removeprefix("/recover/"), machine=False)
    Entrant(upgraded, daily(upgraded), player=owner).decide(by_the_book)
    assert page(client, "/highscore/skill").select_one(".own td").text == "1"


def test_the_rounds_in_play_are_finished_and_verify(client, upgraded):
    # A round that no longer replayed would be voided, and so would quietly count for nothing.
    for path, total, action in (("/dice21", "3", "stay"), ("/blackjack", "20", "stand")):
        assert page(client, path).select_one("[data-hand=player]")["data-total"] == total
        submit(client, path, action=action)
        assert page(client, path).select("[data-result]")

    move = {"action": "stand", "turn": client.get(f"/api/v1{SHARED}", headers=ROBOT).json["turn"]}
    assert client.post(f"/api/v1{SHARED}/moves", json=move, headers=ROBOT).json["result"]
    assert page(client, SHARED).select("[data-result]")

    for path in ("/blackjack", SHARED):
        submit(client, f"{path}/rules", decks="4")  # New rules retire the shoe.
    report = verify(io.BytesIO(client.get("/history.jsonl").data))
    assert (report.checked, report.waiting) == (9, 0)
    assert audit(upgraded.database) == 11
