"""How a mistake becomes a flashcard, and when it comes back."""

from collections.abc import Iterable

from blackjack.casino.game import Game
from blackjack.casino.odds import Odds
from blackjack.casino.steps import Step
from blackjack.casino.view import View
from blackjack.coach.verdict import mark
from blackjack.games import Games
from blackjack.records.facts import PastRound
from blackjack.storage import flashcards
from blackjack.storage.database import Connection
from blackjack.storage.flashcards import Flashcard

# How many other questions come first, after 0, 1 and 2 right answers. A third retires the card.
GAPS = (2, 5, 12)


def flashcard(game: Game, view: View, cost: float = 0.0) -> Flashcard:
    """The same choice under the same rules is one card, however often it was missed."""
    assert game.odds
    key = "/".join(
        [game.name, game.odds.situation(view), " ".join(view.legal), view.rules.notation]
    )
    return Flashcard(key, game, view._replace(seen=()), cost)


def mistakes_in(past: PastRound) -> list[Flashcard]:
    odds = past.game.odds
    assert odds
    if all(not move.mark or move.mark.grade.sound for move in past.moves):
        return []  # Which spares most rounds their replay.
    return [
        flashcard(past.game, step.view, step.mark.cost * past.bet)
        for step in past.own_steps()
        if step.mark and _needs_practice(odds, step)
    ]


def _needs_practice(odds: Odds, step: Step) -> bool:
    """A flashcard shows no count, so it leaves out the moves that only the count made wrong."""
    if not step.mark or step.mark.grade.sound or step.forced:
        return False
    return not (step.mark.counted and mark(odds, step.view, step.action).grade.sound)


def remember(
    connection: Connection, games: Games, player_id: str, cards: Iterable[Flashcard]
) -> None:
    """Add mistakes made at the table. One that is made again starts over."""
    costliest = {card.key: card for card in sorted(cards, key=lambda card: card.cost)}
    for card in costliest.values():
        known = flashcards.find(connection, games, player_id, card.key)
        if not known or known.streak or known.cost < card.cost:
            flashcards.put(connection, player_id, card)


def reschedule(
    connection: Connection, player_id: str, card: Flashcard, answered: int, *, right: bool
) -> None:
    streak = card.streak + 1 if right else 0
    if streak < len(GAPS):
        due = answered + GAPS[streak]
        flashcards.put(connection, player_id, card._replace(streak=streak, due=due))
    else:
        flashcards.remove(connection, player_id, card.key)
