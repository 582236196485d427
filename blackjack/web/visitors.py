"""The session. It names the player and, for each game, the table; the rest is in the database."""

from contextlib import suppress
from typing import cast

from flask import Flask, current_app, g, request, session

from blackjack.casino.player import Player
from blackjack.house import House
from blackjack.house.codes import solo_code
from blackjack.house.names import has_default_name
from blackjack.house.players import visitor
from blackjack.language import speak
from blackjack.storage.database import Unavailable
from blackjack.storage.players import PlayerDeleted
from blackjack.web.hosting import cookies
from blackjack.web.hosting.guards import charge


def install(app: Flask, house: House) -> None:
    cookies.install(app, house.settings.secret_key or house.database.setting("session_key"))
    app.add_template_global(has_default_name)


def house() -> House:
    return cast(House, current_app.extensions["house"])


def player() -> Player:
    if "player" not in g:
        g.player = _recognise()
        _follow_language(g.player)
        _once_a_day(g.player)
    return cast(Player, g.player)


def become(someone: Player) -> Player:
    session.permanent = True
    session["player"] = someone.id
    session["tables"] = {game: solo_code(someone, game) for game in house().games}
    _follow_language(someone)
    return someone


def take_name() -> Player:
    """The player, under the name that parts/name.html has posted, if any. May raise BadInput."""
    if (name := request.form.get("name", "").strip()) and name != player().name:
        house().players.rename(player(), name)
        del g.player
    return player()


def solo_table(game: str) -> str:
    me = player()
    return str(session["tables"].get(game) or solo_code(me, game))


def _once_a_day(someone: Player) -> None:
    """Renew the cookie, and tell their classes."""
    if session.get("seen") != (today := house().days.of(house().clock()).isoformat()):
        with suppress(Unavailable):  # A full disk can still show pages.
            house().classes.note_active(someone)
            session["seen"] = today


def _follow_language(someone: Player) -> None:
    """They may have chosen it in another browser."""
    if someone.language and someone.language != session.get("language"):
        session["language"] = someone.language
        speak(someone.language)


def _recognise() -> Player:
    with suppress(PlayerDeleted):
        if "player" in session:
            return house().players.find(session["player"]) or _newcomer(session["player"])
    return become(_newcomer(None))


def _newcomer(player_id: str | None) -> Player:
    if request.method == "POST":
        charge("players")
    return visitor(player_id)._replace(language=session.get("language", ""))
