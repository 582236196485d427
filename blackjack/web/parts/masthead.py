"""The way to every page: the games, and the sections whose pages are tabs."""

from typing import NamedTuple

from flask import g, request, url_for

from blackjack.language import _
from blackjack.web.visitors import house


class Way(NamedTuple):
    text: str
    url: str
    current: bool


class Section(NamedTuple):
    link: Way  # To its first page.
    tabs: tuple[Way, ...]


class Masthead(NamedTuple):
    games: tuple[Way, ...]
    sections: tuple[Section, ...]

    @property
    def open_section(self) -> Section | None:
        return next((each for each in self.sections if each.link.current and each.tabs), None)


def masthead() -> Masthead:
    games = [_link(game.title, "solo.show", game=name) for name, game in house().games.items()]
    games += [_link(_("Daily"), "daily.today"), _link(_("Puzzles"), "puzzles.ask")]
    strategy = _link(_("Strategy"), "strategy.show")
    learn = [
        _link(_("The path"), "learn.show"),
        _link(_("Practice"), "practice.ask"),
        strategy._replace(current=strategy.current or request.blueprint == "lab"),
        _link(_("Analysis"), "analysis.show"),
        _link(_("Counting"), "count.drills"),
    ]
    together = [
        _link(_("Join"), "join.by_code"),
        _link(_("Table for friends"), "new_table.choose", below=False),
        _link(_("Match"), "new_match.choose", below=False),
        _link(_("Class"), "classes.index"),
    ]
    own = [
        _link(_("Today"), "today.show"),
        _link(_("Review"), "review.review"),
        _link(_("History"), "history.index"),
        _link(_("Name and devices"), "account.show"),
    ]
    sections = [
        _section(_("Learn"), learn),
        _section(_("Together"), together),
        Section(_link(_("Highscore"), "pages.highscore"), ()),
        _section(g.player.name if "player" in g else _("You"), own),
    ]
    return Masthead(tuple(games), tuple(sections))


def _section(title: str, tabs: list[Way]) -> Section:
    return Section(Way(title, tabs[0].url, any(tab.current for tab in tabs)), tuple(tabs))


def _link(text: str, endpoint: str, game: str | None = None, *, below: bool = True) -> Way:
    """A link is current on its own page and on those below it, as History is on a replay."""
    url, path = url_for(endpoint, game=game), request.script_root + request.path
    here = path == url or (below and path.startswith(f"{url}/"))
    return Way(text, url, g.get("game") == game if game else here)
