"""/learn: the path with its map, the lessons and the exam."""

from flask import Blueprint

from blackjack.web.learn import exams, lessons, path

blueprint = Blueprint("learn", __name__)

blueprint.add_url_rule("/learn", view_func=path.show)
blueprint.add_url_rule("/learn/cells/<name>", view_func=path.cell)
blueprint.add_url_rule("/learn/lessons/<name>", view_func=lessons.lesson)
blueprint.add_url_rule("/learn/lessons/<name>", view_func=lessons.read, methods=["POST"])
blueprint.add_url_rule("/learn/tests/<subject>", view_func=exams.test)
blueprint.add_url_rule("/learn/tests/<subject>", view_func=exams.answer, methods=["POST"])
blueprint.add_url_rule("/learn/tests/<subject>/begin", view_func=exams.begin, methods=["POST"])
blueprint.add_url_rule("/learn/tests/<subject>/give-up", view_func=exams.give_up, methods=["POST"])
