"""The planner's fields: as the request has them, or else as the player saved them."""

from collections.abc import Mapping
from contextlib import suppress

from blackjack.casino.errors import BadInput
from blackjack.games.blackjack.counting import FARTHEST
from blackjack.games.blackjack.counting.best_ramp import best_ramp
from blackjack.games.blackjack.counting.forecast import LARGEST_BANKROLL, Survey
from blackjack.games.blackjack.counting.ramp import HIGHEST_BET, USUAL_RAMP, Ramp, Spread
from blackjack.language import _
from blackjack.school.counting.plans import Plan
from blackjack.web.forms import whole
from blackjack.wording import counting

_FASTEST = 1000  # Rounds an hour.
_SUMS = ("bankroll", "minimum", "largest", "pace")
_USUAL_COUNTS = (-1, 6)  # Those between have a field whatever the ramp.


class PlanForm:
    """A ramp comes as a bet for each count, such as `at2=40`, or as the text `ramp`."""

    RISKS = ("1", "2", "5", "10", "13.5", "25")  # In per cent.

    def __init__(self, given: Mapping[str, str], saved: Plan) -> None:
        if "minimum" not in given and ("bankroll" in given or "ramp" in given):
            base = saved.minimum  # Such an address is in base bets.
            ramp, largest = saved.ramp.rescaled(base, 1), saved.largest // base
            saved = saved._replace(ramp=ramp, minimum=1, largest=largest)
        self.fields = {name: given.get(name, str(getattr(saved, name) or "")) for name in _SUMS}
        self.fields["risk"] = given["risk"] if given.get("risk") in self.RISKS else "5"
        sits_out = not given and not saved.ramp.bet(-FARTHEST)
        self.fields["sit_out"] = given.get("sit_out", "true" if sits_out else "")
        self.bets = _bets_of(saved.ramp)
        self._unread = given.get("ramp")
        with suppress(BadInput):  # `plan` says what is wrong.
            self._read_text()
        counts = range(-FARTHEST, FARTHEST + 1)
        self.bets = {at: given[f"at{at}"] for at in counts if f"at{at}" in given} or self.bets

    @property
    def risk(self) -> float:
        return float(self.fields["risk"]) / 100

    @property
    def sitting_out(self) -> bool:
        return self.fields["sit_out"] == "true"

    @property
    def query(self) -> dict[str, str]:
        return self.fields | (_named(self.bets) if self._unread is None else {"ramp": self._unread})

    def best_ramp(self, survey: Survey) -> Ramp:
        """For the sums in the fields."""
        sums = self._with_sums(USUAL_RAMP)
        spread = sums.spread(sitting_out=self.sitting_out)
        return best_ramp(survey, spread).rescaled(1, sums.minimum)

    def fill_in(self, ramp: Ramp) -> None:
        self.bets = _bets_of(ramp)

    def plan(self) -> Plan:
        """A count whose field is empty has the bet of the one below."""
        self._read_text()
        bets = {
            count: whole(
                _("Bet at %(count)s", count=counting.count(count)), bet, 0, LARGEST_BANKROLL
            )
            for count, bet in self.bets.items()
            if bet.strip()
        }
        if not bets:
            raise BadInput(_("Your ramp is empty. Give a bet for at least one count."))
        return self._with_sums(Ramp.of(bets))

    def _with_sums(self, ramp: Ramp) -> Plan:
        typed = self.fields
        minimum = whole(_("Table minimum"), typed["minimum"], 1, LARGEST_BANKROLL // HIGHEST_BET)
        largest = whole(_("Largest bet"), typed["largest"], minimum, minimum * HIGHEST_BET)
        pace = whole(_("Rounds an hour"), typed["pace"], 1, _FASTEST)
        given = typed["bankroll"].strip()
        bankroll = whole(_("Bankroll"), given, 1, LARGEST_BANKROLL) if given else None
        return Plan(ramp, bankroll, minimum, largest, pace)

    def _read_text(self) -> None:
        if self._unread is None:
            return
        if spread := Spread.named_by(self._unread):
            self.fields |= {"minimum": str(spread.least or 1), "largest": str(spread.most)}
            self.fields["sit_out"] = "" if spread.least else "true"
        else:
            self.bets = _bets_of(Ramp.parse(self._unread))
        self._unread = None


def _named(bets: Mapping[int, str]) -> dict[str, str]:
    return {f"at{count}": bet for count, bet in bets.items()}


def _bets_of(ramp: Ramp) -> dict[int, str]:
    named = [*_USUAL_COUNTS, *dict(ramp.steps)]
    return {count: str(ramp.bet(count)) for count in range(min(named), max(named) + 1)}
