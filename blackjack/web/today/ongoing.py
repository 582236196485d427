"""The tables, matches and classes that a player is in the middle of, and the way back to them."""

from collections import Counter
from typing import NamedTuple

from babel.lists import format_list
from flask import g, request, session, url_for

from blackjack.casino.player import Player
from blackjack.house.players import visitor
from blackjack.house.scene import Scene
from blackjack.language import _, spoken
from blackjack.storage.classes import Class
from blackjack.storage.database import Unavailable
from blackjack.storage.matches import Match
from blackjack.web.visitors import house

_NAMES_SHOWN = 2


class Ongoing(NamedTuple):
    code: str
    url: str
    title: str
    back: str  # What its link says where there is no room for the title.
    waits: bool  # The player has a seat there, or rounds left to play.


def ongoing(me: Player) -> list[Ongoing]:
    return [*_in_play(me), *map(_class, house().classes.of_player(me))]


def _in_play(me: Player) -> list[Ongoing]:
    """Dailies aside, which have a tab. Where two titles are alike, their codes are added."""
    found = [_table(scene) for scene in house().tables.seated_at(me)]
    found += [_match(me, *each) for each in house().matches.open_to(me) if not each[0].day]
    titles = Counter(each.title for each in found)
    return [
        each._replace(title=f"{each.title} · {each.code[:4]}") if titles[each.title] > 1 else each
        for each in found
    ]


def way_back() -> list[Ongoing]:
    """All that waits for the player, but for what this page shows."""
    # A failed database is not asked again.
    if g.get("unavailable") or "player" not in session:
        return []
    here = g.get("code") or (request.view_args or {}).get("code")
    try:
        found = _in_play(g.get("player") or visitor(session["player"]))
    except Unavailable:
        return []  # The page may be one that needs no database.
    return [each for each in found if each.waits and each.code != here]


def _table(scene: Scene) -> Ongoing:
    seats = scene.places.values()
    others = [seat.name for seat in seats if seat is not scene.mine and seat.kind != "bot"]
    if others:
        if more := len(others[_NAMES_SHOWN:]):
            others[_NAMES_SHOWN:] = [_("%(count)s more", count=more)]
        names = format_list(others, locale=spoken())
        title = _("%(game)s with %(names)s", game=scene.game.title, names=names)
    else:
        title = _("%(game)s, waiting for friends", game=scene.game.title)
    url = url_for("shared.show", code=scene.code)
    return Ongoing(scene.code, url, title, _("Back to friends"), waits=True)


def _class(attended: Class) -> Ongoing:
    url, title = url_for("classes.show", code=attended.code), attended.name
    return Ongoing(attended.code, url, title, title, waits=False)


def _match(me: Player, match: Match, played: int | None) -> Ongoing:
    game, rounds = match.game.title, match.rounds
    if played is None and match.maker != me.id:
        title = _("Your class’s match %(n)s, in %(game)s", n=match.number, game=game)
    elif played is None:
        title = _("Your %(game)s match", game=game)
    else:
        title = _("%(game)s match, %(n)s of %(rounds)s played", game=game, n=played, rounds=rounds)
    url, waits = url_for("match.show", code=match.code), played is not None and played < rounds
    return Ongoing(match.code, url, title, _("Back to the match"), waits)
