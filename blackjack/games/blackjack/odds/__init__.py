"""Blackjack's exact odds, as the `Odds` protocol asks for them. docs/odds.md gives the method.

`solver` and the modules under it need NumPy, so they are imported only when a value is asked for.
"""

from blackjack.games.blackjack.counting import hi_lo
from blackjack.games.blackjack.odds import advice, book, kinds, practice
from blackjack.games.blackjack.odds.spread import spread


class BlackjackOdds:
    counts = True
    drills = kinds.TITLES
    advise = staticmethod(advice.advise)
    by_the_book = staticmethod(book.by_the_book)
    kind = staticmethod(kinds.kind_of)
    situation = staticmethod(kinds.situation)
    count = staticmethod(hi_lo)
    spread = staticmethod(spread)
    chart = staticmethod(book.chart)
    chart_is_ready = staticmethod(book.chart_is_ready)
    drill = staticmethod(practice.drill)
