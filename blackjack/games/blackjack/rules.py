"""Blackjack's table rules."""

from dataclasses import dataclass

from blackjack.casino.rules import Rules, rule
from blackjack.language import N_

PAYOUTS = {"3:2": (3, 2), "6:5": (6, 5)}
_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
_LOST_TIES = {"push": (), "17-18": (17, 18), "17-19": (17, 18, 19)}


@dataclass(frozen=True)
class BlackjackRules(Rules):
    decks: int = rule(6, "Decks", {count: str(count) for count in range(1, 9)})
    soft17: str = rule("stand", "Dealer on soft 17", {"stand": "Stands", "hit": "Hits"})
    payout: str = rule("3:2", "Blackjack pays", {"3:2": "3 to 2", "6:5": "6 to 5"})
    double: str = rule(
        "any", "Double on", {"any": "Any two cards", "9-11": "Hard 9–11", "10-11": "Hard 10–11"}
    )
    das: bool = rule(True, "Double after split")
    max_hands: int = rule(4, "Split up to", {1: "No splits"} | {n: f"{n} hands" for n in (2, 3, 4)})
    resplit_aces: bool = rule(False, "Resplit aces")
    surrender: bool = rule(False, "Surrender")
    insurance: bool = rule(False, "Insurance")
    hole_card: bool = rule(True, "Hole card")
    ties: str = rule("push", "Ties", {"push": "Push", "17-18": "17–18", "17-19": "17–19"})
    penetration: float = rule(
        0.75,
        "Shuffle after",
        {0.0: "Every round"} | {share: f"{share:.0%} dealt" for share in (0.25, 0.5, 0.75, 0.9)},
    )

    def may_double(self, total: int, soft: bool) -> bool:
        return self.double == "any" or (not soft and total in _DOUBLE_TOTALS[self.double])

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.soft17 == "hit")

    @property
    def lost_ties(self) -> tuple[int, ...]:
        """The equal totals that the dealer wins."""
        return _LOST_TIES[self.ties]

    def summary(self) -> tuple[str, ...]:
        phrases = (
            f"Blackjack pays {self.payout.replace(':', ' to ')}",
            "Dealer hits soft 17" if self.soft17 == "hit" else "Dealer stands on all 17s",
            "1 deck" if self.decks == 1 else f"{self.decks} decks",
            "Insurance pays 2 to 1" if self.insurance else "",
            "Surrender" if self.surrender else "",
            "Double on any two" if self.double == "any" else f"Double on {self.double}",
            *self._split_summary(),
        )
        return tuple(filter(None, phrases))

    def _split_summary(self) -> tuple[str, ...]:
        if self.max_hands == 1:
            return ("No splits",)
        return (
            f"Split to {self.max_hands} hands",
            "" if self.das else "No double after split",
            "Resplit aces" if self.resplit_aces else "",
        )


PRESETS = {
    N_("House"): BlackjackRules(),
    N_("Generous"): BlackjackRules(decks=2, resplit_aces=True, surrender=True, insurance=True),
    N_("Single deck"): BlackjackRules(decks=1, soft17="hit", das=False, insurance=True),
    N_("Tourist trap"): BlackjackRules(decks=8, soft17="hit", payout="6:5", insurance=True),
    N_("European"): BlackjackRules(hole_card=False, double="9-11", insurance=True),
    N_("Swedish pub"): BlackjackRules(hole_card=False, double="9-11", insurance=True, ties="17-19"),
}
