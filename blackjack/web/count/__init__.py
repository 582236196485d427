"""/count: the drills, a table's indices, and the planner of bets."""

from flask import Blueprint

from blackjack.school.counting.questions import Drill
from blackjack.web.count import drilling, indices, planner, shoe_test, words
from blackjack.wording import counting

blueprint = Blueprint("count", __name__, url_prefix="/count")
blueprint.context_processor(lambda: {"say": counting, "words": words})

_DRILL = f"/drills/<any({','.join(Drill)}):name>"
blueprint.add_url_rule("", view_func=drilling.drills)
blueprint.add_url_rule(_DRILL, view_func=drilling.drill)
blueprint.add_url_rule(_DRILL, view_func=drilling.answer, methods=["POST"])
blueprint.add_url_rule(f"{_DRILL}/begin", view_func=drilling.begin, methods=["POST"])
blueprint.add_url_rule("/indices", view_func=indices.indices)
blueprint.add_url_rule("/ramp", view_func=planner.ramp)
blueprint.add_url_rule("/ramp", view_func=planner.save_ramp, methods=["POST"])
blueprint.add_url_rule("/test", view_func=shoe_test.shoe_test)
blueprint.add_url_rule("/test", view_func=shoe_test.begin_test, methods=["POST"])
blueprint.add_url_rule("/test/table", view_func=shoe_test.test_table)
blueprint.add_url_rule("/test/table", view_func=shoe_test.test_move, methods=["POST"])
blueprint.add_url_rule("/test/<int(max=1000000000):number>", view_func=shoe_test.test_result)
