"""The ways in which the casino says no. A refusal never changes anything."""


class Refusal(Exception):
    """Its text is for the person who asked, and its `code` for programs."""

    code = "refused"


class BadInput(Refusal):
    """What was given cannot be understood, or describes something impossible."""

    code = "bad_input"


class IllegalMove(Refusal):
    """The move is understood, but the rules do not allow it now."""

    code = "illegal_move"


class BadBet(IllegalMove):
    code = "bad_bet"


class TableFull(Refusal):
    code = "table_full"


class NotFound(Refusal):
    code = "not_found"


class StaleTurn(Refusal):
    """The move answers a turn, or a question, that is already spent."""

    code = "stale_turn"


class OutOfDraws(Exception):
    """Nothing is left to draw, so the round cannot be finished."""


def quoted(value: object) -> str:
    """Somebody's input as part of a message: short, and with no control characters."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:36]}..."
