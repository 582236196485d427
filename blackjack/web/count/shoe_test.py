"""The shoe test: its terms and history, its table, and a result."""

from typing import Any

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, IllegalMove, NotFound, Refusal, StaleTurn
from blackjack.games.blackjack.counting.survey import surveyed
from blackjack.games.blackjack.rules import BlackjackRules
from blackjack.house.errors import TableClosed
from blackjack.house.scene import Scene
from blackjack.house.shoe_tests import COUNT, bets_of
from blackjack.language import _
from blackjack.school.counting.drills import PACES
from blackjack.school.counting.plans import Plan
from blackjack.school.counting.shoe_test import CHECK_EVERY, PASS_MARKS, ShoeTest
from blackjack.web.computing import computed, do_kept, do_or_keep
from blackjack.web.count import shoe_words
from blackjack.web.count.drilling import asked_pace
from blackjack.web.hosting.guards import charge
from blackjack.web.in_place import arrived_before, in_place
from blackjack.web.my_table import my_table
from blackjack.web.parts.plot import Across, Plot, Series, Up
from blackjack.web.table.page import render_scene
from blackjack.web.table.showing.status import Status, status
from blackjack.web.visitors import house, player

_TERMS: dict[str, Any] = {"marks": PASS_MARKS, "every": CHECK_EVERY, "shoe_words": shoe_words}


def shoe_test() -> str:
    tests, rules, ramp = house().shoe_tests, my_table(), _my_plan().ramp
    under_way, obstacle = bool(tests.under_way(player())), _obstacle()
    return render_template(
        "count/shoe_test/front.html",
        under_way=under_way,
        obstacle=obstacle,
        ready=under_way or obstacle or computed(surveyed, rules),
        rules=rules,
        ramp=ramp,
        is_usual=ramp == Plan().ramp,
        paces=PACES,
        history=tests.ended(player()),
        **_TERMS,
    )


def begin_test() -> ResponseReturnValue:
    pace = asked_pace()
    if _obstacle():
        return redirect(url_for(".shoe_test"), 303)
    charge("tables")
    computed(surveyed, my_table())  # Which charges for new rules.
    do_or_keep(_begin_test, pace, my_table().notation)
    return redirect(url_for(".test_table"), 303)


def test_table() -> ResponseReturnValue:
    do_kept(_begin_test)
    try:
        return _table()
    except NotFound:
        return redirect(url_for(".shoe_test"))


def test_move() -> ResponseReturnValue:
    turn, action, typed = (request.form.get(name, "") for name in ("turn", "action", "running"))
    refusal: Refusal | None = None
    try:
        house().shoe_tests.answer(player(), turn, action, typed)
    except (BadInput, IllegalMove, StaleTurn, TableClosed) as mishap:
        refusal = None if arrived_before(mishap) else mishap
    if in_place():
        return _table(refusal)
    if refusal:
        flash(str(refusal))
    return redirect(url_for(".test_table"), 303)


def test_result(number: int) -> str:
    if not (found := house().shoe_tests.ended(player(), number=number)):
        raise NotFound(_("You have ended no such shoe test."))
    test = found[0]
    rules, plot = BlackjackRules.parsed(test.rules), _plot(test) if test.checks else None
    return render_template(
        "count/shoe_test/result.html", test=test, rules=rules, plot=plot, **_TERMS
    )


def _my_plan() -> Plan:
    return house().school.plans.of(player())


def _obstacle() -> str:
    rules = my_table()
    assert isinstance(rules, BlackjackRules)
    if not rules.penetration:
        return _("Your table is shuffled after every round, so there is no count to keep.")
    if not any(bets_of(_my_plan().ramp).values()):
        return _("Your ramp never bets, so there would be no hand to play.")
    return ""


def _begin_test(pace: float, notation: str) -> None:
    rules = BlackjackRules.parsed(notation)
    survey = house().analyst.ask(surveyed, rules)
    house().shoe_tests.begin(player(), rules, _my_plan(), survey, pace)


def _table(refusal: Refusal | None = None) -> str:
    scene, test = house().shoe_tests.look(player())
    return render_scene(
        "count/shoe_test/table.html",
        scene,
        _status(scene, test),
        refusal,
        number=test.number,
        pace=test.pace,
        swept=house().shoe_tests.is_swept(test),
        bets=bets_of(test.ramp),
        discards=sum(map(len, test.rounds)),
        title=_("Shoe test"),
        **_TERMS,
    )


def _status(scene: Scene, test: ShoeTest) -> Status:
    if scene.closed:
        return Status(_("The test is over"))
    if COUNT not in scene.legal:
        return status(scene)
    last = _("That was the last round. What is the count of all the cards that were dealt?")
    return status(scene)._replace(note=last if test.spent else _("What is the running count?"))


def _plot(test: ShoeTest) -> Plot:
    rounds, given, running = zip((0, 0, 0), *test.checks, strict=True)
    return Plot(
        _("Your count beside the real one, at each check. The figures follow as a table."),
        Across(_("Round"), rounds),
        Up("+.0f", finest=1),
        [
            Series(_("Your count"), given, "+d"),
            Series(_("The real count"), running, "+d", "dashed"),
        ],
    )
