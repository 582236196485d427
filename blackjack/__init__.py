"""Baize: Dice 21 and Blackjack. The names here are the public API; all else is internal."""

from blackjack.casino.errors import Refusal
from blackjack.casino.player import Strategy
from blackjack.casino.view import Hand, View
from blackjack.simulation import Result, simulate

__all__ = ["Hand", "Refusal", "Result", "Strategy", "View", "simulate"]
