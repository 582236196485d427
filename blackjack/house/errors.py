"""Refusals that come from who is asking and when, not from a game's rules."""

from blackjack.casino.errors import Refusal


class NotSeated(Refusal):
    code = "not_seated"


class NotHost(Refusal):
    code = "not_host"


class TableClosed(Refusal):
    code = "table_closed"


class NotAdmitted(Refusal):
    code = "not_admitted"
