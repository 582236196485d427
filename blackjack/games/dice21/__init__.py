"""Dice 21: one die, no stakes."""

from blackjack.casino.chance import Die
from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.game import Game
from blackjack.games.dice21.bots import BOTS
from blackjack.games.dice21.odds import DiceOdds
from blackjack.games.dice21.round import FACES, Action, DiceRound, DiceRules, safe_actions
from blackjack.games.dice21.words import DiceWords
from blackjack.language import NP_


def _parse_face(text: str) -> str:
    if text not in FACES:
        raise BadInput(f"{quoted(text)} is not a roll of a die, which shows 1 to 6.")
    return text


DICE21 = Game(
    name="dice21",
    title="Dice 21",
    staked=False,
    actions={Action.ROLL: NP_("key", "r"), Action.STAY: NP_("key", "s")},
    passive=(Action.STAY,),
    rules=DiceRules(),
    chance=lambda rules, seed: Die(FACES, seed),
    round=DiceRound,
    total=lambda faces: (sum(map(int, faces)), False),
    parse_draw=_parse_face,
    draw_text=str,
    words=DiceWords(),
    safe=safe_actions,
    bots=BOTS,
    odds=DiceOdds(),
)
