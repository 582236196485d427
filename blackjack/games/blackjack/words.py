"""All that blackjack says to players."""

from blackjack.casino.chips import format_chips
from blackjack.casino.odds import Change, Chart, Reason
from blackjack.casino.view import HIDDEN, Hand, Outcome, SideBet, View
from blackjack.casino.words import Words, percent
from blackjack.games.blackjack import rule_words
from blackjack.games.blackjack.cards import ACE, upcard
from blackjack.games.blackjack.odds.grids import CODES
from blackjack.games.blackjack.odds.kinds import Kind, read_cell, situation
from blackjack.games.blackjack.round import Action
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import N_, NP_, _, figure, pgettext

_ACTIONS: dict[str, str] = {
    Action.HIT: N_("Hit"),
    Action.STAND: N_("Stand"),
    Action.DOUBLE: N_("Double"),
    Action.SPLIT: N_("Split"),
    Action.SURRENDER: N_("Surrender"),
    Action.INSURE: N_("Insure"),
    Action.DECLINE: N_("Decline"),
}
_DEEDS: dict[str, str] = {
    Action.DOUBLE: N_("You double, and stake %(chips)s more."),
    Action.SPLIT: N_("You split, and stake %(chips)s more."),
    Action.INSURE: N_("You stake %(chips)s on insurance."),
    Action.DECLINE: N_("You decline insurance."),
}
_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}
_SUITS = {
    "S": N_("%(rank)s of spades"),
    "H": N_("%(rank)s of hearts"),
    "D": N_("%(rank)s of diamonds"),
    "C": N_("%(rank)s of clubs"),
}
_KINDS: dict[str, str] = {
    Kind.HARD: N_("Hard hands"),
    Kind.SOFT: N_("Soft hands"),
    Kind.PAIRS: N_("Pairs"),
    Kind.INSURANCE: N_("Insurance"),
}
_CELLS: dict[str, str] = {
    Kind.HARD: N_("Hard %(number)s against %(up)s"),
    Kind.SOFT: N_("Soft %(number)s against %(up)s"),
    Kind.PAIRS: N_("Pair of %(number)ss against %(up)s"),
}
_CODES = {
    NP_("chart code", "H"): N_("Hit"),
    NP_("chart code", "S"): N_("Stand"),
    NP_("chart code", "D"): N_("Double if allowed, otherwise hit"),
    NP_("chart code", "Ds"): N_("Double if allowed, otherwise stand"),
    NP_("chart code", "P"): N_("Split"),
    NP_("chart code", "Rh"): N_("Surrender if allowed, otherwise hit"),
    NP_("chart code", "Rs"): N_("Surrender if allowed, otherwise stand"),
    NP_("chart code", "Rp"): N_("Surrender if allowed, otherwise split"),
}
_REASONS = {
    "insurance": N_(
        "Tens are %(tens)s of the unseen cards, and insurance needs over 33.3%% to pay."
    ),
    "short-shoe-table": N_(
        "The shoe may run out, so by the table alone: "
        "the dealer busts %(dealer_busts)s of the time from %(up)s."
    ),
    "short-shoe-hand": N_(
        "The shoe may run out, so by your hand alone: "
        "the dealer busts %(dealer_busts)s of the time from %(up)s."
    ),
    "hit-risky": N_("A hit busts %(busts)s of the time, but standing loses %(loses)s of the time."),
    "hit-safe": N_("No card can bust this hand, and standing loses %(loses)s of the time."),
    "no-second-stake": N_(
        "The dealer draws to blackjack %(natural)s of the time, and would take a second stake too."
    ),
    "stand-stiff": N_(
        "A hit busts %(busts)s of the time, "
        "and the dealer busts %(dealer_busts)s of the time from %(up)s."
    ),
    "stand-only": N_("Standing wins or pushes %(holds)s of the time."),
    "stand-made": N_(
        "Standing wins or pushes %(holds)s of the time, and a hit busts %(busts)s of the time."
    ),
    "stand-soft": N_(
        "Standing wins or pushes %(holds)s of the time, "
        "and one more card improves it %(improves)s of the time."
    ),
    "double": N_(
        "One card makes 18 or more %(strong)s of the time, "
        "and the dealer busts %(dealer_busts)s of the time from %(up)s."
    ),
    "split-wins-more": N_(
        "Apart, each card wins %(each)s bets on average; "
        "together, the hand wins %(together)s at best."
    ),
    "split-turns": N_(
        "Apart, each card wins %(each)s bets on average; "
        "together, the hand loses %(together)s at best."
    ),
    "split-loses-less": N_(
        "Apart, each card loses %(each)s bets on average; "
        "together, the hand loses %(together)s at best."
    ),
    "surrender": N_(
        "Standing loses %(loses)s of the time and a hit busts %(busts)s, "
        "so giving up half is cheaper."
    ),
}


