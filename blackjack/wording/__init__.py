"""Sentences about a view that the browser and the terminal both say."""

from blackjack.casino.chips import CHIP, format_chips
from blackjack.casino.game import Game
from blackjack.casino.view import Hand, View, winner

OUTCOMES = {
    "blackjack": "Blackjack",
    "win": "Win",
    "push": "Draw",
    "lose": "Lose",
    "bust": "Bust",
    "surrender": "Surrender",
}
VOID = "That round could not be finished, so every stake was returned."
_HEADLINES = {"player": "You win", "dealer": "Dealer wins", "draw": "Draw"}


def total(points: int, soft: bool) -> str:
    return f"soft {points}" if soft and points < 21 else str(points)


def headline(game: Game, final: View) -> str:
    """Who won the viewer's round: `You win 15`."""
    net = final.net(final.seat)
    amount = f" {format_chips(abs(net))}" if game.staked and net else ""
    return _HEADLINES[winner(net)] + amount


def why(final: View) -> str:
    """Why the viewer's round ended as it did."""
    hands = final.hands_of(final.seat)
    if len(hands) == 1:
        reason = _why_one(hands[0], final.dealer)
    else:
        won = sum(hand.net > 0 for hand in hands)
        reason = f"{dealer_result(final.dealer)} You win {won or 'none'} of {len(hands)} hands."
    for bet in final.side_bets:
        if bet.seat == final.seat:
            fate = "pays" if bet.net > 0 else "loses"
            reason += f" {bet.name.capitalize()} {fate} {format_chips(abs(bet.net))}."
    return reason


def dealer_result(dealer: Hand) -> str:
    if not dealer.draws:
        return "The dealer did not need to play."
    if dealer.outcome == "blackjack":
        return "The dealer has blackjack."
    return f"The dealer {'busts with' if dealer.outcome else 'has'} {dealer.total}."


def _why_one(hand: Hand, dealer: Hand) -> str:
    match hand.outcome:
        case "bust":
            return f"You bust with {hand.total}."
        case "blackjack":
            return "Blackjack!"
        case "surrender":
            return "You surrender half your bet."
        case "push":
            return f"You both have {'blackjack' if dealer.outcome else hand.total}."
        case _ if dealer.outcome:
            return dealer_result(dealer)
        case "win":
            return f"Your {hand.total} beats the dealer's {dealer.total}."
    return f"The dealer's {dealer.total} beats your {hand.total}."


def unit(game: Game) -> str:
    return "chips" if game.staked else "points"


def worth(amount: float, *, signed: bool = True) -> str:
    """An expected amount in hundredths, as chips or points to two decimals."""
    return f"{amount / CHIP:{'+' if signed else ''}z,.2f}"


def edge(ev: float) -> str:
    """Who the rules favour under best play: `House edge 0.40%`."""
    return f"{'House' if ev < 0 else 'Player'} edge {abs(ev):.2%}"
