"""Classes: who may join one, who may see it, and what only its teacher may do."""

from collections.abc import Callable

from blackjack.casino.errors import NotFound
from blackjack.casino.player import Player
from blackjack.games import Games
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.house.codes import handle, new_code
from blackjack.house.errors import NotAdmitted, NotHost, NotSeated
from blackjack.house.names import clean_name
from blackjack.language import _
from blackjack.storage import classes, entries, matches, players
from blackjack.storage.classes import Class, Member
from blackjack.storage.database import Connection, Database
from blackjack.storage.entries import Entry
from blackjack.storage.matches import Match

# docs/classes.md states the same figures.
MAX_MEMBERS = 150
MAX_CLASSES = 20  # For one player, taught and joined together.
MATCHES_LISTED = 50


class Classes:
    def __init__(self, database: Database, games: Games, clock: Callable[[], float]) -> None:
        self._database = database
        self._games = games
        self._clock = clock

    # For anybody

    def create(self, name: str, rules: BlackjackRules, teacher: Player) -> Class:
        new = Class(new_code(), clean_name(name), rules, teacher.id)
        with self._database.write() as connection:
            _check_room_for_another(connection, teacher)
            players.ensure(connection, teacher)
            classes.add(connection, new)
        return new

    def join(self, code: str, player: Player) -> None:
        with self._database.write() as connection:
            if classes.has(connection, code, player.id):
                return
            _check_open(connection, _find(connection, code))
            _check_room_for_another(connection, player)
            players.ensure(connection, player)
            classes.add_member(connection, Member(code, player.id, player.name, int(self._clock())))

    def invitation(self, code: str, player: Player) -> Class:
        """The class, if the player could join it now."""
        with self._database.read() as connection:
            found = _find(connection, code)
            _check_open(connection, found)
            _check_room_for_another(connection, player)
        return found

    def of_player(self, player: Player) -> list[Class]:
        with self._database.read() as connection:
            return classes.of_player(connection, player.id)

    def note_active(self, player: Player) -> None:
        if self.of_player(player):
            with self._database.write() as connection:
                classes.note_active(connection, player.id, int(self._clock()))

    # For its teacher and its members

    def attended(self, code: str, player: Player) -> Class:
        with self._database.read() as connection:
            found = _find(connection, code)
            if not classes.has(connection, code, player.id):
                raise NotSeated(_("You are not in this class. Ask its teacher for the code."))
        return found

    def matches(self, attended: Class) -> list[Match]:
        with self._database.read() as connection:
            return matches.of_class(connection, self._games, attended.code, MATCHES_LISTED)

    def results(self, match: Match) -> dict[str, Entry]:
        with self._database.read() as connection:
            return entries.by_player(connection, match.code)

    def leave(self, code: str, player: Player) -> None:
        with self._database.write() as connection:
            classes.remove_member(connection, code, player.id)

    # For its teacher alone

    def taught(self, code: str, teacher: Player) -> Class:
        found = self.attended(code, teacher)
        if found.teacher != teacher.id:
            raise NotHost(_("That is only for the class’s teacher."))
        return found

    def members(self, code: str, teacher: Player) -> list[Member]:
        self.taught(code, teacher)
        with self._database.read() as connection:
            return classes.members_of(connection, code)

    def member(self, code: str, teacher: Player, whose: str) -> Member:
        """`whose` is their handle."""
        for member in self.members(code, teacher):
            if handle(member.player) == whose:
                return member
        raise NotFound(_("That player is not in this class."))

    def rename(self, code: str, teacher: Player, whose: str, typed: str) -> None:
        member = self.member(code, teacher, whose)
        with self._database.write() as connection:
            classes.rename_members(
                connection, clean_name(typed), class_code=code, player=member.player
            )

    def remove(self, code: str, teacher: Player, whose: str) -> None:
        member = self.member(code, teacher, whose)
        with self._database.write() as connection:
            classes.remove_member(connection, code, member.player)

    def set_closed(self, code: str, teacher: Player, *, closed: bool) -> None:
        self.taught(code, teacher)
        with self._database.write() as connection:
            classes.set_closed(connection, code, closed)

    def delete(self, code: str, teacher: Player) -> None:
        self.taught(code, teacher)
        with self._database.write() as connection:
            classes.delete(connection, code)


def _find(connection: Connection, code: str) -> Class:
    if found := classes.find(connection, code):
        return found
    raise NotFound(_("There is no such class. Its teacher may have deleted it."))


def _check_open(connection: Connection, found: Class) -> None:
    if found.closed:
        raise NotAdmitted(_("This class is closed to newcomers. Its teacher can open it."))
    if len(classes.members_of(connection, found.code)) >= MAX_MEMBERS:
        raise NotAdmitted(_("This class is full: it has %(most)s members.", most=MAX_MEMBERS))


def _check_room_for_another(connection: Connection, player: Player) -> None:
    if len(classes.of_player(connection, player.id)) >= MAX_CLASSES:
        raise NotAdmitted(
            _("You have %(most)s classes. Leave or delete one first.", most=MAX_CLASSES)
        )
