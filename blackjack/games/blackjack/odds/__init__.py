"""Blackjack's exact odds. docs/odds.md gives the method.

`solver` and the modules under it need NumPy, so they are imported only when a value is asked for.
"""

from blackjack.games.blackjack.counting import hi_lo, indices
from blackjack.games.blackjack.odds import advice, book, deviation, kinds, outlook, positions


class BlackjackOdds:
    counts = True
    fields = positions.FIELDS
    advise = staticmethod(advice.advise)
    by_the_book = staticmethod(book.by_the_book)
    by_the_count = staticmethod(indices.by_the_count)
    situation = staticmethod(kinds.situation)
    kind = staticmethod(kinds.kind_of)
    count = staticmethod(hi_lo)
    deviation = staticmethod(deviation.deviation)
    chart = staticmethod(book.chart)
    position = staticmethod(positions.position)
    position_of = staticmethod(positions.position_of)
    position_in = staticmethod(positions.position_in)
    nearby = staticmethod(outlook.nearby)
    outlook = staticmethod(outlook.outlook)
