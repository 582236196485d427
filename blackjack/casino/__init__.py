"""The casino framework: players, tables, games and rounds. It names no game."""
