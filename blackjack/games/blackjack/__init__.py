"""Blackjack: cards, for chips."""

from blackjack.casino.chance import Shoe
from blackjack.casino.game import Game
from blackjack.games.blackjack import cards
from blackjack.games.blackjack.bots import BOTS
from blackjack.games.blackjack.odds import BlackjackOdds
from blackjack.games.blackjack.round import BlackjackRound
from blackjack.games.blackjack.rules import PRESETS, BlackjackRules

BLACKJACK = Game(
    name="blackjack",
    title="Blackjack",
    staked=True,
    actions={
        "hit": "h",
        "stand": "s",
        "double": "d",
        "split": "p",
        "surrender": "u",
        "insure": "i",
        "decline": "x",
    },
    passive=("stand", "decline"),
    rules=BlackjackRules(),
    presets=PRESETS,
    chance=lambda rules, seed: Shoe(cards.DECK * rules.decks, rules.penetration, seed),
    round=BlackjackRound,
    total=cards.total,
    parse_draw=cards.parse,
    draw_text=cards.text,
    draw_name=cards.name,
    bots=BOTS,
    odds=BlackjackOdds(),
)
