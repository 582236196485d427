"""Who is playing: visitors, terminal players and machines, and their own data."""

import hashlib
import secrets
import unicodedata
from contextlib import suppress

from blackjack.casino.errors import NotFound
from blackjack.casino.player import Player
from blackjack.games import Games
from blackjack.house.codes import shoe_test_code, solo_code, table_id
from blackjack.house.names import clean_name, default_name, has_default_name
from blackjack.house.store import TableStore
from blackjack.language import spoken
from blackjack.storage import classes, entries, history, matches, players, scores, skills, tables
from blackjack.storage.database import Database


def visitor(player_id: str | None = None) -> Player:
    """Somebody who has changed nothing yet, and so is stored nowhere."""
    player_id = player_id or secrets.token_hex(16)
    return Player(player_id, default_name(player_id, spoken()))


class Players:
    def __init__(self, database: Database, games: Games, store: TableStore) -> None:
        self._database = database
        self._games = games
        self._store = store

    def find(self, player_id: str) -> Player | None:
        with self._database.read() as connection:
            return players.find(connection, player_id)

    def named(self, part: str) -> list[tuple[Player, int]]:
        """By name, with their rounds: those whose name holds `part`, or their name in a class."""
        with self._database.read() as connection:
            everybody, members = players.with_rounds(connection), classes.all_members(connection)
        # Not in SQL, as SQLite knows the case of ASCII letters only.
        wanted = _folded(part)
        in_class = {member.player for member in members if wanted in _folded(member.name)}
        found = [
            (player, rounds)
            for player, rounds in everybody
            if wanted in _folded(player.name) or player.id in in_class
        ]
        return sorted(found, key=lambda each: (_folded(each[0].name), -each[1]))

    def at_terminal(self, name: str | None) -> Player:
        """The terminal player of that name, who is never a browser's player of the same name."""
        name = None if name is None else clean_name(name)
        login = (name or "").casefold()
        with self._database.write() as connection:
            player = players.find_by(connection, login=login)
            if not player:
                player = visitor()._replace(name=name) if name else visitor()
                players.update(connection, player, login=login)
        return player

    def register_machine(self, name: str) -> str:
        """Add a network player, and return its token."""
        return self.issue_token(visitor()._replace(name=clean_name(name), machine=True))

    def issue_token(self, player: Player) -> str:
        """A new secret that stands for the player, in place of any earlier one."""
        token = secrets.token_urlsafe(24)
        with self._database.write() as connection:
            players.update(connection, player, token=_hashed(token))
        return token

    def by_token(self, token: str, *, machine: bool) -> Player | None:
        with self._database.read() as connection:
            return players.find_by(connection, token=_hashed(token), machine=machine)

    def rename(self, player: Player, typed: str) -> None:
        name = clean_name(typed)
        with self._database.write() as connection:
            players.update(connection, player, name=name)
            tables.touch(connection, tables.seated_at(connection, player.id))

    def rename_everywhere(self, player: Player, typed: str) -> None:
        """For the host. A player's own renaming does not reach into their classes."""
        self.rename(player, typed)
        with self._database.write() as connection:
            classes.rename_members(connection, clean_name(typed), player=player.id)

    def choose_language(self, player: Player, language: str) -> None:
        with self._database.write() as connection:
            players.update(connection, player, language=language)
        if has_default_name(player):
            self.rename(player, default_name(player.id, language))

    def delete(self, player: Player) -> None:
        """Remove a player with their history, tables, seats, entries and part of the highscore."""
        own_tables = [solo_code(player, game) for game in self._games]
        with self._database.write() as connection:
            players.delete(connection, player)
            history.delete(connection, player.id, [table_id(code) for code in own_tables])
            tables.delete(connection, [*own_tables, shoe_test_code(player)])
            entries.delete(connection, player.id)
            skills.recount(connection, player.id)
            matches.disown(connection, player.id)
            classes.forget(connection, player.id)
            for game in self._games:
                scores.remove(connection, player, game)
            shared = tables.seated_at(connection, player.id)
            tables.touch(connection, shared)
        for code in shared:
            with suppress(NotFound):
                self._store.read(code, None)  # Which frees the seat, also if we crash before it.


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def _hashed(token: str) -> str:
    # A token is 192 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
