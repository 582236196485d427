"""The rules of blackjack. The numbers in the comments are those of docs/rulebook.md."""

from collections.abc import Sequence
from enum import auto

from blackjack.casino.chance import Chance
from blackjack.casino.round import Stake, check_move
from blackjack.casino.view import DEALER, HIDDEN, Hand, Id, Outcome, SideBet, View
from blackjack.games.blackjack.cards import ACE, VALUE, add, total
from blackjack.games.blackjack.rules import PAYOUTS, BlackjackRules


class Action(Id):
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


HIT_OR_STAND = (Action.HIT, Action.STAND)
INSURE_OR_DECLINE = (Action.INSURE, Action.DECLINE)


class BlackjackRound:
    def __init__(self, rules: BlackjackRules, stakes: Sequence[Stake], shoe: Chance) -> None:
        self._rules = rules
        self._shoe = shoe
        self._chips = {stake.seat: stake.chips - stake.bet for stake in stakes}
        self._insurance: tuple[SideBet, ...] = ()
        self._active: int | None = None
        self._legal: tuple[str, ...] = ()
        self.turn: int | None = None

        self._deal(stakes)
        if rules.insurance and self._up == ACE:
            self._offer_insurance_from(0)
        else:
            self._peek()

    def act(self, seat: int, action: str) -> None:
        check_move(self.turn, self._legal, seat, action)
        index = self._active
        assert index is not None
        hand = self._hands[index]
        match action:
            case Action.STAND:  # 6
                self._play_from(index + 1)
            case Action.HIT:  # 6
                self._hands[index] = self._draw_to(hand)
                self._play_from(index)
            case Action.DOUBLE:  # 9
                self._chips[seat] -= hand.stake
                self._hands[index] = self._draw_to(hand._replace(stake=2 * hand.stake))
                self._play_from(index + 1)
            case Action.SPLIT:  # 10
                self._chips[seat] -= hand.stake
                self._hands[index : index + 1] = _split(hand)
                self._play_from(index)
            case Action.SURRENDER:
                self._hands[index] = hand.settled(Outcome.SURRENDER, -hand.stake // 2)
                self._play_from(index + 1)
            case Action.INSURE:
                self._chips[seat] -= hand.stake // 2
                self._insurance += (SideBet(seat, "insurance", hand.stake // 2),)
                self._offer_insurance_from(index + 1)
            case Action.DECLINE:
                self._offer_insurance_from(index + 1)

    def view(self, seat: int | None) -> View:
        dealer, seen = self._dealer, self._shoe.gone()
        if self._rules.hole_card and self.turn is not None:
            dealer, seen = self._dealer_showing, list(seen)
            del seen[dealer.places[1] - self._dealt]  # The hole card, counted from the end.
        return View(
            self._rules,
            seat,
            dealer,
            hands=tuple(self._hands),
            active=self._active,
            legal=self._legal if seat == self.turn else (),
            chips=0 if seat is None else self._chips.get(seat, 0),
            seen=tuple(seen),
            side_bets=self._insurance,
        )

    def _deal(self, stakes: Sequence[Stake]) -> None:
        """3. A card to each seat, the upcard, a second to each seat, and the hole card."""
        lap = len(stakes) + 1
        self._dealt = 2 * lap if self._rules.hole_card else 2 * lap - 1
        places = tuple(range(self._dealt))
        cards = tuple([self._shoe.draw() for _ in places])
        self._hands = [
            hand_of(stake.seat, stake.bet, cards[first::lap], places[first::lap])
            for first, stake in enumerate(stakes)
        ]
        self._dealer = hand_of(DEALER, 0, cards[lap - 1 :: lap], places[lap - 1 :: lap])
        up = cards[lap - 1]
        self._up = VALUE[up]
        if self._rules.hole_card:
            self._dealer_showing = hand_of(DEALER, 0, (up, HIDDEN), self._dealer.places)

    def _offer_insurance_from(self, first: int) -> None:
        for index, hand in enumerate(self._hands[first:], first):
            if self._chips[hand.seat] >= hand.stake // 2:
                self._ask(index, INSURE_OR_DECLINE)
                return
        self._peek()

    def _peek(self) -> None:
        """4. Naturals are settled before play, unless the dealer may yet draw to one."""
        if self._rules.hole_card or self._up not in (ACE, 10):
            self._settle_naturals()
        self._play_from(0)

    def _settle_naturals(self) -> None:
        """5. A natural beats every hand but another natural. Insurance bets on the dealer's."""
        dealer_has_one = self._dealer.total == 21
        if dealer_has_one:
            self._dealer = self._dealer.settled(Outcome.BLACKJACK)
        if self._insurance:
            pays = 2 if dealer_has_one else -1
            self._insurance = tuple(bet._replace(net=pays * bet.stake) for bet in self._insurance)
        for index, hand in self._waiting():
            is_natural = (
                hand.total == 21 and len(hand.draws) == 2 and self._hands_of(hand.seat) == 1
            )
            if is_natural and dealer_has_one:
                self._hands[index] = hand.settled(Outcome.PUSH)
            elif is_natural:
                won, per = PAYOUTS[self._rules.payout]
                self._hands[index] = hand.settled(Outcome.BLACKJACK, hand.stake * won // per)
            elif dealer_has_one:
                self._hands[index] = hand.settled(Outcome.LOSE, -hand.stake)

    def _play_from(self, first: int) -> None:
        """6. The next hand with a choice to make is asked. After the last, the dealer plays."""
        for index, hand in enumerate(self._hands[first:], first):
            if len(hand.draws) == 1:  # 10. A split hand gets its second card when its turn comes.
                hand = self._hands[index] = self._draw_to(hand)
            hands, chips = self._hands_of(hand.seat), self._chips[hand.seat]
            if legal := choices(self._rules, hand, self._up, hands=hands, chips=chips):
                self._ask(index, legal)
                return
        self._active, self._legal, self.turn = None, (), None
        self._play_dealer()

    def _play_dealer(self) -> None:
        """7. The dealer takes a card only if something still waits for a result."""
        if not self._rules.hole_card and (self._waiting() or self._insurance):
            self._dealer = self._draw_to(self._dealer)
            self._settle_naturals()
        if waiting := self._waiting():
            while self._rules.dealer_hits(self._dealer.total, self._dealer.soft):
                self._dealer = self._draw_to(self._dealer)
            for index, hand in waiting:
                self._hands[index] = self._compare(hand)

    def _compare(self, hand: Hand) -> Hand:
        """8. The higher total wins, and equal totals push unless the table takes that tie."""
        dealer = self._dealer
        if dealer.outcome == Outcome.BUST or hand.total > dealer.total:
            return hand.settled(Outcome.WIN, hand.stake)
        if hand.total < dealer.total or hand.total in self._rules.lost_ties:
            return hand.settled(Outcome.LOSE, -hand.stake)
        return hand.settled(Outcome.PUSH)

    def _draw_to(self, hand: Hand) -> Hand:
        """6. Over 21 is bust, and loses at once."""
        card = self._shoe.draw()
        counted = add(hand.total, hand.soft, VALUE[card])
        hand = Hand(
            hand.seat, hand.stake, (*hand.draws, card), (*hand.places, self._dealt), *counted
        )
        self._dealt += 1
        return hand.settled(Outcome.BUST, -hand.stake) if hand.total > 21 else hand

    def _ask(self, index: int, legal: tuple[str, ...]) -> None:
        self._active, self._legal, self.turn = index, legal, self._hands[index].seat

    def _waiting(self) -> list[tuple[int, Hand]]:
        return [(index, hand) for index, hand in enumerate(self._hands) if not hand.outcome]

    def _hands_of(self, seat: int) -> int:
        return [hand.seat for hand in self._hands].count(seat)


def choices(
    rules: BlackjackRules, hand: Hand, up: int, *, hands: int, chips: int
) -> tuple[str, ...]:
    """What a hand may do, if its seat holds so many `hands` and has so many `chips` free."""
    if hand.outcome or hand.total >= 21:  # 6. A hand on 21 stands by itself.
        return ()
    if len(hand.draws) > 2:
        return HIT_OR_STAND
    first, second = VALUE[hand.draws[0]], VALUE[hand.draws[1]]
    was_split = hands > 1
    can_pay = chips >= hand.stake  # 11
    can_split = can_pay and first == second and hands < rules.max_hands
    if was_split and first == ACE:  # 10. Split aces get one card each.
        return (Action.STAND, Action.SPLIT) if can_split and rules.resplit_aces else ()
    legal: tuple[str, ...] = HIT_OR_STAND
    if can_pay and (rules.das or not was_split) and rules.may_double(hand.total, hand.soft):
        legal += (Action.DOUBLE,)
    if can_split:
        legal += (Action.SPLIT,)
    if rules.surrender and not was_split and (rules.hole_card or up != ACE):
        legal += (Action.SURRENDER,)
    return legal


def hand_of(seat: int, stake: int, cards: tuple[str, ...], places: tuple[int, ...]) -> Hand:
    """1. A hand's total is that of the cards that are showing."""
    return Hand(seat, stake, cards, places, *total(cards))


def _split(pair: Hand) -> list[Hand]:
    dealt = zip(pair.draws, pair.places, strict=True)
    return [hand_of(pair.seat, pair.stake, (card,), (place,)) for card, place in dealt]


def face_down(view: View) -> tuple[int, ...]:
    return view.dealer.places[1:2] if view.rules.hole_card else ()


def safe_actions(view: View) -> tuple[str, ...]:
    """A hit on hard 11 or less cannot bust, but it could throw away a double or a split."""
    return (Action.HIT,) if view.legal == HIT_OR_STAND and view.hand.total <= 11 else ()
