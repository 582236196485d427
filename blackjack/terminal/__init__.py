"""Prompts and text rendering. Only `odds` and `counting` name a game."""
