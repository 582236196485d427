"""Writing down what happened at a table: history, the highscore and revealed seeds."""

from collections.abc import Sequence
from typing import assert_never

from blackjack.casino.events import Event, Rebought, RoundEnded, SeedRetired
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.steps import Step
from blackjack.coach.verdict import marked
from blackjack.house.codes import table_id
from blackjack.records.facts import PastRound
from blackjack.storage import history, players, scores
from blackjack.storage.database import Connection
from blackjack.storage.tables import StoredTable

Finished = dict[Player, int]
"""How many rounds of the game each player has finished, if they have just done so."""


def with_marks(game: Game, event: Event) -> Event:
    """Grade the moves that the house made for people. Their own were graded as they made them."""
    if not (isinstance(event, RoundEnded) and (odds := game.odds)):
        return event
    people = {seat for seat, player in event.players.items() if not player.machine}

    def graded(step: Step) -> Step:
        return marked(odds, step) if step.view.seat in people else step

    return event._replace(steps=[graded(step) for step in event.steps])


def without_the_deleted(connection: Connection, event: Event) -> Event:
    """Where several play, one may have deleted themselves in mid-round."""
    if not isinstance(event, RoundEnded):
        return event
    living = players.find_all(connection, [player.id for player in event.players.values()])
    return event._replace(
        players={n: each for n, each in event.players.items() if each.id in living}
    )


def enter(
    connection: Connection, stored: StoredTable, events: Sequence[Event], now: float
) -> Finished:
    finished: Finished = {}
    for event in events:
        match event:
            case RoundEnded():
                finished |= _enter_round(connection, stored, event, now)
            case SeedRetired(seed):
                history.reveal(connection, seed)
            case Rebought(player):
                scores.add_rebuy(connection, player.id, stored.table.game.name)
            case _:
                assert_never(event)
    return finished


def _enter_round(
    connection: Connection, stored: StoredTable, ended: RoundEnded, now: float
) -> Finished:
    game, finished = stored.table.game, {}
    for seat, player in ended.players.items():
        past = PastRound.of(game, ended, seat, table_id(stored.code), now)
        history.add(connection, player.id, past)
        finished[player] = scores.add_round(connection, player, game.name, past.net).rounds
    return finished
