"""The rules of blackjack, in the order of the rulebook."""

from collections.abc import Sequence
from enum import auto

from blackjack.casino.chance import Chance
from blackjack.casino.round import Entry, check_move
from blackjack.casino.view import DEALER, HIDDEN, Hand, Id, Outcome, SideBet, View
from blackjack.games.blackjack.cards import ACE, TWO_CARD_TOTAL, VALUE, add
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules


class Action(Id):
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


class BlackjackRound:
    def __init__(self, rules: BlackjackRules, entries: Sequence[Entry], shoe: Chance) -> None:
        self._rules = rules
        self._shoe = shoe
        self._hands: list[Hand] = []
        self._chips: dict[int, int] = {}
        self._hand_count: dict[int, int] = {}
        self._insurance: tuple[SideBet, ...] = ()
        self._active = 0
        self._legal: tuple[str, ...] = ()
        self.turn: int | None = None

        lap = len(entries) + 1  # The deal goes twice round the table, to the dealer last.
        self._dealt = 2 * lap
        cards = shoe.draw_many(self._dealt)
        for place, (seat, bet, chips) in enumerate(entries):
            places = (place, place + lap)
            self._hands.append(_two_cards(seat, bet, cards[place], cards[place + lap], places))
            self._chips[seat] = chips - bet
            self._hand_count[seat] = 1
        up, hole, places = cards[lap - 1], cards[-1], (lap - 1, self._dealt - 1)
        self._dealer = _two_cards(DEALER, 0, up, hole, places)
        self._dealer_showing = _two_cards(DEALER, 0, up, HIDDEN, places)
        if rules.insurance and VALUE[up] == ACE:
            self._offer_insurance(0)
        else:
            self._peek()

    def act(self, seat: int, action: str) -> None:
        check_move(self.turn, self._legal, seat, action)
        index = self._active
        hand = self._hands[index]
        match action:
            case Action.HIT:
                self._hands[index] = self._draw_to(hand)
                self._play_from(index)
            case Action.STAND:
                self._play_from(index + 1)
            case Action.DOUBLE:
                self._chips[seat] -= hand.stake
                self._hands[index] = self._draw_to(hand._replace(stake=2 * hand.stake))
                self._play_from(index + 1)
            case Action.SPLIT:
                self._chips[seat] -= hand.stake
                self._hand_count[seat] += 1
                self._hands[index : index + 1] = _split(hand)
                self._play_from(index)
            case Action.SURRENDER:
                self._hands[index] = hand.settled(Outcome.SURRENDER, -hand.stake // 2)
                self._play_from(index + 1)
            case Action.INSURE:
                self._chips[seat] -= hand.stake // 2
                self._insurance += (SideBet(seat, "insurance", hand.stake // 2),)
                self._offer_insurance(index + 1)
            case Action.DECLINE:
                self._offer_insurance(index + 1)

    def view(self, seat: int | None) -> View:
        seen = self._shoe.gone()
        if self.turn is None:
            dealer, active = self._dealer, None
        else:
            dealer, active, seen = self._dealer_showing, self._active, list(seen)
            del seen[dealer.places[1] - self._dealt]  # The hole card, counted from the end.
        legal = self._legal if seat == self.turn else ()
        chips = 0 if seat is None else self._chips.get(seat, 0)
        hands = tuple(self._hands)
        return View(
            self._rules, seat, dealer, hands, active, legal, chips, tuple(seen), self._insurance
        )

    def _draw_to(self, hand: Hand) -> Hand:
        """The hand with one more card. Over 21 loses at once."""
        seat, stake, cards, places, total, soft, outcome, net = hand
        card = self._shoe.draw()
        cards += (card,)
        places += (self._dealt,)
        self._dealt += 1
        total, soft = add(total, soft, VALUE[card])
        if total > 21:
            outcome, net = Outcome.BUST, -stake
        return Hand(seat, stake, cards, places, total, soft, outcome, net)

    def _offer_insurance(self, first: int) -> None:
        for index in range(first, len(self._hands)):
            hand = self._hands[index]
            if self._chips[hand.seat] >= hand.stake // 2:
                self._active, self._legal, self.turn = (
                    index,
                    (Action.INSURE, Action.DECLINE),
                    hand.seat,
                )
                return
        self._peek()

    def _peek(self) -> None:
        """Settle insurance and naturals. A dealer natural ends the round before anyone plays."""
        natural = self._dealer.total == 21
        if self._insurance:
            pays = 2 if natural else -1
            self._insurance = tuple(bet._replace(net=pays * bet.stake) for bet in self._insurance)
        if natural:
            self._dealer = self._dealer.settled(Outcome.BLACKJACK, 0)
            self._finish()
            return
        for index, hand in enumerate(self._hands):
            if hand.total == 21:
                won, per = PAYOUTS[self._rules.payout]
                self._hands[index] = hand.settled(Outcome.BLACKJACK, hand.stake * won // per)
        self._play_from(0)

    def _play_from(self, index: int) -> None:
        """Find the next hand with a choice to make. When there is none, the dealer plays."""
        while index < len(self._hands):
            hand = self._hands[index]
            if len(hand.draws) == 1:  # A split hand gets its second card when its turn comes.
                hand = self._hands[index] = self._draw_to(hand)
            if legal := self._choices(hand):
                self._active, self._legal, self.turn = index, legal, hand.seat
                return
            index += 1
        self._finish()

    def _choices(self, hand: Hand) -> tuple[str, ...]:
        seat, stake, cards, _, total, soft, _, _ = hand
        if total >= 21:
            return ()
        if len(cards) > 2:
            return (Action.HIT, Action.STAND)
        rules, hands = self._rules, self._hand_count[seat]
        first, second = VALUE[cards[0]], VALUE[cards[1]]
        was_split = hands > 1
        can_pay = self._chips[seat] >= stake
        can_split = can_pay and first == second and hands < rules.max_hands
        if was_split and first == ACE:
            return (Action.STAND, Action.SPLIT) if can_split and rules.resplit_aces else ()
        legal: tuple[str, ...] = (Action.HIT, Action.STAND)
        if can_pay and (rules.das or not was_split) and rules.may_double(total, soft):
            legal += (Action.DOUBLE,)
        if can_split:
            legal += (Action.SPLIT,)
        if rules.surrender and not was_split:
            legal += (Action.SURRENDER,)
        return legal

    def _finish(self) -> None:
        """The dealer draws only if some hand still waits for a result."""
        self.turn, self._legal = None, ()
        for index, hand in enumerate(self._hands):
            if not hand.outcome:
                self._hands[index] = _compare(hand, self._play_dealer())

    def _play_dealer(self) -> int:
        dealer = self._dealer
        while (total := dealer.total) < 17 or (
            total == 17 and dealer.soft and self._rules.soft17 == "hit"
        ):
            dealer = self._dealer = self._draw_to(dealer)
        return total


def face_down(view: View) -> tuple[int, ...]:
    return view.dealer.places[1:2]


def safe_actions(view: View) -> tuple[str, ...]:
    """A hit on hard 11 or less cannot bust, but it could throw away a double or a split."""
    only_hit_or_stand = view.legal == (Action.HIT, Action.STAND)
    return (Action.HIT,) if only_hit_or_stand and view.hand.total <= 11 else ()


def _two_cards(seat: int, stake: int, first: str, second: str, places: tuple[int, ...]) -> Hand:
    total, soft = TWO_CARD_TOTAL[first][second]
    return Hand(seat, stake, (first, second), places, total, soft)


def _split(pair: Hand) -> list[Hand]:
    return [
        Hand(pair.seat, pair.stake, (card,), (place,), *add(0, False, VALUE[card]))
        for card, place in zip(pair.draws, pair.places, strict=True)
    ]


def _compare(hand: Hand, dealer: int) -> Hand:
    if dealer > 21 or hand.total > dealer:
        return hand.settled(Outcome.WIN, hand.stake)
    if hand.total < dealer:
        return hand.settled(Outcome.LOSE, -hand.stake)
    return hand.settled(Outcome.PUSH, 0)
