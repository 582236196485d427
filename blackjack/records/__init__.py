"""Rounds as JSON: what is stored and exported, and how it is replayed and checked."""
