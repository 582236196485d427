"""What the pages of a sitting say about it."""

from typing import NamedTuple

from flask import url_for

from blackjack.casino.steps import Step
from blackjack.coach.verdict import Verdict, verdict_on
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.language import _
from blackjack.school.curriculum import tabs_at
from blackjack.school.planning import MISTAKES, MIXED
from blackjack.storage.sittings import Answer, Sitting
from blackjack.web.learn import names


class Tab(NamedTuple):
    url: str
    text: str
    current: bool


class Summary(NamedTuple):
    """Of each hand's first answer: one that came back was asked until it was right."""

    hands: int
    right: int
    misses: list[Answer]
    learnt: list[Answer]
    unlearnt: int  # The player's own mistakes that need another right answer.


def tabs(drill: str, rules: BlackjackRules) -> list[Tab]:
    return [
        Tab(url_for("practice.ask"), _("Everything"), drill == MIXED),
        Tab(
            url_for("practice.ask", drill="mistakes"),
            _("Your mistakes"),
            drill.startswith(MISTAKES),
        ),
        *(
            Tab(url_for("practice.ask", drill=kind), names.drill(kind), kind == drill)
            for kind in tabs_at(rules)
        ),
    ]


def verdict(answer: Answer) -> Verdict:
    assert answer.question.game.odds
    return verdict_on(answer.question.game.odds, Step(answer.question.view, *answer.move))


def remark(answer: Answer) -> str:
    question, given = answer.question, answer.move.mark
    assert given
    if not answer.right:
        return _("%(action)s is better.", action=question.game.words.action(given.best))
    if answer.learnt:
        return _("Right. That mistake is learnt.")
    if question.play and answer.move.action != question.play:
        return _(
            "Near enough. The chart says %(action)s.",
            action=question.game.words.action(question.play),
        )
    return _("Right.")


def summary(sitting: Sitting) -> Summary:
    first = sitting.firsts
    misses = [answer for answer in first if not answer.right]
    learnt = [answer for answer in sitting.answers if answer.learnt]
    own = sum(bool(answer.question.mistake) for answer in first)
    return Summary(len(first), len(first) - len(misses), misses, learnt, own - len(learnt))
