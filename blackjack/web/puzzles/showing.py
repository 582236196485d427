"""What the puzzle pages say and draw."""

from urllib.parse import urlencode

from flask import url_for

from blackjack.games.blackjack.odds.grids import card_label
from blackjack.games.blackjack.rule_words import in_full
from blackjack.language import N_, _
from blackjack.school.puzzles.puzzle import HOUSE, Puzzle, PuzzleKind
from blackjack.school.puzzles.rating import Record, Tally
from blackjack.school.puzzles.runs import Run
from blackjack.web.parts.plot import Across, Plot, Series, Up

_KINDS = {
    PuzzleKind.CHART: N_("From the chart"),
    PuzzleKind.RULE: N_("One rule changed"),
    PuzzleKind.CARDS: N_("The exact cards"),
    PuzzleKind.SHOE: N_("End of the shoe"),
}
_CARDS = (
    *(N_("aces"), N_("twos"), N_("threes"), N_("fours"), N_("fives")),
    *(N_("sixes"), N_("sevens"), N_("eights"), N_("nines"), N_("tens")),
)


def address(puzzle: Puzzle, **more: str) -> str:
    return "&".join(filter(None, (f"{url_for('puzzles.ask')}?{puzzle.query}", urlencode(more))))


def kind(name: PuzzleKind) -> str:
    return _(_KINDS[name])


def changed_rules(puzzle: Puzzle) -> str:
    return " · ".join(each for each in in_full(puzzle.view.rules) if each not in in_full(HOUSE))


def unseen(puzzle: Puzzle) -> list[tuple[int, str]]:
    """Each card's value and rank, with the aces last."""
    values = [value for value, count in enumerate(puzzle.unseen, 1) for _ in range(int(count))]
    values.sort(key=lambda value: value == 1)
    return [(value, card_label(value)) for value in values]


def tipped(puzzle: Puzzle, telling: dict[int, bool], usual: str) -> str:
    """What overturned the chart's move, which is `usual` in words, or failed to."""
    if puzzle.kind == PuzzleKind.CHART:
        return ""
    cards = ", ".join(_cards_left(puzzle, value, many=many) for value, many in telling.items())
    cause = changed_rules(puzzle) if puzzle.kind == PuzzleKind.RULE else cards
    if puzzle.surprising:
        cause = cause or kind(puzzle.kind).lower()
        return _("The chart says %(move)s. What tipped it: %(cause)s.", move=usual, cause=cause)
    if puzzle.kind == PuzzleKind.SHOE and cause:
        return _("The chart’s move holds, helped by %(cause)s.", cause=cause)
    return _("The chart’s move holds here too.")


def _cards_left(puzzle: Puzzle, value: int, *, many: bool) -> str:
    few = N_("fewer %(cards)s than usual") if puzzle.unseen[value - 1] else N_("no %(cards)s left")
    return _(N_("more %(cards)s than usual") if many else few, cards=_(_CARDS[value - 1]))


def tallies(record: Record) -> dict[str, Tally]:
    return {kind(each): record.tallies.get(each, Tally()) for each in PuzzleKind}


def graph(record: Record) -> Plot:
    answers, ratings = zip(*record.points, strict=True)
    summary = _(
        "Your rating has gone from %(first)s to %(last)s.", first=ratings[0], last=ratings[-1]
    )
    series = Series(_("Rating"), ratings, "d")
    return Plot(summary, Across(_("Puzzles"), answers), Up("d", 10, from_zero=False), [series])


def line_to_share(run: Run, url: str) -> str:
    marks = "".join("🟥" if number in run.misses else "🟩" for number in range(run.answered))
    return " ".join((_("Baize puzzle run: %(score)s", score=run.score), marks, url))
