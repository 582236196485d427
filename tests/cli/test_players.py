"""Guards `blackjack players`, beside a house that is open on the same database."""

import pytest

from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.house.players import visitor
from blackjack.storage import players
from tests.cli.test_commands import answer, complaint, run


@pytest.fixture(autouse=True)
def same_database(house, monkeypatch):
    monkeypatch.setenv("BLACKJACK_INSTANCE", str(house.settings.instance))
    monkeypatch.setenv("BLACKJACK_DATABASE_URL", house.settings.database_url or "")
    monkeypatch.delenv("FORCE_COLOR", raising=False)


def stored(house, name):
    player = visitor()._replace(name=name)
    with house.database.write() as connection:
        players.ensure(connection, player)
    return player


def owner(house, link):
    return house.players.by_token(link.removeprefix("/recover/"), machine=False)


def names(*arguments):
    return [player["name"] for player in answer("players", *arguments)["players"]]


def test_players_are_listed_by_name_and_found_as_people_type(house):
    asa, _, _ = [stored(house, name) for name in ("Åsa Berg", "bo", "Cy 100%")]
    assert names() == ["bo", "Cy 100%", "Åsa Berg"]
    found = answer("players", "find", " a\N{COMBINING RING ABOVE}SA  b")
    assert found == {"players": [{"id": asa.id, "name": "Åsa Berg"}]}
    assert names("find", "%") == ["Cy 100%"]
    assert run("players", "--json", "find", "Di").stdout == '{"players": []}\n'
    assert run("players", "find", "Di").stderr == "Nobody was found.\n"


def test_namesakes_are_told_apart_by_their_rounds(house):
    idle = stored(house, "Ada")
    run("play", "dice21", "--name", "Ada", typed="s\n")
    rows = [line.split() for line in run("players").stdout.splitlines()[2:]]
    assert rows == [[house.players.at_terminal("Ada").id, "1", "Ada"], [idle.id, "0", "Ada"]]


def test_a_name_stays_text_in_a_terminal(house):
    stored(house, "[red]:smile:\x1b[2J\N{RIGHT-TO-LEFT MARK}")
    assert r"[red]:smile:\x1b[2J\u200f" in run("players").stdout


def test_a_link_brings_back_the_player_under_their_new_name(house):
    player = stored(house, "Rude")
    assert run("players", "rename", f" {player.id.upper()} ", " Polite  Ada").exit_code == 0
    old, new = [run("players", "link", player.id).stdout.strip() for _ in range(2)]
    assert (owner(house, old), owner(house, new).name) == (None, "Polite Ada")


def test_a_rude_name_is_removed_from_the_players_classes_too(house):
    teacher, rude = stored(house, "Teacher"), stored(house, "Rude")
    code = house.classes.create("9B", BlackjackRules(), teacher).code
    for member in (rude, stored(house, "Bo")):
        house.classes.join(code, member)
    run("players", "rename", rude.id, "Ada")
    assert [each.name for each in house.classes.members(code, teacher)] == ["Ada", "Bo"]


def test_a_player_is_found_by_the_name_that_their_teacher_knows(house):
    code = house.classes.create("9B", BlackjackRules(), stored(house, "Teacher")).code
    house.classes.join(code, pupil := stored(house, "Rude"))
    house.players.rename(pupil, "Nice")
    assert names("find", "rude") == ["Nice"]


def test_a_deletion_takes_the_scores_and_the_link_along(house):
    run("play", "dice21", "--name", "Ada", typed="s\n")
    ada, _ = house.players.at_terminal("Ada"), stored(house, "Bo")
    link = run("players", "link", ada.id).stdout.strip()
    assert run("players", "delete", ada.id).exit_code == 0
    assert names() == ["Bo"]
    assert not any(answer("highscore")["dice21"].values())
    assert owner(house, link) is None
    assert "has been deleted" in complaint(run("players", "link", ada.id))


def test_a_mistake_is_named_and_changes_nobody(house):
    ada, token = stored(house, "Ada"), house.players.register_machine("Bot")
    bot = house.players.by_token(token, machine=True)
    for wrong in ("Ada", "", ada.id[:8], "\udcff\x1b"):
        assert "No player has the id" in complaint(run("players", "rename", wrong, "Bo"))
    assert "at most 30" in complaint(run("players", "rename", ada.id, "a" * 31))
    assert "is a bot" in complaint(run("players", "link", bot.id))
    assert house.players.by_token(token, machine=True) == bot
    assert names() == ["Ada", "Bot"]
