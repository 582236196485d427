"""Guards the highscore's running counts, which no page ever checks against the rounds."""

from collections import defaultdict
from itertools import groupby

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from blackjack.casino.player import Player
from blackjack.storage import players, schema, scores
from blackjack.storage.scores import Board, Score
from tests.storage.books import check_ladder_and_totals, contents

PLAYERS = [Player(f"id{number}", f"Name {number}", number > 4) for number in range(7)]
GAMES = ["dice21", "blackjack"]
REMOVED = None

events = st.tuples(
    st.sampled_from(PLAYERS),
    st.sampled_from(GAMES),
    st.sampled_from([100, 150, 10**14, 0, -100, -200, REMOVED]),
)


def recount(nets):
    runs = [len(list(run)) * won for won, run in groupby(net > 0 for net in nets)]
    wins, losses = sum(net > 0 for net in nets), sum(net < 0 for net in nets)
    return Score(wins, losses, nets.count(0), runs[-1], max(runs), sum(nets))


def store(connection, happened):
    """Start afresh, and return each player's net results on each board."""
    for table in (schema.play.tallies, schema.play.totals, schema.play.ladder):
        connection.execute(table.delete())
    boards = defaultdict(dict)
    for player, game, net in happened:
        players.ensure(connection, player)
        board = boards[Board(game, player.machine)]
        if net is REMOVED:
            scores.remove(connection, player, game)
            board.pop(player, None)
        else:
            scores.add_round(connection, player, game, net)
            board.setdefault(player, []).append(net)
    return boards


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(events, min_size=20, max_size=70), st.integers(1, 4))
def test_every_count_and_rank_equals_a_recount(house, happened, page_size):
    # A slip in the ladder would stay for good. Ties that span pages are the hard case.
    with house.database.write() as connection:
        for board, played in store(connection, happened).items():
            tallies = {player: recount(nets) for player, nets in played.items()}
            expected = [
                (1 + sum(other.wins > tally.wins for other in tallies.values()), player, tally)
                for player, tally in sorted(tallies.items(), reverse=True)
            ]
            pages = [
                scores.ranking(connection, board, skip, page_size)
                for skip in range(0, len(PLAYERS), page_size)
            ]
            assert [row for page in pages for row in page] == sorted(expected, key=lambda e: e[0])
            assert scores.players_above(connection, board) == len(tallies)
    check_ladder_and_totals(contents(house.database))
