"""What counting cards is worth: the count command, and the ramp that simulate can play."""

import click

from blackjack.casino.errors import BadInput
from blackjack.casino.game import Game
from blackjack.cli.options import echo_json, json_option, rule_option, whole_number
from blackjack.cli.progress import progress_bar
from blackjack.games.blackjack import BLACKJACK
from blackjack.games.blackjack.counting.best_ramp import best_ramp
from blackjack.games.blackjack.counting.forecast import LARGEST_BANKROLL, Survey, forecast
from blackjack.games.blackjack.counting.indices import IndexPlayer
from blackjack.games.blackjack.counting.ramp import HIGHEST_BET, USUAL_RAMP, Ramp, Spread
from blackjack.games.blackjack.counting.readings import SOLVED_COUNTS, read
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import BlackjackRules

RAMP_HELP = (
    f'by true count, as COUNT:BET pairs such as "{USUAL_RAMP}". A bet of 0 sits out. '
    "A spread, such as 1-8, stands for its best ramp."
)


@click.command()
@click.option("--ramp", "typed", metavar="RAMP", help=f"Base bets {RAMP_HELP}")
@click.option(
    "--spread",
    "most",
    type=whole_number(1, HIGHEST_BET),
    help="Find the best ramp that bets from 1 to this many base bets.",
)
@click.option(
    "--bankroll",
    type=whole_number(1, LARGEST_BANKROLL),
    help="In base bets. Gives the risk of ruin.",
)
@rule_option
@json_option
def count(
    typed: str | None,
    most: int | None,
    bankroll: int | None,
    changes: dict[str, str],
    as_json: bool,
) -> None:
    """Find the best Hi-Lo bet ramp or value your own, and list the indices."""
    if most and typed is not None:
        raise click.UsageError("Give --ramp or --spread, not both.")
    wanted = Spread(1, most) if most else _parse(str(USUAL_RAMP) if typed is None else typed)
    rules = BlackjackRules().changed(changes)
    survey = _survey(rules)
    ramp = _ramp(survey, wanted)
    if as_json:
        echo_json(_as_json(survey, ramp, bankroll))
    else:
        from blackjack.terminal.counting import show_survey

        show_survey(rules, survey, ramp, bankroll, wanted if isinstance(wanted, Spread) else None)


def ramp_player(game: Game, changes: dict[str, str], typed: str) -> IndexPlayer:
    if game is not BLACKJACK:
        raise BadInput(f"{game.title} has no count, so it takes no --ramp.")
    wanted, survey = _parse(typed), _survey(BlackjackRules().changed(changes))
    return IndexPlayer(_ramp(survey, wanted), survey.taught)


def _parse(typed: str) -> Ramp | Spread:
    return Spread.named_by(typed) or Ramp.parse(typed)


def _ramp(survey: Survey, wanted: Ramp | Spread) -> Ramp:
    return best_ramp(survey, wanted) if isinstance(wanted, Spread) else wanted


def _survey(rules: BlackjackRules) -> Survey:
    with progress_bar("Solving shoes", len(SOLVED_COUNTS) + 1) as show_progress:
        for done, true_count in enumerate(SOLVED_COUNTS, 1):
            read(rules, true_count)  # The survey's slow part, which is remembered.
            show_progress(done)
        return surveyed(rules)


def _as_json(survey: Survey, ramp: Ramp, bankroll: int | None) -> dict[str, object]:
    worth, edge = forecast(survey, ramp), survey.edge
    indices = [
        {
            "cell": index.cell,
            "below": index.below,
            "from": index.above,
            "index": index.at,
            "worth": index.worth,
            "taught": index in survey.taught,
        }
        for index in survey.taught + survey.untaught
    ]
    counts = [
        {"count": true, "share": share, "ev": ev, "sd": sd, "bet": ramp.bet(true)}
        for true, share, ev, sd in survey.counts
    ]
    return {
        "indices": indices,
        "counts": counts,
        "ramp": str(ramp),
        "ev": worth.ev,
        "sd": worth.sd,
        "n0": worth.n0,
        "score": worth.score,
        "ruin": worth.ruin(bankroll) if bankroll else None,
        "edge": edge and {"count": edge.start, "share": edge.share},
    }
