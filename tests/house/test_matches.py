"""Matches: the same deals for all, a fair ranking, and nothing shown before its time."""

import hashlib
import io
import json

import pytest

from blackjack.casino.errors import BadInput, IllegalMove, NotFound, Refusal, TableFull
from blackjack.casino.seed import Seed
from blackjack.games.blackjack import BLACKJACK
from blackjack.house.errors import NotHost, TableClosed
from blackjack.house.matches import terms
from blackjack.house.matches.errors import TooManyMatches
from blackjack.house.players import visitor
from blackjack.records.verify import Wrong, verify
from tests.house.matching import SECRET, Entrant, by_the_book, make, reckless, timid
from tests.house.playing import Guest, at_once, stored

WEEK = terms.OPEN_DAYS * 24 * 60 * 60


def verified(lines):
    return verify(io.BytesIO("\n".join(map(json.dumps, lines)).encode()))


@pytest.mark.parametrize("game", ["blackjack", "dice21"])
def test_every_round_comes_from_its_own_seed_whatever_was_done_before(house, game):
    # That is what makes costs comparable, and others recompute it from the docs.
    match = make(house, 4, game)
    for style in (timid, reckless):
        entrant = Entrant(house, match).decide(style, 0)
        entrant.do("move", entrant.scene.legal[0], entrant.scene.turn, 1, "my phrase")
        for number, line in enumerate(entrant.decide(style).history, 1):
            secret = hashlib.sha256(f"{SECRET}\n{number}".encode()).hexdigest()
            chance, draws = match.game.chance(match.rules, Seed(secret)), line["draws"].split()
            assert draws == [chance.draw() for _ in draws]
            assert line.get("bet", 10) == 10
        assert number == 4


def test_standings_go_by_cost_then_time_and_the_unfinished_by_rounds(house, clock):
    # Neither luck nor a hidden cost may decide a place.
    match = make(house)

    def slowly(scene):
        clock.now += 2
        return by_the_book(scene)

    Entrant(house, match, "one round").decide(by_the_book, 1)
    Entrant(house, match, "two rounds").decide(reckless, 2)
    Entrant(house, match, "wild", machine=True).decide(reckless)
    slow = Entrant(house, match, "slow").decide(slowly, 1)
    clock.now += 500  # Between rounds there is nothing to think about.
    slow.decide(slowly)
    Entrant(house, match, "quick").decide(by_the_book)
    standings = house.matches.standings(match)
    names = ["quick", "slow", "wild", "two rounds", "one round"]
    assert [each.player.name for each in standings] == names
    assert [each.result and each.result.cost > 0 for each in standings] == [0, 0, 1, None, None]
    assert slow.standing.result.seconds == 2 * slow.standing.result.decisions
    assert len(house.matches.standings(match, machines=False)) == 4


def test_equals_share_a_rank_and_a_short_list_still_has_the_viewer(house):
    # A daily's page reads only its top, and a hidden cost must not order the unfinished.
    match = make(house)
    for name in ("b", "a"):
        Entrant(house, match, name, machine=name == "b").decide(by_the_book)
    Entrant(house, match, "c").decide(reckless, 2)
    last = Entrant(house, match, "d").decide(by_the_book, 2).player

    def places(**which):
        return [(each.rank, each.player.name) for each in house.matches.standings(match, **which)]

    assert places() == [(1, "a"), (1, "b"), (3, "c"), (3, "d")]
    assert places(top=1, also=last) == [(1, "a"), (3, "d")]
    assert places(top=2, machines=False) == [(1, "a"), (2, "c")]
    assert house.matches.turnout(match) == (4, 2, 1)


def test_a_crowd_is_counted_by_a_sample(house, monkeypatch):
    # Or each result of a full daily would read 100,000 rounds.
    monkeypatch.setattr("blackjack.storage.entries.SAMPLE", 2)
    match = make(house, 1)
    mine, *_others = (Entrant(house, match).decide(timid) for _ in range(4))
    (compared,) = house.matches.comparison(match, mine.player)
    assert compared.decisions[0].others.total() == 2


def test_an_entry_resumes_after_a_restart_and_the_outage_is_not_thinking(house, open_house, clock):
    # A host's upgrade must not cost anybody a tie.
    entrant = Entrant(house, make(house, 1))
    before = entrant.play("deal")
    clock.now += 3600
    entrant.house = open_house()
    clock.now += 3
    assert before.view.legal
    assert entrant.scene.view == before.view
    assert entrant.decide(timid).standing.result.seconds == 3


def test_the_charts_move_is_free_where_the_exact_cards_say_otherwise(house, monkeypatch):
    # Or somebody who knows the chart by heart could not reach 0. It is T 2 against a 4.
    monkeypatch.setattr("tests.house.matching.SECRET", f"{182:064x}")
    entrant = Entrant(house, make(house, rounds=1)).decide(by_the_book)
    (step,) = house.history.round(entrant.player, 1).own_steps()
    assert (step.action, step.mark.best, step.mark.excuse) == ("stand", "hit", "chart")
    assert (entrant.standing.result.cost, entrant.standing.result.misses) == (0, 0)


def test_the_stack_never_limits_a_move(house):
    # Somebody who has lost must have the same choices as the others.
    lines = Entrant(house, make(house, 12)).decide(reckless).history
    assert min(line["chips"] for line in lines) >= 85


