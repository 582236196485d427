"""Is this table any good? What its rules and an hour at it cost, for templates/my_table."""

from typing import Any, NamedTuple

from flask import request

from blackjack.casino.chips import CHIP, parse_bet
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.odds.book import chart
from blackjack.games.blackjack.odds.deviation import Hour
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _
from blackjack.web.computing import computed
from blackjack.web.table.showing.controls import FIRST_BET
from blackjack.web.visitors import house, player, solo_table

_HOUSE_RULES = BlackjackRules()
_STAKES = {5, 10, 25, 50, 100, 200, 500}
_NOT_IN_THE_EDGE = ("insurance", "penetration")  # Best play declines, and the shoe is fresh.
_VISIBLE = 0.00005  # The least that shows in a percentage with two decimals.


class TableWorth(NamedTuple):
    hour: Hour
    stakes: list[int]  # To choose from.
    gains: dict[str, float] | None  # Over the house rules, by label. None while being computed.


def table_worth(rules: BlackjackRules, ev: float) -> TableWorth:
    seat = house().tables.look(solo_table(BLACKJACK.name), player()).mine
    own = (seat and seat.last_bet) or FIRST_BET
    stake = parse_bet(request.values["stake"]) if "stake" in request.values else own
    stakes = sorted({*_STAKES, own // CHIP, stake // CHIP})
    return TableWorth(Hour.at(rules, ev, bet=stake // CHIP), stakes, _gains(rules, ev))


def gain(change: tuple[str, Any]) -> float:
    """What one rule adds to the return under the house rules.

    There are only twenty such questions, which all tables share, so nobody is charged for them.
    """
    return chart(_HOUSE_RULES.changed(dict([change]))).ev - chart(_HOUSE_RULES).ev


def _gains(rules: BlackjackRules, ev: float) -> dict[str, float] | None:
    usual, gains = computed(chart, _HOUSE_RULES), {}
    for key, field in BLACKJACK.words.rule_fields(rules).items():
        value = getattr(rules, key)
        if value != getattr(_HOUSE_RULES, key) and key not in _NOT_IN_THE_EDGE:
            gains[f"{field.label}: {field.choices[value]}"] = computed(gain, (key, value))
    known = {label: each for label, each in gains.items() if each is not None}
    if not usual or known != gains:
        return None
    worst_first = dict(sorted(known.items(), key=lambda item: item[1]))
    rest = ev - usual.ev - sum(known.values())
    return worst_first | ({_("Their effect on each other"): rest} if abs(rest) >= _VISIBLE else {})
