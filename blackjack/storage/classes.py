"""The rows of classes and of their members."""

from typing import NamedTuple

import sqlalchemy as sa

from blackjack.casino.game import Game
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.storage.database import Connection
from blackjack.storage.schema.classes import classes, members
from blackjack.storage.schema.matches import matches


class Class(NamedTuple):
    code: str
    name: str
    rules: BlackjackRules
    teacher: str
    closed: bool = False  # To newcomers.

    @property
    def game(self) -> Game:
        return BLACKJACK


class Member(NamedTuple):
    class_code: str
    player: str
    name: str
    active: int


def add(connection: Connection, new: Class) -> None:
    connection.execute(classes.insert(), new._asdict() | {"rules": new.rules.notation})


def find(connection: Connection, code: str) -> Class | None:
    return next(iter(_read(connection, classes.c.code == code)), None)


def of_player(connection: Connection, player_id: str) -> list[Class]:
    """Those that a player teaches or is a member of."""
    joined = sa.select(members.c.class_code).filter_by(player=player_id)
    return _read(connection, (classes.c.teacher == player_id) | classes.c.code.in_(joined))


def has(connection: Connection, code: str, player_id: str) -> bool:
    """Whether the player is its teacher or a member."""
    return any(each.code == code for each in of_player(connection, player_id))


def set_closed(connection: Connection, code: str, closed: bool) -> None:
    connection.execute(classes.update().filter_by(code=code).values(closed=closed))


def delete(connection: Connection, code: str) -> None:
    """Its matches keep its code: as anybody's, they would show those who had left."""
    connection.execute(matches.update().filter_by(class_code=code).values(maker=None))
    connection.execute(members.delete().filter_by(class_code=code))
    connection.execute(classes.delete().filter_by(code=code))


def forget(connection: Connection, player_id: str) -> None:
    """A deleted player leaves their classes, and takes those that they teach with them."""
    connection.execute(members.delete().filter_by(player=player_id))
    for taught in _read(connection, classes.c.teacher == player_id):
        delete(connection, taught.code)


def members_of(connection: Connection, code: str) -> list[Member]:
    """By name."""
    found = map(Member._make, connection.execute(members.select().filter_by(class_code=code)))
    return sorted(found, key=lambda member: (member.name.casefold(), member.player))


def all_members(connection: Connection) -> list[Member]:
    return list(map(Member._make, connection.execute(members.select())))


def add_member(connection: Connection, member: Member) -> None:
    connection.execute(members.insert(), member._asdict())


def rename_members(connection: Connection, name: str, **which: str) -> None:
    connection.execute(members.update().filter_by(**which).values(name=name))


def note_active(connection: Connection, player_id: str, at: int) -> None:
    connection.execute(members.update().filter_by(player=player_id).values(active=at))


def remove_member(connection: Connection, code: str, player_id: str) -> None:
    connection.execute(members.delete().filter_by(class_code=code, player=player_id))


def _read(connection: Connection, which: sa.ColumnElement[bool]) -> list[Class]:
    rows = connection.execute(classes.select().where(which).order_by("name", "code")).mappings()
    return [Class(**{**row, "rules": BlackjackRules.parsed(row["rules"])}) for row in rows]
