"""The API's matches. An entry's moves go to its table, like any others."""

from typing import Annotated, NotRequired, TypedDict

from flask import url_for

from blackjack.casino.chips import to_number
from blackjack.casino.player import Player
from blackjack.house.matches.terms import MAX_ROUNDS, USUAL_ROUNDS
from blackjack.house.players import visitor
from blackjack.storage import standings
from blackjack.web.api import answers
from blackjack.web.api.routing import route
from blackjack.web.api.shapes import NewTable, Table, doc
from blackjack.web.api.tables import charged_for
from blackjack.web.hosting.addresses import reachable_url
from blackjack.web.visitors import house


class NewMatch(NewTable):
    rounds: NotRequired[
        Annotated[int, doc(f"{USUAL_ROUNDS} if left out.", minimum=1, maximum=MAX_ROUNDS)]
    ]


class MatchLink(TypedDict):
    code: str
    url: Annotated[str, doc("The match's page, where people enter and the standings are shown.")]


class Standing(TypedDict):
    name: str
    machine: bool
    rounds: Annotated[int, doc("How many the entry has played.")]
    cost: Annotated[float | None, doc("Of its decisions, in bets. Null until it is finished.")]
    seconds: Annotated[float | None, doc("Of thinking. Null until it is finished.")]
    net: Annotated[float, doc("Chips won, or in Dice 21 wins less losses.")]


class Match(TypedDict):
    game: str
    rounds: int
    closed: bool
    commitment: Annotated[str, doc("SHA-256 of the match's seed.")]
    seed: Annotated[str | None, doc("Null until the match has closed.")]
    standings: Annotated[list[Standing], doc("Best first.")]


@route("POST", "/matches", "makeMatch", status=201, errors=(409, 429))
def make_match(caller: Player, body: NewMatch) -> MatchLink:
    """Make a match, without entering it."""
    game, rules = charged_for(body)
    code = house().matches.make(game, rules, body.get("rounds", USUAL_ROUNDS), caller).code
    return {"code": code, "url": reachable_url(url_for("match.show", code=code)).url}


@route("POST", "/matches/{code}/entries", "enterMatch", errors=(409,))
def enter_match(caller: Player, code: str) -> Table:
    """Get the caller's own table in a match. Asking again gives the same table."""
    return answers.table(house().tables.look(house().matches.enter(code, caller), caller))


@route("POST", "/matches/{code}/close", "closeMatch", errors=(403,))
def close_match(caller: Player, code: str) -> Match:
    """Close a match that the caller has made, which reveals its seed."""
    house().matches.close(code, caller)
    return see_match(code)


@route("GET", "/matches/{code}", "seeMatch", errors=(403,))
def see_match(code: str) -> Match:
    """See the standings, unless the match is a class's."""
    match = house().matches.shown_to(code, visitor())
    return {
        "game": match.game.name,
        "rounds": match.rounds,
        "closed": match.closed,
        "commitment": match.commitment,
        "seed": match.seed,
        "standings": [_standing(each) for each in house().matches.standings(match)],
    }


def _standing(standing: standings.Standing) -> Standing:
    result = standing.result
    return {
        "name": standing.player.name,
        "machine": standing.player.machine,
        "rounds": standing.rounds,
        "cost": result.cost if result else None,
        "seconds": round(result.seconds, 3) if result else None,
        "net": to_number(standing.net),
    }
