"""The pages of classes: making one, its own page, and what its teacher can do."""

from flask import Blueprint

from blackjack.house.codes import handle
from blackjack.web.classes import pages, teaching

blueprint = Blueprint("classes", __name__, url_prefix="/classes")
blueprint.add_app_template_global(handle)

_CLASS = "/<code:code>"
_MEMBER = f"{_CLASS}/members/<whose>"

blueprint.add_url_rule("", view_func=pages.index, methods=["GET", "POST"])
blueprint.add_url_rule(_CLASS, view_func=pages.show)
blueprint.add_url_rule(f"{_CLASS}/leave", view_func=pages.leave, methods=["POST"])
blueprint.add_url_rule(f"{_CLASS}/roster.csv", view_func=teaching.as_csv)
blueprint.add_url_rule(f"{_CLASS}/projector", view_func=teaching.projector)
blueprint.add_url_rule(f"{_CLASS}/door", view_func=teaching.door, methods=["POST"])
blueprint.add_url_rule(f"{_CLASS}/delete", view_func=teaching.delete, methods=["POST"])
blueprint.add_url_rule(_MEMBER, view_func=teaching.member)
blueprint.add_url_rule(_MEMBER, view_func=teaching.rename, methods=["POST"])
blueprint.add_url_rule(f"{_MEMBER}/remove", view_func=teaching.remove, methods=["POST"])
