"""The JSON API for network players."""

from blackjack.web.api import matches, tables
from blackjack.web.api.routing import blueprint

__all__ = ["blueprint", "matches", "tables"]
