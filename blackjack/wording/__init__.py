"""Sentences that the browser and the terminal both say, about any game.

What is particular to one game is in its own `words`.
"""

from blackjack.casino.chips import CHIP, format_chips
from blackjack.casino.game import Game
from blackjack.casino.steps import Excuse, Forced, Grade, Step
from blackjack.casino.view import Outcome, View, winner
from blackjack.casino.words import bot_name, percent
from blackjack.coach.verdict import Verdict
from blackjack.language import N_, _, figure, ngettext, pgettext

_OUTCOMES: dict[str, str] = {
    Outcome.BLACKJACK: N_("Blackjack"),
    Outcome.WIN: N_("Win"),
    Outcome.PUSH: N_("Draw"),
    Outcome.LOSE: N_("Lose"),
    Outcome.BUST: N_("Bust"),
}
_GRADES = {
    Grade.BEST: N_("Best"),
    Grade.FINE: N_("Fine"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}
_FORCED = {
    Forced.TIME: N_("Time ran out, so the house chose %(action)s for you."),
    Forced.LEFT: N_("You had left, so the house chose %(action)s for you."),
    Forced.REMOVED: N_("The host had removed you, so the house chose %(action)s for you."),
    Forced.AWAY: N_("You were away, so the house chose %(action)s for you."),
}
_EXCUSES = {
    Excuse.CHART: N_("%(action)s was right by the chart. Only the exact cards favoured %(best)s."),
    Excuse.HI_LO: N_("%(action)s was right by Hi-Lo. Only the exact cards favoured %(best)s."),
}
VOID = N_("That round could not be finished, so every stake was returned.")


def outcome(ending: str) -> str:
    if ending == Outcome.SURRENDER:  # English has one word for the move and for what it leaves.
        return pgettext("outcome", "Surrender")
    return _(_OUTCOMES[ending])


def bots(game: Game) -> dict[str, str]:
    return {bot: bot_name(bot) for bot in game.bots}


def key(game: Game, action: str) -> str:
    """The letter that makes a move. Each language picks it from the move's own word."""
    return pgettext("key", game.actions[action])


def total(points: int, soft: bool) -> str:
    return _("soft %(total)s", total=points) if soft and points < 21 else str(points)


def headline(game: Game, final: View) -> str:
    """Who won the viewer's round: `You win 15`."""
    net = final.net(final.seat)
    chips = format_chips(abs(net))
    if winner(net) == "player":
        return _("You win %(chips)s", chips=chips) if game.staked else _("You win")
    if winner(net) == "dealer":
        return _("Dealer wins %(chips)s", chips=chips) if game.staked else _("Dealer wins")
    return _("Draw")


def why(game: Game, final: View) -> str:
    """Why the viewer's round ended as it did."""
    return " ".join(reasons(game, final))


def reasons(game: Game, final: View) -> list[str]:
    hands, words = final.hands_of(final.seat), game.words
    if len(hands) == 1:
        sentences = [words.why(hands[0], final)]
    else:
        lost_ties = (
            words.why(hand, final)
            for hand in hands
            if hand.outcome == Outcome.LOSE and hand.total == final.dealer.total
        )
        sentences = [next(lost_ties, words.dealer(final.dealer)), _hands_won(final)]
    return sentences + [words.side_bet(bet) for bet in final.side_bets if bet.seat == final.seat]


def _hands_won(final: View) -> str:
    hands = final.hands_of(final.seat)
    if not (won := sum(hand.net > 0 for hand in hands)):
        return _("You win none of %(hands)s hands.", hands=len(hands))
    return ngettext(
        "You win %(num)s of %(hands)s hands.",
        "You win %(num)s of %(hands)s hands.",
        won,
        hands=len(hands),
    )


def forced(game: Game, step: Step) -> str:
    assert step.forced
    return _(_FORCED[step.forced], action=game.words.action(step.action))


def grade(given: Grade) -> str:
    return _(_GRADES[given])


def excuse(given: Excuse, action: str, best: str) -> str:
    """The two moves are in the words that the reader knows them by."""
    return _(_EXCUSES[given], action=action, best=best)


def ruling(game: Game, verdict: Verdict) -> str:
    """In the past tense, or it would read as advice for the hand that is now on the table."""
    words, mark = game.words, verdict.mark
    figures = {
        "situation": words.situation(mark.situation),
        "action": words.action(verdict.step.action),
        "best": words.action(mark.best),
        "cost": cost(game, mark.cost),
    }
    if mark.grade == Grade.BEST:
        return _("%(situation)s: %(action)s was right.", **figures)
    if mark.excuse:
        return f"{figures['situation']}: {excuse(mark.excuse, figures['action'], figures['best'])}"
    return _("%(situation)s: %(best)s beat %(action)s by %(cost)s.", **figures)


def cost(game: Game, bets: float) -> str:
    """What decisions gave away, wherever that is said: `0.21 bets`."""
    return f"{cost_figure(bets)} {unit(game)}"


def cost_figure(bets: float) -> str:
    """For a column whose heading has the unit. Only what is nothing reads as 0."""
    decimals = next((places for places in range(2, 9) if round(bets, places)), 0)
    return figure(bets, f"z,.{decimals}f")


def unit(game: Game) -> str:
    """Of a move's worth and a mistake's cost. Where nothing is bet, the round is at stake."""
    return _("bets") if game.staked else _("wins")


def scale(game: Game) -> str:
    """The unit, explained in one line of the coach's box."""
    if game.staked:
        return _("In bets: 0.50 is half your bet.")
    return _("In wins: a win is +1, a loss −1.")


def worth(amount: float) -> str:
    """An expected amount in hundredths, as chips or wins to two decimals."""
    return figure(amount / CHIP, "+z,.2f")


def edge(ev: float) -> str:
    """Who the rules favour under best play: `House edge 0.40%`."""
    share = percent(abs(ev), 2)
    if ev < 0:
        return _("House edge %(share)s", share=share)
    return _("Player edge %(share)s", share=share)
