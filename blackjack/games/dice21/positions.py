"""A total away from any table."""

from collections.abc import Mapping, Sequence

from blackjack.casino.chips import CHIP
from blackjack.casino.errors import BadInput, quoted
from blackjack.casino.odds import Position
from blackjack.casino.view import DEALER, Hand, View
from blackjack.games.dice21.round import ACTIONS, FACES, TARGET, DiceRules
from blackjack.language import _

TOTALS = range(TARGET + 1)
_TYPED = {str(total): total for total in TOTALS}


def position(rules: DiceRules, fields: Mapping[str, str]) -> Position:
    typed = fields.get("total", "").strip()
    if not typed:
        raise BadInput(_("Give your total, such as 17."))
    if typed not in _TYPED:
        raise BadInput(
            _("A total that is still in play is from 0 to 21, not %(typed)s.", typed=quoted(typed))
        )
    return position_on(_TYPED[typed])


def position_on(total: int) -> Position:
    """As few dice as make the total stand for it."""
    sixes, rest = divmod(total, len(FACES))
    faces = [FACES[-1]] * sixes + [str(rest)] * bool(rest)
    return Position(rolled_view(faces), (("total", str(total)),))


def rolled_view(faces: Sequence[str]) -> View:
    """What a lone seat sees when it has rolled these."""
    places, total = tuple(range(len(faces))), sum(map(int, faces))
    hand = Hand(seat=0, stake=CHIP, draws=tuple(faces), places=places, total=total)
    return View(DiceRules(), 0, Hand(DEALER), (hand,), active=0, legal=ACTIONS)
