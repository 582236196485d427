"""A third game that only the tests know, to show that nothing outside games/ names a game.

Heads count 1 and tails 0. A seat may `toss` up to three times, or `keep` what it has. Then the
dealer tosses twice, and the higher total wins.
"""

from blackjack.casino.chance import Die
from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.game import Game
from blackjack.casino.round import check_move
from blackjack.casino.rules import Rules
from blackjack.casino.view import DEALER, Hand, Outcome, View
from blackjack.casino.words import Words

SIDES = {"H": "heads", "T": "tails"}
ACTIONS = ("toss", "keep")
MAX_TOSSES = 3


class CoinRound:
    def __init__(self, rules, stakes, coin):
        self._rules = rules
        self._coin = coin
        self._tosses = 0
        self._hands = [Hand(stake.seat, stake.bet) for stake in stakes]
        self._dealer = Hand(DEALER)
        self._active = 0

    @property
    def turn(self):
        return None if self._active is None else self._hands[self._active].seat

    def act(self, seat, action):
        check_move(self.turn, ACTIONS, seat, action)
        if action == "toss":
            hand = self._hands[self._active] = self._toss(self._hands[self._active])
            if len(hand.draws) < MAX_TOSSES:
                return
        self._active += 1
        if self._active == len(self._hands):
            self._active = None
            self._dealer = self._toss(self._toss(self._dealer))
            self._hands = [self._compare(hand) for hand in self._hands]

    def view(self, seat):
        legal = ACTIONS if seat is not None and seat == self.turn else ()
        return View(self._rules, seat, self._dealer, tuple(self._hands), self._active, legal)

    def _toss(self, hand):
        draws = (*hand.draws, self._coin.draw())
        places = (*hand.places, self._tosses)
        self._tosses += 1
        return hand._replace(draws=draws, places=places, total=draws.count("H"))

    def _compare(self, hand):
        if hand.total > self._dealer.total:
            return hand.settled(Outcome.WIN, hand.stake)
        if hand.total < self._dealer.total:
            return hand.settled(Outcome.LOSE, -hand.stake)
        return hand.settled(Outcome.PUSH)


class CoinWords(Words):
    def draw(self, draw):
        return SIDES[draw]


def _parse_side(text):
    if text.upper() not in SIDES:
        raise BadInput(f"{quoted(text)} is not a side of a coin. Use H or T.")
    return text.upper()


TOY = Game(
    name="coin",
    title="Coin Toss",
    staked=False,
    actions={"toss": "t", "keep": "k"},
    passive=("keep",),
    rules=Rules(),
    chance=lambda rules, seed: Die(tuple(SIDES), seed),
    round=CoinRound,
    total=lambda sides: (sides.count("H"), False),
    parse_draw=_parse_side,
    draw_text=str,
    words=CoinWords(),
)
