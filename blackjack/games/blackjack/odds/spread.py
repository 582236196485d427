"""How far a round's result swings."""

from blackjack.games.blackjack.rules import BlackjackRules


def spread(rules: BlackjackRules) -> float:
    """A round's standard deviation in bets, roughly."""
    return 1.15 if rules.double == "any" else 1.12
