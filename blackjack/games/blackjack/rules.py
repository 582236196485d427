"""Blackjack's table rules, as docs/rulebook.md explains them."""

from dataclasses import dataclass, replace

from blackjack.casino.rules import Rules, rule
from blackjack.language import N_

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5)}
_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
_LOST_TIES = {"push": (), "17-18": (17, 18), "17-19": (17, 18, 19)}


@dataclass(frozen=True)
class BlackjackRules(Rules):
    decks: int = rule(6, range(1, 9))
    soft17: str = rule("stand", ("stand", "hit"))
    payout: str = rule("3:2", tuple(PAYOUTS))
    double: str = rule("any", ("any", *_DOUBLE_TOTALS))
    das: bool = rule(True)
    max_hands: int = rule(4, range(1, 5))
    resplit_aces: bool = rule(False)
    surrender: bool = rule(False)
    insurance: bool = rule(False)
    hole_card: bool = rule(True)
    ties: str = rule("push", tuple(_LOST_TIES))
    penetration: float = rule(0.75, (0.0, 0.25, 0.5, 0.75, 0.9))

    def may_double(self, total: int, soft: bool) -> bool:
        return self.double == "any" or (not soft and total in _DOUBLE_TOTALS[self.double])

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")

    @property
    def lost_ties(self) -> tuple[int, ...]:
        """The equal totals that the dealer wins."""
        return _LOST_TIES[self.ties]

    @property
    def course(self) -> str:
        """The notation of the rules that there is to learn for. Penetration changes no play."""
        return replace(self, penetration=BlackjackRules.penetration).notation


PRESETS = {
    N_("House"): BlackjackRules(),
    N_("Generous"): BlackjackRules(decks=2, resplit_aces=True, surrender=True, insurance=True),
    N_("Single deck"): BlackjackRules(decks=1, soft17="hit", das=False, insurance=True),
    N_("Tourist trap"): BlackjackRules(decks=8, soft17="hit", payout="6:5", insurance=True),
    N_("European"): BlackjackRules(hole_card=False, double="9-11", insurance=True),
    N_("Swedish pub"): BlackjackRules(
        hole_card=False, double="9-11", resplit_aces=True, insurance=True, ties="17-19"
    ),
}
