"""Filling a database, and going through its books."""

import json
from collections import Counter, defaultdict

from blackjack.casino.chips import CHIP, STARTING_STACK
from blackjack.casino.view import winner
from blackjack.house.codes import solo_code
from blackjack.storage import forms, schema


def play(house, player, game, rounds):
    """Stand on whatever is dealt, at the player's own table."""
    code = solo_code(player, game)
    scene = house.tables.look(code, player)
    goal = scene.rounds + rounds
    while scene.rounds < goal:
        action = next(a for a in ("deal", "again", "stand", "stay") if a in scene.legal)
        scene = house.tables.move(code, player, action, scene.turn, 10 * CHIP)


def contents(database):
    """Every row of every table, but for what /healthz writes."""
    with database.write() as connection:  # A transaction, so that it is all of one moment.
        found = {
            table.name: sorted(connection.execute(table.select()), key=repr)
            for table in schema.metadata.sorted_tables
        }
    found["settings"] = [row for row in found["settings"] if row.name != "health_probe"]
    return found


def check_ladder_and_totals(rows):
    rungs = Counter((tally.game, tally.machine, tally.wins) for tally in rows["tallies"])
    assert {rung[:3]: rung.players for rung in rows["ladder"]} == rungs
    assert _sums(rows["totals"], "game", "machine") == _sums(rows["tallies"], "game", "machine")


def audit(database):
    """Check that chips, tallies and history agree, and return how many rounds there are."""
    rows = contents(database)
    check_ladder_and_totals(rows)
    results, nets, numbers = Counter(), Counter(), defaultdict(list)
    for row in rows["rounds"]:
        net = forms.read_ending(json.loads(row.ending), None, None, row.draws.split()).net(row.seat)
        results[row.player, row.game, _COLUMNS[winner(net)]] += 1
        nets[row.player, row.game] += net * (row.game == "blackjack")
        numbers[row.player].append(row.number)
    assert all(sorted(each) == list(range(1, len(each) + 1)) for each in numbers.values())
    assert _sums(rows["tallies"], "player", "game") == results

    seated, chips = Counter(), Counter()
    states = (json.loads(row.state) for row in rows["tables"])
    for state in (each for each in states if each["kind"] != "match"):  # Which has its own books.
        for seat in (s for s in [*state["seats"].values(), *state["vacated"]] if "player" in s):
            whose = seat["player"], state["game"]
            seated.update({(*whose, column): seat[column] for column in _COLUMNS.values()})
            chips[whose] += seat["chips"] - STARTING_STACK * (1 + seat["rebuys"])
    assert seated == results
    assert chips == nets
    assert all(t.net == nets[t.player, t.game] for t in rows["tallies"] if t.game == "blackjack")
    return len(rows["rounds"])


_COLUMNS = {"player": "wins", "dealer": "losses", "draw": "draws"}


def _sums(rows, *keys):
    sums = Counter()
    for row in (row._asdict() for row in rows):
        for column in _COLUMNS.values():
            sums[(*(row[key] for key in keys), column)] += row[column]
    return sums
