"""Baize: Dice 21 and Blackjack."""
