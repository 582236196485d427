"""Who leads a match. A standing holds only what everybody may know."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.casino.player import Player
from blackjack.storage.entries import Entry
from blackjack.storage.matches import Match


class Result(NamedTuple):
    cost: float  # In bets.
    seconds: float
    decisions: int
    misses: int


class Standing(NamedTuple):
    rank: int
    player: Player
    rounds: int
    net: int
    result: Result | None  # Once the entry is finished.


def ranked(match: Match, entrants: Iterable[tuple[Player, Entry]]) -> list[Standing]:
    """Best first. Those who cannot be told apart share a rank."""
    unranked = [
        Standing(0, player, entry.rounds, entry.net, _result(match, entry))
        for player, entry in entrants
    ]
    unranked.sort(key=lambda each: (_merit(each), each.player.name, each.player.id))
    ranks: dict[tuple[float, ...], int] = {}
    return [
        each._replace(rank=ranks.setdefault(_merit(each), place))
        for place, each in enumerate(unranked, 1)
    ]


def _result(match: Match, entry: Entry) -> Result | None:
    finished = entry.rounds == match.rounds
    return Result(entry.cost, entry.seconds, entry.decisions, entry.misses) if finished else None


def _merit(standing: Standing) -> tuple[float, ...]:
    result = standing.result
    return (-standing.rounds, result.cost, result.seconds) if result else (-standing.rounds,)
