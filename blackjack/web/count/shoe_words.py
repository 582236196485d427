"""What the shoe test says."""

from blackjack import wording
from blackjack.games.blackjack import BLACKJACK
from blackjack.language import _, figure, pgettext
from blackjack.school.counting.shoe_test import Check, Lapse, ShoeTest
from blackjack.wording import counting


def part(name: str) -> str:
    return {
        "count": pgettext("shoe test", "Count"),
        "bets": pgettext("shoe test", "Bets"),
        "plays": pgettext("shoe test", "Plays"),
    }[name]


def bet(chips: int) -> str:
    return _("Bet %(chips)s", chips=figure(chips)) if chips else _("Sit out")


def slip(last: Check, check: Check) -> str:
    first = last.round + 1
    one = _("Round %(number)s", number=first)
    several = _("Rounds %(first)s to %(last)s", first=first, last=check.round)
    return _(
        "%(rounds)s: your count slipped by %(slip)s. You said %(given)s, and it was %(running)s.",
        rounds=one if first == check.round else several,
        slip=counting.count(check.drift - last.drift),
        given=counting.count(check.given),
        running=counting.count(check.running),
    )


def lapse(it: Lapse) -> str:
    words = BLACKJACK.words
    due, made = (bet(m) if isinstance(m, int) else words.action(m) for m in (it.due, it.made))
    return _(
        "%(situation)s at a true count of %(count)s: %(due)s, not %(made)s.",
        situation=words.situation(it.situation) if it.situation else _("The bet"),
        count=counting.count(it.true),
        due=due,
        made=made,
    )


def cost(test: ShoeTest) -> str:
    lost = wording.cost_figure(test.cost)
    said = _("Your errors cost %(cost)s base bets.", cost=lost)
    if test.edge <= 0:
        hopeless = _("This ramp has no edge at this table, however well you play.")
        return f"{said} {hopeless}" if test.cost else hopeless
    if not test.cost:
        return _("No error cost you anything.")
    share, win = (
        figure(test.cost / test.expected_win, ",.0%"),
        wording.cost_figure(test.expected_win),
    )
    edge = _(
        "That is %(share)s of your ramp’s edge, which is %(win)s over as many rounds.",
        share=share,
        win=win,
    )
    return f"{said} {edge}"
