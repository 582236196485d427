"""Verdicts and reviews, for any game that has odds."""
