"""Which openings, a player's two cards and the dealer's upcard, are worth deciding."""

from blackjack.casino.chance import Chance
from blackjack.games.blackjack.cards import VALUE, total


def opens_with_a_decision(shoe: Chance) -> bool:
    """For one seat. It draws only the three visible cards, and so tells nothing of the rest."""
    first, up, second = shoe.draw(), shoe.draw(), shoe.draw()
    points, soft = total((first, second))
    if VALUE[first] == VALUE[second]:
        return VALUE[first] != 10
    if soft:
        return points != 21
    return 9 <= points <= 11 or (12 <= points <= 16 and 2 <= VALUE[up] <= 6)
