"""What a game says to players. Data holds ids and figures; the sentences are made here."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from blackjack.casino.odds import Change, Chart, Reason
from blackjack.casino.view import Hand, Outcome, SideBet, View
from blackjack.language import NP_, _, figure, localised, pgettext

_BOTS = {
    "basic": NP_("bot", "Basic"),
    "dealer": NP_("bot", "Dealer"),
    "cautious": NP_("bot", "Cautious"),
    "random": NP_("bot", "Random"),
    "counter": NP_("bot", "Counter"),
}


def bot_name(bot: str) -> str:
    """What a house bot is called at the table."""
    return pgettext("bot", _BOTS[bot]) if bot in _BOTS else bot.capitalize()


class RuleField(NamedTuple):
    """A table rule as a form shows it."""

    label: str
    choices: Mapping[Any, str]


class Words:
    """Enough for a plain game of totals. One with rules, side bets or odds says more."""

    def action(self, action: str) -> str:
        """The label of its button."""
        return action.capitalize()

    def draw(self, draw: str) -> str:
        """A card or a die, for reading aloud."""
        return draw

    def deed(self, action: str, hand: Hand) -> str:
        """What a move did that no draw tells of, for reading aloud."""
        return ""

    def opening(self) -> tuple[str, str]:
        """For a player whose hand is empty: what to do, and the goal in a line."""
        return _("Your turn"), ""

    def why(self, hand: Hand, final: View) -> str:
        """Why one hand ended as it did."""
        totals = {"yours": hand.total, "dealers": final.dealer.total}
        if hand.outcome == Outcome.BUST:
            return _("You bust with %(total)s.", total=hand.total)
        if hand.outcome == Outcome.PUSH:
            return _("You both have %(total)s.", total=hand.total)
        if final.dealer.outcome:
            return self.dealer(final.dealer)
        if hand.outcome == Outcome.WIN:
            return _("Your %(yours)s beats the dealer's %(dealers)s.", **totals)
        return _("The dealer's %(dealers)s beats your %(yours)s.", **totals)

    def dealer(self, dealer: Hand) -> str:
        """How the dealer's hand ended."""
        if not dealer.draws:
            return _("The dealer did not need to play.")
        if dealer.outcome == Outcome.BUST:
            return _("The dealer busts with %(total)s.", total=dealer.total)
        return _("The dealer has %(total)s.", total=dealer.total)

    def side_bet(self, bet: SideBet) -> str:
        """How a side bet ended."""
        raise NotImplementedError

    # Table rules

    def rules(self, rules: Any) -> tuple[str, ...]:
        """Short phrases for the felt, the most important first."""
        return ()

    def all_rules(self, rules: Any) -> tuple[str, ...]:
        """Every rule that shapes a chart or its edge, also those that the felt leaves out."""
        return self.rules(rules)

    def rule_fields(self, rules: Any) -> dict[str, RuleField]:
        """By the rule's key, in the order of the form. The choices include those of `rules`."""
        return {}

    def preset(self, name: str) -> str:
        return name

    def caveat(self, rules: Any) -> str:
        """What to bear in mind before taking these rules' chart to a real table, if anything."""
        return ""

    # Odds

    def reason(self, reason: Reason) -> str:
        """One plain sentence, of 100 characters at most in English."""
        raise NotImplementedError

    def situation(self, situation: str) -> str:
        """`Hard 16 against 10`."""
        raise NotImplementedError

    def kind(self, kind: str) -> str:
        """The title of a kind of decision, of a drill or of a chart's grid: `Soft hands`."""
        raise NotImplementedError

    def ending(self, ending: str) -> str:
        """The label of a way in which the dealer can end."""
        return _("Bust") if ending == Outcome.BUST else ending

    def change(self, change: Change) -> str:
        """What would make another action the best, and which."""
        total, action = change.position.view.hand.total, self.action(change.best)
        return _("On %(total)s, the best move is %(action)s.", total=total, action=action)

    def corner(self, kind: str) -> str:
        """What the rows of a grid are."""
        return _("Total")

    def column(self, column: str) -> str:
        """The heading of a grid's column."""
        return column

    def code(self, text: str) -> str:
        """The text of a grid's cell, as the player's language writes it."""
        return localised(text)

    def legend(self, chart: Chart) -> dict[tuple[str, str], str]:
        """What the codes in a chart mean, by the cells' action and text."""
        return {}


def percent(share: float, decimals: int = 0) -> str:
    return figure(share, f".{decimals}%")
