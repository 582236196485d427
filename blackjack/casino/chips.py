"""Amounts of chips. They are integer hundredths, so every payout is exact."""

from blackjack.casino.errors import BadBet
from blackjack.casino.numbers import digits_of
from blackjack.language import _, has_decimal_comma, localised

CHIP = 100
STARTING_STACK = 1000 * CHIP
MAX_DIGITS = 13  # With hundredths, the most that a JSON number holds exactly.


def parse_bet(typed: str) -> int:
    """Read a bet as people type it: `25`, `1 000` or, in English, `1,000`."""
    text, digits = typed.strip(), digits_of(typed)
    if not text:
        raise BadBet(_("Enter a bet first."))
    if text.startswith(("-", "−")):
        raise BadBet(_("The smallest bet is 1."))
    if not digits or text.startswith("0,"):
        raise BadBet(_("A bet is a whole number, such as 25."))
    if "," in text and has_decimal_comma():
        raise BadBet(_("That bet could mean two things. Write it without the comma."))
    if len(digits) > MAX_DIGITS:
        raise BadBet(_("That is more chips than you have."))
    return int(digits) * CHIP


def check_bet(bet: int, chips: int) -> None:
    if bet < CHIP:
        raise BadBet(_("The smallest bet is 1."))
    if bet % CHIP:
        raise BadBet(_("A bet is a whole number, such as 25."))
    if bet > chips:
        raise BadBet(_("You have only %(chips)s chips.", chips=format_chips(chips)))


def format_chips(amount: int, *, signed: bool = False) -> str:
    """`1,007.5`, or with `signed`, `+1,007.5`."""
    whole, hundredths = divmod(abs(amount), CHIP)
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return localised(f"{sign}{whole:,}" + f".{hundredths:02}".rstrip("0").rstrip("."))


def to_number(amount: int) -> int | float:
    """An amount as JSON has it: a number of chips."""
    return amount / CHIP if amount % CHIP else amount // CHIP


def from_number(chips: float) -> int:
    return round(chips * CHIP)
