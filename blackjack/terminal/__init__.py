"""Prompts and text rendering. Nothing here names a game."""
