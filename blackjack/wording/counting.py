"""What the browser and the terminal both say about counting cards."""

from typing import NamedTuple

from blackjack.casino.words import percent
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.best_ramp import WIDEST, WORTH_HAVING, best_score
from blackjack.games.blackjack.counting.forecast import Forecast, Survey
from blackjack.games.blackjack.counting.indices import Index
from blackjack.games.blackjack.counting.ramp import Spread
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _, figure

_OFTEN = 0.1  # A larger share reads better as a percentage than as one in so many.
_HARDLY_EVER = 1e-6
_LEAST_RISK = 0.001  # Shown as 0.0%, a smaller one would pass for none.


class Finding(NamedTuple):
    name: str
    value: str
    meaning: str


def count(number: int) -> str:
    return figure(number, "+d") if number else "0"


def terms(rules: BlackjackRules) -> tuple[str, ...]:
    """The table's rules, and first the one that matters only to somebody who counts."""
    if rules.penetration:
        share = percent(rules.penetration)
        shuffle = _("Shuffled after %(share)s of the shoe", share=share)
    else:
        shuffle = _("Shuffled after every round")
    return shuffle, *BLACKJACK.words.all_rules(rules)


def index(taught: Index) -> str:
    words = BLACKJACK.words
    return _(
        "%(situation)s: %(above)s from a true count of %(count)s, and %(below)s under it.",
        situation=words.situation(taught.cell),
        above=words.action(taught.above),
        below=words.action(taught.below),
        count=count(taught.at),
    )


def edge(survey: Survey) -> str:
    """From which count the player is ahead, and how seldom that comes."""
    if not (found := survey.edge) or found.share < _HARDLY_EVER:
        return _("At this table, no count that you will meet gives you the edge.")
    if found.share > _OFTEN:
        return _(
            "You have the edge from a true count of %(count)s, which is %(share)s of all rounds.",
            count=count(found.start),
            share=percent(found.share),
        )
    return _(
        "You have the edge from a true count of %(count)s, which is one round in %(rounds)s.",
        count=count(found.start),
        rounds=roughly(1 / found.share),
    )


def warning(survey: Survey, spread: Spread | None = None) -> str:
    """That counting does not pay at this table, or not with this spread; or nothing."""
    if best_score(survey, WIDEST) < WORTH_HAVING:
        return _("At this table, no ramp gives an edge worth having.")
    if not spread or best_score(survey, spread) >= WORTH_HAVING:
        return ""
    if spread.least:
        return _("With this spread, no ramp gives an edge worth having. Widen it, or sit out.")
    return _("With this spread, no ramp gives an edge worth having. Widen it.")


def verdict(worth: Forecast) -> str:
    if not worth.sd:
        return _("This ramp never bets, so it has no edge.")
    bets = figure(abs(100 * worth.ev), ",.2f")
    if worth.ev > 0:
        return _("This ramp wins about %(bets)s base bets in 100 rounds.", bets=bets)
    return _("This ramp has no edge: it loses about %(bets)s base bets in 100 rounds.", bets=bets)


def findings(worth: Forecast, bankroll: int | None) -> list[Finding]:
    returns = _("What a round brings on average, in base bets. Rounds that you sit out count too.")
    swings = _("How far a round's result typically lands from that average, in base bets.")
    return [
        Finding(_("Return"), figure(worth.ev, "+z,.4f"), returns),
        Finding(_("Deviation"), figure(worth.sd, ",.2f"), swings),
        _long_run(worth),
        ruin(worth, bankroll),
        score(worth),
    ]


def caveat() -> str:
    return _(
        "This is an estimate, for one seat that keeps the count and plays the taught indices "
        "without a slip."
    )


def _long_run(worth: Forecast) -> Finding:
    if worth.n0 is None:
        return Finding("N0", "–", _("Without an edge, no number of rounds lets skill outrun luck."))
    meaning = _("After this many rounds, about five players in six are ahead.")
    return Finding("N0", roughly(worth.n0), meaning)


def score(worth: Forecast) -> Finding:
    meaning = _("The win in 100 rounds on a bankroll of 10,000, at a risk of about one in seven.")
    return Finding("SCORE", figure(worth.score, ",.1f") if worth.score else "–", meaning)


def ruin(worth: Forecast, bankroll: int | None) -> Finding:
    name = _("Risk of ruin")
    if bankroll is None:
        return Finding(name, "–", _("Give a bankroll to see the chance of ever losing all of it."))
    meaning = _(
        "The chance of ever losing a bankroll of %(bankroll)s, if you play on for ever.",
        bankroll=figure(bankroll),
    )
    risk = worth.ruin(bankroll)
    if worth.sd and risk < _LEAST_RISK:
        return Finding(name, "< " + percent(_LEAST_RISK, 1), meaning)
    return Finding(name, percent(risk, 1), meaning)


def roughly(number: float) -> str:
    """An estimate has no more than two figures that mean anything."""
    return figure(float(f"{number:.2g}"), ",.0f")
