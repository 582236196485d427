"""What holds for every match. docs/matches.md states the same figures."""

from blackjack.casino.player import BASE_BET

USUAL_ROUNDS = 20
MAX_ROUNDS = 100
MAX_ENTRANTS = 200
MAX_DAILY_ENTRANTS = 5000
MAX_OPEN = 20  # For one maker.
MAX_OPEN_IN_ALL = 10_000
OPEN_DAYS = 7

BET = BASE_BET
# More than a round can lose: four doubled hands and insurance are eight and a half bets.
STACK_PER_ROUND = 10 * BET
