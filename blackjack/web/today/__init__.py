"""/today: where a returning player starts. All that it reads is kept up as they play."""

from flask import Blueprint, render_template

from blackjack.web.computing import unless_pending
from blackjack.web.learn import next_step
from blackjack.web.today.ongoing import ongoing
from blackjack.web.visitors import house, player

blueprint = Blueprint("today", __name__)


@blueprint.get("/today")
def show() -> str:
    me, dailies = player(), house().dailies
    progress = unless_pending(house().school.path.progress, me)
    day, entered = dailies.day(), house().matches.open_to(me)
    late = dailies.unfinished(me)  # It comes first, as /daily leads to it.
    return render_template(
        "today/page.html",
        me=me,
        returning=house().players.find(me.id) is not None,
        progress=progress,
        onward=progress and next_step.onward(progress),
        day=day,
        late=late,
        daily=next((each for each in entered if each[0].day == (late.day if late else day)), None),
        streak=dailies.streak(me),
        rating=house().school.puzzles.rating(me),
        run=house().school.puzzles.run(me),
        ongoing=ongoing(me),
        standings={game: house().highscore.standing(game, me) for game in house().games},
    )
