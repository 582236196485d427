"""The highscore. It is kept up with every round, so that no page has to scan history."""

from typing import NamedTuple

import sqlalchemy as sa

from blackjack.casino.player import Player
from blackjack.storage.database import Connection
from blackjack.storage.schema.play import ladder, players, tallies, totals


class Score(NamedTuple):
    """One player's score in one game."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    best_streak: int = 0
    net: int = 0
    rebuys: int = 0

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws

    def after(self, net: int) -> "Score":
        streak = self.streak + 1 if net > 0 else 0
        return Score(
            self.wins + (net > 0),
            self.losses + (net < 0),
            self.draws + (net == 0),
            streak,
            max(streak, self.best_streak),
            self.net + net,
            self.rebuys,
        )


class Board(NamedTuple):
    """People and machines are ranked apart."""

    game: str
    machine: bool


class Ranked(NamedTuple):
    rank: int  # Equal wins share a rank.
    player: Player
    score: Score


def _where(table: sa.Table, *keys: str) -> sa.ColumnElement[bool]:
    # An UPDATE keeps the columns' own names for its new values.
    return sa.and_(*(table.c[key] == sa.bindparam(f"the_{key}") for key in keys))


_COUNTS = ("wins", "losses", "draws")
_SCORE = [tallies.c[name] for name in Score._fields]
_READ_SCORE = sa.select(*_SCORE).where(_where(tallies, "player", "game"))
_WRITE_SCORE = tallies.update().where(_where(tallies, "player", "game"))
_ADD_TO_TOTALS = (
    totals.update()
    .where(_where(totals, "game", "machine"))
    .values({name: totals.c[name] + sa.bindparam(f"more_{name}") for name in _COUNTS})
)
_RUNG = _where(ladder, "game", "machine", "wins")
_ADD_TO_RUNG = ladder.update().where(_RUNG).values(players=ladder.c.players + sa.bindparam("more"))
_DROP_LONE_RUNG = ladder.delete().where(_RUNG, ladder.c.players == 1)
_NEW_RUNG = ladder.insert()


def score(connection: Connection, player_id: str, game: str) -> Score:
    row = connection.execute(_READ_SCORE, {"the_player": player_id, "the_game": game}).first()
    return Score(*row or ())


def add_round(connection: Connection, player: Player, game: str, net: int) -> Score:
    old = score(connection, player.id, game)
    new = old.after(net)
    board = Board(game, player.machine)
    if old.rounds:
        which = {"the_player": player.id, "the_game": game}
        connection.execute(_WRITE_SCORE, which | new._asdict())
    else:
        connection.execute(
            tallies.insert(), {"player": player.id} | board._asdict() | new._asdict()
        )
    _recount(connection, board, old, new)
    return new


def add_rebuy(connection: Connection, player_id: str, game: str) -> None:
    update = tallies.update().filter_by(player=player_id, game=game)
    connection.execute(update.values(rebuys=tallies.c.rebuys + 1))


def remove(connection: Connection, player: Player, game: str) -> None:
    _recount(connection, Board(game, player.machine), score(connection, player.id, game), Score())
    connection.execute(tallies.delete().filter_by(player=player.id, game=game))


def _recount(connection: Connection, board: Board, old: Score, new: Score) -> None:
    """Carry a change of one score over to the totals and the ladder."""
    which = {"the_game": board.game, "the_machine": board.machine}
    change = {name: getattr(new, name) - getattr(old, name) for name in _COUNTS}
    more = {f"more_{name}": count for name, count in change.items()}
    if not connection.execute(_ADD_TO_TOTALS, which | more).rowcount:
        connection.execute(totals.insert(), board._asdict() | change)
    if old.rounds and new.rounds and old.wins == new.wins:
        return
    rung = which | {"the_wins": old.wins}
    if old.rounds and not connection.execute(_DROP_LONE_RUNG, rung).rowcount:
        connection.execute(_ADD_TO_RUNG, rung | {"more": -1})
    rung = which | {"the_wins": new.wins}
    if new.rounds and not connection.execute(_ADD_TO_RUNG, rung | {"more": 1}).rowcount:
        connection.execute(_NEW_RUNG, board._asdict() | {"wins": new.wins, "players": 1})


def total(connection: Connection, board: Board) -> dict[str, int]:
    query = sa.select(*(totals.c[name] for name in _COUNTS)).filter_by(**board._asdict())
    counts = connection.execute(query).first() or (0, 0, 0)
    return dict(zip(("player", "dealer", "draw"), counts, strict=True))


def players_above(connection: Connection, board: Board, wins: int = -1) -> int:
    query = sa.select(sa.func.sum(ladder.c.players)).filter_by(**board._asdict())
    return int(connection.scalar(query.where(ladder.c.wins > wins)) or 0)


def standing(connection: Connection, board: Board, player: Player) -> Ranked | None:
    """None until they have played."""
    own = score(connection, player.id, board.game)
    rank = players_above(connection, board, own.wins) + 1
    return Ranked(rank, player, own) if own.rounds else None


def ranking(connection: Connection, board: Board, skip: int, limit: int) -> list[Ranked]:
    name = sa.select(players.c.name).where(players.c.id == tallies.c.player).scalar_subquery()
    query = (
        sa.select(tallies.c.player, name, *_SCORE)
        .filter_by(**board._asdict())
        .order_by(tallies.c.wins.desc(), tallies.c.player.desc())
    )
    ranked: list[Ranked] = []
    for place, row in enumerate(connection.execute(query.offset(skip).limit(limit)), skip + 1):
        if not ranked:
            rank = players_above(connection, board, row.wins) + 1
        elif row.wins < ranked[-1].score.wins:
            rank = place
        ranked.append(Ranked(rank, Player(row[0], row[1], board.machine), Score(*row[2:])))
    return ranked
