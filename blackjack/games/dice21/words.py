"""All that Dice 21 says to players."""

from blackjack.casino.odds import Reason
from blackjack.casino.words import Words, percent
from blackjack.games.dice21.odds import KINDS, total_of
from blackjack.games.dice21.round import DEALER_STAYS, TARGET, Action, DiceRules
from blackjack.language import N_, _

_ACTIONS: dict[str, str] = {Action.ROLL: N_("Roll"), Action.STAY: N_("Stay")}
_REASONS = {
    "roll-safe": N_("No roll can bust you, and staying loses %(loses)s of the time."),
    "roll-risky": N_(
        "A roll busts %(busts)s of the time, but staying loses %(loses)s of the time."
    ),
    "stay": N_("Staying wins or draws %(holds)s of the time, and a roll busts %(busts)s."),
}


class DiceWords(Words):
    def action(self, action: str) -> str:
        return _(_ACTIONS[action])

    def opening(self) -> tuple[str, str]:
        goal = _("Get nearer to %(total)s than the dealer, without going over.", total=TARGET)
        return _("Roll the die"), goal

    def rules(self, rules: DiceRules) -> tuple[str, ...]:
        return (
            _("Nearest to %(total)s wins", total=TARGET),
            _("Dealer rolls to %(total)s", total=DEALER_STAYS),
            _("Ties draw"),
        )

    def reason(self, reason: Reason) -> str:
        figures = {name: percent(share) for name, share in reason.figures.items()}
        return _(_REASONS[reason.kind], **figures)

    def situation(self, situation: str) -> str:
        return _("A total of %(total)s", total=total_of(situation))

    def kind(self, kind: str) -> str:
        if totals := KINDS.get(kind):
            return _("%(lowest)s to %(highest)s", lowest=totals[0], highest=totals[-1])
        return _("Roll or stay")

    def column(self, column: str) -> str:
        return self.action(column)