def test_an_entrys_table_is_its_owners_alone_and_cannot_be_changed(house, clock):
    # A watcher would see the deals, and a bot or new rules would change them.
    entrant = Entrant(house, make(house))
    with pytest.raises(NotFound):
        Guest(house, code=entrant.code).do("look")
    before = stored(house)
    for command in (["leave"], ["sit"], ["shuffle"], ["add_bot", "basic", 1]):
        with pytest.raises(Refusal):
            entrant.do(*command)
    with pytest.raises(NotHost):
        entrant.do("change_rules", BLACKJACK.rules.changed({"decks": 1}))
    assert stored(house) == before
    clock.now += WEEK - 1
    assert entrant.decide(timid).scene.legal == ()
    with pytest.raises(IllegalMove):
        entrant.play("deal")


def test_entering_twice_at_once_makes_one_entry(house, open_house):
    # A double click must not buy a second try.
    match, ada = make(house), visitor()
    calls = [lambda h=h: h.matches.enter(match.code, ada) for h in (house, open_house())]
    assert len(set(at_once(*calls))) == len(house.matches.standings(match)) == 1


def test_rounds_stay_out_of_sight_until_the_entry_is_finished(house):
    # The history's replay and the review would be a coach for the rounds to come.
    match = make(house)
    entrant = Entrant(house, match).decide(reckless, 2)
    assert (entrant.history, entrant.scene.verdict, entrant.scene.coached) == ([], None, False)
    assert house.matches.comparison(match, entrant.player) == []
    entrant.decide(reckless)
    assert [line["proof"]["seed"] for line in entrant.history] == [None] * 3
    assert SECRET not in json.dumps(entrant.history)
    house.school.backlog.catch_up(entrant.player, match.game)
    rows = stored(house)
    assert rows["flashcards"]
    assert rows["tallies"] == rows["totals"] == []


def test_others_choices_are_those_of_finished_entries_until_the_match_closes(house):
    # An unfinished entry's rounds reach no page, and the misses would tell the deals.
    maker = visitor()
    match = make(house, maker=maker)
    mine = Entrant(house, match).decide(by_the_book)
    wild = [Entrant(house, match).decide(reckless, rounds) for rounds in (3, 3, 2)]

    def company():
        first = house.matches.comparison(house.matches.find(match.code), mine.player)[0]
        return first.decisions[0].others.total()

    assert (company(), house.matches.most_missed(match)) == (2, [])
    compared = house.matches.comparison(match, wild[0].player)
    assert sum(each.cost for each in compared) == pytest.approx(wild[0].standing.result.cost)
    house.matches.close(match.code, maker)
    worst = house.matches.most_missed(house.matches.find(match.code))[0]
    assert (company(), worst.misses, worst.choices.total()) == (3, 3, 4)


@pytest.mark.parametrize("by_maker", [True, False])
def test_closing_ends_play_files_what_was_played_and_reveals_the_seeds(house, clock, by_maker):
    # Whoever is cut short by the bell still has their rounds to learn from and to check.
    maker = visitor()
    match = make(house, maker=maker)
    done, late = Entrant(house, match).decide(timid), Entrant(house, match).decide(reckless, 2)
    with pytest.raises(NotHost):
        house.matches.close(match.code, done.player)
    if by_maker:
        house.matches.close(match.code, maker)
    else:
        clock.now += WEEK
    with pytest.raises(TableClosed):
        late.play("deal")
    with pytest.raises(TableClosed):
        Entrant(house, match)
    assert verified(done.history + late.history) == (5, 0)
    assert (house.matches.find(match.code).seed, late.standing.result) == (SECRET, None)


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (lambda line: line.pop("match"), "used before"),
        (lambda line: line.update(match="0" * 64), "used before"),
        (lambda line: line["proof"].update(match_seed="1" * 64), "match's commitment"),
        (lambda line: line["proof"].update(phrases=["mine"]), "no phrases"),
        (lambda line: line["rules"].update(soft17="hit"), "other rules"),
        (lambda line: line.update(table_round=2), "used before"),
    ],
)
def test_verify_lets_a_seed_return_only_for_the_same_round_of_one_match(house, clock, forge, cause):
    # The exception must not become a way to pass off a reused shoe.
    match = make(house, 1)
    entrants = [Entrant(house, match).decide(timid) for _ in range(2)]
    clock.now += WEEK
    first, second = (each.history[0] for each in entrants)
    forge(second)
    with pytest.raises(Wrong, match=cause):
        verified([first, second])
    with pytest.raises(Wrong, match="the match gives round 2"):
        verified([first | {"table_round": 2}])


def test_deleting_a_player_leaves_nothing_of_their_entry_and_the_match_goes_on(house):
    # The maker's going must not take the others' results along.
    ada = visitor()
    match = make(house, maker=ada)
    gone, other = Entrant(house, match, player=ada).decide(timid, 2), Entrant(house, match)
    house.players.delete(ada)
    rest = str({name: rows for name, rows in stored(house).items() if name != "players"})
    assert ada.id not in rest
    assert gone.code not in rest
    assert other.decide(timid).standing.rank == len(house.matches.standings(match)) == 1


def test_rounds_entrants_and_open_matches_are_limited(house, monkeypatch):
    # The docs state these.
    monkeypatch.setattr(terms, "MAX_ENTRANTS", 1)
    monkeypatch.setattr(terms, "MAX_OPEN", 1)
    ada = visitor()
    for rounds in (0, terms.MAX_ROUNDS + 1):
        with pytest.raises(BadInput, match="1 to 100"):
            make(house, rounds)
    match = make(house, maker=ada)
    with pytest.raises(TooManyMatches):
        make(house, maker=ada)
    first = Entrant(house, match)
    with pytest.raises(TableFull):
        Entrant(house, match)
    assert house.matches.enter(match.code, first.player) == first.code
    house.matches.close(match.code, ada)
    make(house, maker=ada)
    monkeypatch.setattr(terms, "MAX_OPEN_IN_ALL", 1)
    with pytest.raises(TooManyMatches, match="This server"):
        make(house)
    assert house.dailies.today()
