"""The figures that lessons quote, beyond what the topics hold."""

from typing import NamedTuple

from blackjack.casino.view import Outcome
from blackjack.games.blackjack.cards import ACE
from blackjack.games.blackjack.odds.advice import advise
from blackjack.games.blackjack.odds.book import chart
from blackjack.games.blackjack.odds.decision import share_of_tens, unseen_without
from blackjack.games.blackjack.odds.grids import UPCARDS, card_label
from blackjack.games.blackjack.odds.kinds import RANKS
from blackjack.games.blackjack.odds.outlook import outlook
from blackjack.games.blackjack.odds.positions import position
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules


class Neighbour(NamedTuple):
    """What standing on 16 against a 6 is worth, in bets, if the next seat takes a card."""

    stands: float
    changes: dict[str, float]  # What each card adds to that, by its printed rank.
    on_average: float


class Figures(NamedTuple):
    ev: float
    dealer_busts: dict[str, float]  # By upcard.
    hit_busts: dict[int, float]  # By hard total.
    tens: float  # Their share of the unseen cards, to a blackjack against an ace.
    natural: float  # What that blackjack is worth, in bets, without even money.
    neighbour: Neighbour


def figures(rules: BlackjackRules) -> Figures:
    """It needs the chart, so it is a question for the analyst."""
    tens, (won, per) = share_of_tens(unseen_without(rules.decks, "ATA")), PAYOUTS[rules.payout]
    ups = (RANKS[up] for up in UPCARDS)
    against = {up: outlook(position(rules, {"hand": "T 7", "up": up})) for up in ups}
    holding = {n: outlook(position(rules, {"hand": f"hard {n}", "up": "7"})) for n in range(11, 18)}
    return Figures(
        ev=chart(rules).ev,
        dealer_busts={up: each.dealer[Outcome.BUST] for up, each in against.items()},
        hit_busts={total: each.busts for total, each in holding.items()},
        tens=tens,
        natural=(1 - tens) * won / per,
        neighbour=_neighbour(rules),
    )


def _neighbour(rules: BlackjackRules) -> Neighbour:
    def standing(seen: str) -> float:
        view = position(rules, {"hand": "T 6", "up": "6", "seen": seen}).view
        return advise(view, counting=True).values[Action.STAND]

    unseen = unseen_without(rules.decks, "T66")
    takes = {card: standing(RANKS[card]) for card in UPCARDS}
    total = sum(count * takes[card] for card, count in enumerate(unseen, ACE))
    stands = standing("")
    changes = {card_label(card): value - stands for card, value in takes.items()}
    return Neighbour(stands, changes, total / sum(unseen))
