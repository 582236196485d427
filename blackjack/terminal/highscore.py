"""The highscore: for each game, people against the dealer, and the top of the ranking."""

from collections.abc import Mapping

from blackjack.casino.chips import format_chips
from blackjack.casino.game import Game
from blackjack.house.highscore import Ranking
from blackjack.storage.scores import Ranked
from blackjack.terminal.screen import Screen

_HEADERS = ["#", "Player", "Wins", "Losses", "Draws", "Win rate", "Best streak"]


def show_highscore(rankings: Mapping[Game, Ranking]) -> None:
    screen = Screen()
    for game, ranking in rankings.items():
        screen.heading(game.title)
        totals = "Players {player:,}, dealer {dealer:,}, draws {draw:,}."
        screen.say(totals.format_map(ranking.total), "")
        if ranking.rows:
            headers = [*_HEADERS, "Net", "Rebuys"] if game.staked else _HEADERS
            screen.figures(headers, [_row(game, row) for row in ranking.rows], name="Player")
            screen.line()


def _row(game: Game, ranked: Ranked) -> list[str]:
    score = ranked.score
    row = [
        str(ranked.rank),
        ranked.player.name,
        *(f"{count:,}" for count in (score.wins, score.losses, score.draws)),
        f"{score.wins / score.rounds:.0%}",
        f"{score.best_streak:,}",
    ]
    return [*row, format_chips(score.net, signed=True), f"{score.rebuys:,}"] if game.staked else row
