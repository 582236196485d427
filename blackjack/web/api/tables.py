"""The API's players, tables and moves."""

from blackjack.casino.chips import parse_bet
from blackjack.casino.errors import BadBet
from blackjack.casino.game import Game
from blackjack.casino.player import Player
from blackjack.casino.rules import Rules
from blackjack.games import find_game
from blackjack.web.api import answers
from blackjack.web.api.routing import route
from blackjack.web.api.shapes import Move, NewPlayer, NewTable, Table, Token
from blackjack.web.computing import charge_if_new
from blackjack.web.hosting.guards import charge
from blackjack.web.visitors import house

_NO_BET = 'A deal needs a "bet": a whole number of chips.'


@route("POST", "/players", "register", status=201, errors=(429,))
def register(body: NewPlayer) -> Token:
    """Add a machine player."""
    charge("players")
    return {"token": house().players.register_machine(body["name"])}


@route("POST", "/tables", "openTable", status=201, errors=(429,))
def open_table(caller: Player, body: NewTable) -> Table:
    """Open a table and sit down at it."""
    game, rules = charged_for(body)
    return answers.table(house().tables.open(game, rules, caller))


@route("GET", "/tables/{code}", "look")
def look(caller: Player, code: str) -> Table:
    """See a table, seated or not."""
    return answers.table(house().tables.look(code, caller))


@route("POST", "/tables/{code}/seats", "sit", errors=(409, 422))
def sit(caller: Player, code: str) -> Table:
    """Take the first free seat, from the next round on."""
    return answers.table(house().tables.sit(code, caller))


@route("DELETE", "/tables/{code}/seats/me", "leave", errors=(403, 409, 422))
def leave(caller: Player, code: str) -> Table:
    """Give up the seat. A hand in play is stood and settled."""
    return answers.table(house().tables.leave(code, caller))


@route("POST", "/tables/{code}/moves", "move", errors=(403, 409, 422))
def move(caller: Player, code: str, body: Move) -> Table:
    """Make a move."""
    action, phrase = body["action"].strip().lower(), body.get("phrase", "")
    bet = _bet(body["bet"]) if action == "deal" and "bet" in body else 0
    try:
        return answers.table(house().tables.move(code, caller, action, body["turn"], bet, phrase))
    except BadBet as refusal:
        raise (refusal if bet else BadBet(_NO_BET)) from None


def charged_for(body: NewTable) -> tuple[Game, Rules]:
    """The game and rules of a new table or match, counted against the caller's limits."""
    game = find_game(body["game"], house().games)
    rules = game.rules.changed(body.get("rules", {}))
    charge("tables")
    charge_if_new(game, rules)
    return game, rules


def _bet(given: object) -> int:
    if type(given) not in (int, float):
        raise BadBet(_NO_BET)
    return parse_bet(str(given).removesuffix(".0"))
