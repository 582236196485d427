"""A decision away from any table: typed, taken from a view, or named by a cell of the chart."""

from collections import Counter
from collections.abc import Mapping, Sequence

from blackjack.casino.chips import STARTING_STACK
from blackjack.casino.errors import BadInput
from blackjack.casino.odds import Position
from blackjack.casino.player import BASE_BET
from blackjack.casino.view import DEALER, HIDDEN, View
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.cards import ACE, DECK, SUITS, VALUE
from blackjack.games.blackjack.odds.decision import Decision, cards_counted
from blackjack.games.blackjack.odds.kinds import RANKS, Kind, read_cell, typical_hand
from blackjack.games.blackjack.odds.notation import read_cards, read_hand, split_versus
from blackjack.games.blackjack.round import INSURE_OR_DECLINE, Action, choices, hand_of
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _, ngettext

FIELDS = ("hand", "up", "seen")


def position(rules: BlackjackRules, fields: Mapping[str, str]) -> Position:
    """Read `FIELDS`, and `legal` where the hand has other choices than a dealt one would."""
    hand, up = split_versus(fields.get("hand", ""))
    held = read_hand(hand)
    ups = read_cards(up) + read_cards(fields.get("up", ""))
    gone = read_cards(fields.get("seen", ""))
    if len(held) < 2:
        raise BadInput(
            _("Give your cards: at least two cards, such as 10 6, or a total, such as hard 9.")
        )
    if not ups:
        raise BadInput(_("Give the dealer's upcard too."))
    if len(ups) > 1:
        raise BadInput(_("The dealer shows one card, not %(count)s.", count=len(ups)))
    _check_supply(held + ups + gone, rules.decks)
    legal = _legal(dealt_view(rules, held, ups[0]), fields.get("legal", "").lower().split())
    found = _position(rules, held, ups[0], gone, legal)
    _check_shoe(Decision.without(found.view, found.view.seen))
    return found


def position_of(view: View, *, counting: bool = False) -> Position:
    """With the same cards gone as the coach counts. Suits are left out, to keep it short."""
    held, up = [card[0] for card in view.hand.draws], view.dealer.draws[0][0]
    counted, _only = cards_counted(view, counting=counting)
    gone = Counter(card[0] for card in counted) - Counter([*held, up])
    return _position(view.rules, held, up, sorted(gone.elements()), view.legal)


def position_in(rules: BlackjackRules, situation: str) -> Position:
    """A typical hand of a cell. Where that is a pair, it stands for its total and may not split."""
    if situation == Kind.INSURANCE:
        return _position(rules, ["T", "T"], "A", [], INSURE_OR_DECLINE)
    row, up = read_cell(situation)
    held = typical_hand(row)
    legal = dealt_view(rules, held, RANKS[up]).legal
    if row[0] != Kind.PAIRS:
        legal = tuple(action for action in legal if action != Action.SPLIT)
    return _position(rules, held, RANKS[up], [], legal)


def dealt_view(rules: BlackjackRules, held: Sequence[str], up: str) -> View:
    """What a lone seat with chips to spare sees when it holds these cards."""
    dealers = (up, HIDDEN) if rules.hole_card else (up,)
    dealer = hand_of(DEALER, 0, dealers, places=(1, 3)[: len(dealers)])
    places = (place for place in range(len(held) + len(dealers)) if place not in dealer.places)
    hand = hand_of(0, BASE_BET, tuple(held), tuple(places))
    chips = STARTING_STACK - BASE_BET
    legal = choices(rules, hand, VALUE[up], hands=1, chips=chips)
    return View(rules, 0, dealer, (hand,), active=0, legal=legal, chips=chips, seen=(up, *held))


def _position(
    rules: BlackjackRules, held: Sequence[str], up: str, gone: Sequence[str], legal: tuple[str, ...]
) -> Position:
    *suited, suited_up = _with_suits([*held, up], gone)
    view = dealt_view(rules, suited, suited_up)
    fields = {"hand": " ".join(held), "up": up, "seen": " ".join(gone)}
    if legal != view.legal:
        fields["legal"] = " ".join(legal)
    notation = tuple((name, text) for name, text in fields.items() if text)
    return Position(view._replace(legal=legal, seen=(*gone, *view.seen)), notation)


def _with_suits(shown: Sequence[str], gone: Sequence[str]) -> list[str]:
    """Give each card that has no suit the one in which its rank is least used."""
    used, suits, suited = Counter([*shown, *gone]), [*SUITS], []
    for card in shown:
        if card not in DECK:
            card = min((card + suit for suit in suits), key=used.__getitem__)
            used[card] += 1
        suited.append(card)
        suits.append(suits.pop(0))  # For variety.
    return suited


def _legal(dealt: View, asked: Sequence[str]) -> tuple[str, ...]:
    hand = dealt.hand
    insurable = len(hand.draws) == 2 and dealt.dealer.total == 11
    even_money = hand.total == 21 and dealt.rules.insurance  # All that a natural has to decide.
    if insurable and (even_money or tuple(asked) == INSURE_OR_DECLINE):
        return INSURE_OR_DECLINE
    if hand.total > 21:
        raise BadInput(
            _("That hand is bust with %(total)s, so there is nothing to decide.", total=hand.total)
        )
    if hand.total == 21:
        raise BadInput(_("A hand on 21 stands by itself, so there is nothing to decide."))
    legal = tuple(action for action in dealt.legal if action in asked or not asked)
    if not set(asked) <= set(Action) or Action.STAND not in legal or len(legal) < 2:
        raise BadInput(_("This hand cannot have those moves to choose from."))
    return legal


def _check_supply(named: Sequence[str], decks: int) -> None:
    for card, count in Counter(card for card in named if card in DECK).items():
        if count > decks:
            message = ngettext(
                "%(card)s is named %(times)s times, but one deck has only one.",
                "%(card)s is named %(times)s times, but %(num)s decks have only %(num)s.",
                decks,
                card=cards.text(card),
                times=count,
            )
            raise BadInput(message)
    # A plain T stands for any card worth ten.
    for rank, count in Counter(card[0] for card in named if card != "T").items():
        if count > (supply := decks * len(SUITS)):
            message = ngettext(
                "That takes %(cards)s cards of rank %(rank)s, but one deck has only %(supply)s.",
                "That takes %(cards)s cards of rank %(rank)s, "
                "but %(num)s decks have only %(supply)s.",
                decks,
                cards=count,
                rank=rank,
                supply=supply,
            )
            raise BadInput(message)
    tens, supply = sum(VALUE[card] == 10 for card in named), decks * 4 * len(SUITS)
    if tens > supply:
        message = ngettext(
            "That takes %(cards)s cards worth ten, but one deck has only %(supply)s.",
            "That takes %(cards)s cards worth ten, but %(num)s decks have only %(supply)s.",
            decks,
            cards=tens,
            supply=supply,
        )
        raise BadInput(message)


def _check_shoe(decision: Decision) -> None:
    if decision.may_run_out():
        raise BadInput(_("So few cards are left that the shoe could run out before the hand ends."))
    dealer, tens = decision.dealer, decision.unseen[-1]
    peeked = dealer.hole_card and decision.legal != INSURE_OR_DECLINE
    naturals = {ACE: tens, 10: decision.unseen[0]}.get(dealer.up)
    if peeked and naturals == sum(decision.unseen):
        raise BadInput(
            _("Every card left gives the dealer a blackjack, so the hand is never played.")
        )
