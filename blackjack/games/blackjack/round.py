"""The rules of blackjack, in the order of the rulebook."""

from collections.abc import Sequence

from blackjack.casino.chance import Chance
from blackjack.casino.round import Entry, check_move
from blackjack.casino.view import DEALER, HIDDEN, Hand, SideBet, View
from blackjack.games.blackjack.cards import ACE, VALUE, add
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules

_EMPTY_DEALER = Hand(DEALER)


class BlackjackRound:
    def __init__(self, rules: BlackjackRules, entries: Sequence[Entry], shoe: Chance) -> None:
        self._rules = rules
        self._shoe = shoe
        self._dealt = 0
        self._chips = {seat: chips - bet for seat, bet, chips in entries}
        self._hand_count = dict.fromkeys(self._chips, 1)
        self._insurance: tuple[SideBet, ...] = ()
        self._active = 0
        self._legal: tuple[str, ...] = ()
        self.turn: int | None = None

        hands = [self._draw_to(Hand(seat, bet)) for seat, bet, _ in entries]
        up = self._draw_to(_EMPTY_DEALER)
        self._hands = [self._draw_to(hand) for hand in hands]
        self._dealer = self._draw_to(up)
        self._dealer_showing = Hand(
            DEALER, 0, (*up.draws, HIDDEN), self._dealer.places, up.total, up.soft
        )
        if rules.insurance and VALUE[up.draws[0]] == ACE:
            self._offer_insurance(0)
        else:
            self._peek()

    def act(self, seat: int, action: str) -> None:
        check_move(self.turn, self._legal, seat, action)
        index = self._active
        hand = self._hands[index]
        match action:
            case "hit":
                self._hands[index] = self._draw_to(hand)
                self._play_from(index)
            case "stand":
                self._play_from(index + 1)
            case "double":
                self._chips[seat] -= hand.stake
                self._hands[index] = _bust_if_over(
                    self._draw_to(hand._replace(stake=2 * hand.stake))
                )
                self._play_from(index + 1)
            case "split":
                self._chips[seat] -= hand.stake
                self._hand_count[seat] += 1
                self._hands[index : index + 1] = _split(hand)
                self._play_from(index)
            case "surrender":
                self._hands[index] = hand.settled("surrender", -hand.stake // 2)
                self._play_from(index + 1)
            case "insure":
                self._chips[seat] -= hand.stake // 2
                self._insurance += (SideBet(seat, "insurance", hand.stake // 2),)
                self._offer_insurance(index + 1)
            case "decline":
                self._offer_insurance(index + 1)

    def view(self, seat: int | None) -> View:
        seen = self._shoe.gone()
        if self.turn is None:
            dealer, active = self._dealer, None
        else:
            dealer, active = self._dealer_showing, self._active
            del seen[dealer.places[1] - self._dealt]  # The hole card, counted from the end.
        legal = self._legal if seat == self.turn else ()
        chips = 0 if seat is None else self._chips.get(seat, 0)
        hands = tuple(self._hands)
        return View(
            self._rules, seat, dealer, hands, active, legal, chips, tuple(seen), self._insurance
        )

    def _draw_to(self, hand: Hand) -> Hand:
        seat, stake, cards, places, total, soft, _, _ = hand
        card = self._shoe.draw()
        total, soft = add(total, soft, VALUE[card])
        self._dealt += 1
        return Hand(seat, stake, (*cards, card), (*places, self._dealt - 1), total, soft)

    def _ask(self, index: int, legal: tuple[str, ...]) -> None:
        self._active, self._legal, self.turn = index, legal, self._hands[index].seat

    def _offer_insurance(self, first: int) -> None:
        for index in range(first, len(self._hands)):
            hand = self._hands[index]
            if self._chips[hand.seat] >= hand.stake // 2:
                self._ask(index, ("insure", "decline"))
                return
        self._peek()

    def _peek(self) -> None:
        """Settle insurance and naturals. A dealer natural ends the round before anyone plays."""
        natural = self._dealer.total == 21
        if self._insurance:
            pays = 2 if natural else -1
            self._insurance = tuple(bet._replace(net=pays * bet.stake) for bet in self._insurance)
        if natural:
            self._dealer = self._dealer.settled("blackjack", 0)
            self._finish()
            return
        for index, hand in enumerate(self._hands):
            if hand.total == 21:
                won, per = PAYOUTS[self._rules.payout]
                self._hands[index] = hand.settled("blackjack", hand.stake * won // per)
        self._play_from(0)

    def _play_from(self, first: int) -> None:
        """Find the next hand with a choice to make. When there is none, the dealer plays."""
        for index in range(first, len(self._hands)):
            hand = self._hands[index]
            if len(hand.draws) == 1:  # A split hand gets its second card when its turn comes.
                hand = self._draw_to(hand)
            self._hands[index] = _bust_if_over(hand)
            if legal := self._choices(hand):
                self._ask(index, legal)
                return
        self._play_dealer()
        self._finish()

    def _choices(self, hand: Hand) -> tuple[str, ...]:
        if hand.total >= 21:
            return ()
        if len(hand.draws) > 2:
            return ("hit", "stand")
        rules, hands = self._rules, self._hand_count[hand.seat]
        first, second = VALUE[hand.draws[0]], VALUE[hand.draws[1]]
        was_split = hands > 1
        can_pay = self._chips[hand.seat] >= hand.stake
        can_split = can_pay and first == second and hands < rules.max_hands
        if was_split and first == ACE:
            return ("stand", "split") if can_split and rules.resplit_aces else ()
        legal: tuple[str, ...] = ("hit", "stand")
        if can_pay and (rules.das or not was_split) and rules.may_double(hand.total, hand.soft):
            legal += ("double",)
        if can_split:
            legal += ("split",)
        if rules.surrender and not was_split:
            legal += ("surrender",)
        return legal

    def _play_dealer(self) -> None:
        if all(hand.outcome for hand in self._hands):
            return
        dealer, hits_soft_17 = self._dealer, self._rules.soft17 == "hit"
        while dealer.total < 17 or (hits_soft_17 and dealer.total == 17 and dealer.soft):
            dealer = self._draw_to(dealer)
        self._dealer = _bust_if_over(dealer)

    def _finish(self) -> None:
        self.turn, self._legal = None, ()
        for index, hand in enumerate(self._hands):
            if not hand.outcome:
                self._hands[index] = _compare(hand, self._dealer)


def _split(pair: Hand) -> list[Hand]:
    return [
        Hand(pair.seat, pair.stake, (card,), (place,), *add(0, False, VALUE[card]))
        for card, place in zip(pair.draws, pair.places, strict=True)
    ]


def _bust_if_over(hand: Hand) -> Hand:
    return hand.settled("bust", -hand.stake) if hand.total > 21 else hand


def _compare(hand: Hand, dealer: Hand) -> Hand:
    if dealer.total > 21 or hand.total > dealer.total:
        return hand.settled("win", hand.stake)
    if hand.total < dealer.total:
        return hand.settled("lose", -hand.stake)
    return hand.settled("push", 0)
