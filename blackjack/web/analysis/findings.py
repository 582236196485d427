"""A position's figures, made ready to be laid out."""

from typing import NamedTuple

from blackjack.casino.game import Game
from blackjack.casino.odds import Outlook
from blackjack.casino.words import percent
from blackjack.web.analysis.addresses import position_url
from blackjack.web.parts.bars import worths

_LIMIT = 21


class NextDraw(NamedTuple):
    draw: str
    chance: str
    total: int
    busts: bool
    url: str | None  # None if nothing is left to decide.


class Findings(NamedTuple):
    values: dict[str, float]  # What each move is worth, the best first.
    best: str
    figure: str  # Of the best.
    reason: str
    busts: str
    steps: list[NextDraw]
    endings: dict[str, float]


def findings_of(game: Game, outlook: Outlook) -> Findings:
    values = dict(sorted(outlook.advice.values.items(), key=lambda move: -move[1]))
    best = next(iter(values))
    return Findings(
        values=values,
        best=best,
        figure=worths(values, decimals=3)[best].figure,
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
        endings={game.words.ending(each): chance for each, chance in outlook.dealer.items()},
    )
