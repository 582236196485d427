"""What the counting drills say."""

from typing import NamedTuple

from blackjack import wording
from blackjack.games.blackjack import BLACKJACK
from blackjack.language import N_, _, figure
from blackjack.school.counting.drills import Answered
from blackjack.school.counting.questions import Drill, Task
from blackjack.storage.counting import DrillRecord
from blackjack.wording import counting

_TITLES = {
    Drill.TAGS: N_("Tag a card"),
    Drill.PAIRS: N_("Tag a pair"),
    Drill.DECK: N_("Count down a deck"),
    Drill.TRAY: N_("Judge the tray"),
    Drill.TRUE: N_("Find the true count"),
    Drill.INDICES: N_("Play the indices"),
}
_PURPOSES = {
    Drill.TAGS: N_("Give each card its tag, until you no longer have to think."),
    Drill.PAIRS: N_("Take two cards at a glance. A high one and a low one cancel out."),
    Drill.DECK: N_("Keep the running count through a deck, from which a few cards are held back."),
    Drill.TRAY: N_("Played cards go into the discard tray. Judge from it how many decks are left."),
    Drill.TRUE: N_("Divide the running count by the decks left, and round down."),
    Drill.INDICES: N_("Learn when the count overrules the chart. What you miss comes back first."),
}
_KEYS = {"-2": "a", "-1": "s", "0": "d", "1": "f", "2": "g"}  # They lie side by side.


class Button(NamedTuple):
    value: str
    label: str
    key: str


def title(drill: Drill) -> str:
    return _(_TITLES[drill])


def purpose(drill: Drill) -> str:
    return _(_PURPOSES[drill])


def standing(record: DrillRecord) -> str:
    if not record.asked:
        return _("Not tried yet.")
    overall = figure(record.correct / record.asked, ".0%")
    if not record.best_share:
        return _("%(overall)s right so far.", overall=overall)
    return _(
        "Best run: %(best)s right in %(seconds)s s. All runs: %(overall)s right.",
        best=figure(record.best_share, ".0%"),
        seconds=figure(record.best_seconds, ",.1f"),
        overall=overall,
    )


def pace(seconds: float) -> str:
    if not seconds:
        return _("My own pace, with all cards laid out")
    return _("%(seconds)s s a card", seconds=figure(seconds, "g"))


def prompt(drill: Drill, question: Task) -> str:
    count = counting.count(question.count)
    match drill:
        case Drill.TAGS:
            return _("What is this card's tag?")
        case Drill.PAIRS:
            return _("What do these two cards count?")
        case Drill.DECK:
            return _("What is the running count after the last card?")
        case Drill.TRAY:
            return _("Decks in all: %(decks)s. How many are left?", decks=_decks(question.decks))
        case Drill.TRUE:
            return _("What is the true count, rounded down?")
        case Drill.INDICES:
            assert question.index
            return _(
                "%(situation)s, at a true count of %(count)s. What is your move?",
                situation=BLACKJACK.words.situation(question.index.cell),
                count=count,
            )


def choices(drill: Drill, question: Task) -> list[Button]:
    return [Button(value, _label(drill, value), _key(drill, value)) for value in question.choices]


def ruling(drill: Drill, answered: Answered) -> str:
    if answered.right:
        return _("Right.")
    question, answer = answered.question, _label(drill, answered.question.answer)
    match drill:
        case Drill.TAGS | Drill.PAIRS:
            cards = " ".join(map(BLACKJACK.draw_text, question.cards))
            return _("Not quite: %(cards)s counts %(answer)s.", cards=cards, answer=answer)
        case Drill.DECK:
            given = _label(drill, answered.given)
            return _("The count was %(answer)s, not %(given)s.", answer=answer, given=given)
        case Drill.TRAY:
            return _(
                "Not quite: with %(cards)s cards in the tray, the decks left were %(answer)s.",
                cards=question.discards,
                answer=answer,
            )
        case Drill.TRUE:
            return _(
                "Not quite: %(running)s divided by %(decks)s, rounded down, is %(answer)s.",
                running=counting.count(question.count),
                decks=_decks(question.decks),
                answer=answer,
            )
        case Drill.INDICES:
            assert question.index
            return " ".join((_("Not quite."), counting.index(question.index)))


def _label(drill: Drill, value: str) -> str:
    if drill == Drill.INDICES:
        return BLACKJACK.words.action(value)
    return _decks(float(value)) if drill == Drill.TRAY else counting.count(int(value))


def _key(drill: Drill, value: str) -> str:
    if drill == Drill.INDICES:
        return wording.key(BLACKJACK, value)
    return "" if drill == Drill.TRAY else _KEYS[value]


def _decks(amount: float) -> str:
    return figure(amount, "g")
