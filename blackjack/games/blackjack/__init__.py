"""Blackjack: cards, for chips."""

from blackjack.casino.chance import Shoe
from blackjack.casino.game import Game
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.bots import BOTS
from blackjack.games.blackjack.odds import BlackjackOdds
from blackjack.games.blackjack.round import Action, BlackjackRound, face_down, safe_actions
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules
from blackjack.games.blackjack.words import BlackjackWords
from blackjack.language import NP_

BLACKJACK = Game(
    name="blackjack",
    title="Blackjack",
    staked=True,
    actions={
        Action.HIT: NP_("key", "h"),
        Action.STAND: NP_("key", "s"),
        Action.DOUBLE: NP_("key", "d"),
        Action.SPLIT: NP_("key", "p"),
        Action.SURRENDER: NP_("key", "u"),
        Action.INSURE: NP_("key", "i"),
        Action.DECLINE: NP_("key", "x"),
    },
    passive=(Action.STAND, Action.DECLINE),
    rules=BlackjackRules(),
    presets=PRESETS,
    chance=lambda rules, seed: Shoe(cards.DECK * rules.decks, rules.penetration, seed),
    round=BlackjackRound,
    total=cards.total,
    parse_draw=cards.parse,
    draw_text=cards.text,
    words=BlackjackWords(),
    safe=safe_actions,
    face_down=face_down,
    bots=BOTS,
    odds=BlackjackOdds(),
)
