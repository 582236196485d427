"""A position's figures, made ready to be laid out."""

from typing import NamedTuple

from blackjack.casino.game import Game
from blackjack.casino.odds import Outlook
from blackjack.casino.words import percent
from blackjack.language import figure
from blackjack.web.analysis.addresses import position_url

_LIMIT = 21


class MoveBar(NamedTuple):
    action: str
    ev: float
    figure: str
    left: float  # Where its bar begins, in per cent of a track that has zero in the middle.
    width: float


class NextDraw(NamedTuple):
    draw: str
    chance: str
    total: int
    busts: bool
    url: str | None  # None if nothing is left to decide.


class Ending(NamedTuple):
    name: str
    chance: str
    length: float  # Of its bar, where the likeliest ending's is 1.


class Findings(NamedTuple):
    moves: list[MoveBar]  # The best first.
    reason: str
    busts: str
    steps: list[NextDraw]
    endings: list[Ending]


def findings_of(game: Game, outlook: Outlook) -> Findings:
    values = outlook.advice.values
    reach = max(1, *map(abs, values.values()))
    likeliest = max(outlook.dealer.values())
    return Findings(
        moves=[
            _move(action, values[action], reach)
            for action in sorted(values, key=values.__getitem__, reverse=True)
        ],
        reason=game.words.reason(outlook.advice.reason),
        busts=percent(outlook.busts, 1),
        steps=[
            NextDraw(
                each.draw,
                percent(each.chance, 1),
                each.total,
                busts=each.total > _LIMIT,
                url=position_url(game, each.position) if each.position else None,
            )
            for each in outlook.onward
        ],
        endings=[
            Ending(game.words.ending(ending), percent(chance, 1), chance / likeliest)
            for ending, chance in outlook.dealer.items()
        ],
    )


def _move(action: str, ev: float, reach: float) -> MoveBar:
    width = round(50 * abs(ev) / reach, 1)
    shown = figure(ev, "+z.3f").replace("-", "−")
    return MoveBar(action, ev, shown, left=50 - width if ev < 0 else 50, width=width)
