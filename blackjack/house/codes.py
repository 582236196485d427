"""What tables and their players are called by programs."""

import hashlib

from blackjack.casino.player import Player


def solo_code(player: Player, game: str) -> str:
    return f"{game}:{player.id}"


def table_id(code: str) -> str:
    """Names a table in history. The code itself lets people in, and so is kept secret."""
    return hashlib.sha256(code.encode()).hexdigest()[:16]


def handle(player_id: str) -> str:
    """Names a player in other people's pages, without giving away their id."""
    return hashlib.sha256(f"handle {player_id}".encode()).hexdigest()[:16]