class BlackjackWords(Words):
    rules = staticmethod(rule_words.on_the_felt)
    all_rules = staticmethod(rule_words.in_full)
    rule_fields = staticmethod(rule_words.fields)

    def action(self, action: str) -> str:
        return _(_ACTIONS[action])

    def draw(self, draw: str) -> str:
        if draw == HIDDEN:
            return _("face-down card")
        rank, suit = draw[0], draw[1:]
        name = _(_RANKS[rank]) if rank in _RANKS else rank.replace("T", "10")
        return _(_SUITS[suit], rank=name) if suit else name

    def deed(self, action: str, hand: Hand) -> str:
        stake = hand.stake // 2 if action == Action.INSURE else hand.stake
        return _(_DEEDS[action], chips=format_chips(stake)) if action in _DEEDS else ""

    def why(self, hand: Hand, final: View) -> str:
        match hand.outcome, final.dealer.outcome:
            case Outcome.BLACKJACK, _:
                return _("Blackjack!")
            case Outcome.SURRENDER, _:
                return _("You surrender half your bet.")
            case Outcome.PUSH, Outcome.BLACKJACK:
                return _("You both have blackjack.")
            case Outcome.LOSE, None if hand.total == final.dealer.total:
                return _(
                    "You both have %(total)s, and at this table the dealer wins that tie.",
                    total=hand.total,
                )
            case Outcome.LOSE, Outcome.BLACKJACK if hand.total == 21:
                return _("The dealer's blackjack beats your 21.")
        return super().why(hand, final)

    def dealer(self, dealer: Hand) -> str:
        if dealer.outcome == Outcome.BLACKJACK:
            return _("The dealer has blackjack.")
        if len(dealer.draws) == 1:
            return _("The dealer did not need to play.")
        return super().dealer(dealer)

    def side_bet(self, bet: SideBet) -> str:
        chips = format_chips(abs(bet.net))
        if bet.net > 0:
            return _("Insurance pays %(chips)s.", chips=chips)
        return _("Insurance loses %(chips)s.", chips=chips)

    def preset(self, name: str) -> str:
        return _(name)

    def caveat(self, rules: BlackjackRules) -> str:
        if rules.hole_card and not rules.lost_ties:
            return ""
        return _("Venues differ, so compare these rules with the sign on your table.")

    def ending(self, ending: str) -> str:
        return _("Blackjack") if ending == Outcome.BLACKJACK else super().ending(ending)

    def change(self, change: Change) -> str:
        view, action = change.position.view, self.action(change.best)
        if change.what == "up":
            up = _in_words("up", upcard(view))
            return _("Against %(up)s, the best move is %(action)s.", up=up, action=action)
        if change.what == "total":
            hand = self.situation(situation(view))
            return _("%(hand)s: the best move is %(action)s.", hand=hand, action=action)
        field = self.rule_fields(view.rules)[change.what]
        return _(
            "With “%(rule)s” set to “%(choice)s”, the best move is %(action)s.",
            rule=field.label,
            choice=field.choices[getattr(view.rules, change.what)],
            action=action,
        )

    def reason(self, reason: Reason) -> str:
        figures = {name: _in_words(name, value) for name, value in reason.figures.items()}
        return _(_REASONS[reason.kind], **figures)

    def situation(self, situation: str) -> str:
        if situation == Kind.INSURANCE:
            return _("Insurance against an ace")
        (kind, number), up = read_cell(situation)
        against = _("an ace") if up == ACE else up
        if (kind, number) == (Kind.PAIRS, ACE):
            return _("Pair of aces against %(up)s", up=against)
        return _(_CELLS[kind], number=number, up=against)

    def kind(self, kind: str) -> str:
        return _(_KINDS[kind])

    def corner(self, kind: str) -> str:
        return _("Pair") if kind == Kind.PAIRS else super().corner(kind)

    def code(self, text: str) -> str:
        return pgettext("chart code", text)

    def meaning(self, code: str) -> str:
        return _(_CODES[code])

    def legend(self, chart: Chart) -> dict[tuple[str, str], str]:
        used = {cell.text for cell in chart.cells()}
        return {
            (best, code): self.meaning(code)
            for (best, *_rest), code in CODES.items()
            if code in used
        }


def _in_words(name: str, value: float) -> str:
    match name:
        case "up":
            return {ACE: _("an ace"), 8: _("an 8")}.get(int(value)) or _("a %(card)s", card=value)
        case "each" | "together":
            return figure(abs(value), ".2f" if abs(value) >= 0.01 else ".3f")
        case "tens":
            return percent(value, 1)
    return percent(value)
