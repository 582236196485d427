"""/join: from a short code to a class, a match or a table for friends."""

import re

import segno
from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.house.codes import SHORT_LENGTH, short_code
from blackjack.house.errors import NotAdmitted
from blackjack.language import _
from blackjack.storage.doors import Door
from blackjack.web.hosting.addresses import Link, reachable_url
from blackjack.web.hosting.guards import charge, refuse_if_spent
from blackjack.web.visitors import house, player, take_name

blueprint = Blueprint("join", __name__)
blueprint.add_app_template_global(short_code)

_PAGES = {Door.CLASS: "classes.show", Door.MATCH: "match.show", Door.TABLE: "shared.show"}
# A pasted link's host is not read, since one server has many addresses.
_LINK_TO_PAGE = re.compile(r"/(classes|matches|tables)/[0-9a-f]{24}")
_LINK_TO_HERE = re.compile(r"/join\?code=(\w+)")


@blueprint.app_template_global()
def join_link(code: str | None = None) -> Link:
    """To the page where a short code is typed, or with this one filled in."""
    return reachable_url(url_for("join.by_code", code=code and short_code(code)))


@blueprint.app_template_global()
def qr_code(url: str) -> str:
    """As SVG. Scanners want dark on light, with a clear border."""
    return segno.make_qr(url, error="m").svg_inline(omitsize=True, light="#fff", border=4)


@blueprint.route("/join", methods=["GET", "POST"])
def by_code() -> ResponseReturnValue:
    me, typed = player(), request.values.get("code", "").strip()
    if not typed:
        return _ask()
    if link := _LINK_TO_PAGE.search(typed):
        return redirect(request.script_root + link[0], 303)
    if link := _LINK_TO_HERE.search(typed):
        typed = link[1]
    refuse_if_spent("guesses")  # Also a right one, or the limit would slow nobody down.
    if not (found := house().doors.find(typed)):
        charge("guesses")
        return _ask(_("Nothing is open under that code. Check it, and try again.")), 404
    door, code = found
    if door == Door.CLASS and all(each.code != code for each in house().classes.of_player(me)):
        try:
            return _join_class(code)
        except NotAdmitted as refusal:
            return _ask(str(refusal)), 409
    return redirect(url_for(_PAGES[door], code=code), 303)


def _ask(error: str = "") -> str:
    return render_template("join/code.html", error=error, length=SHORT_LENGTH)


def _join_class(code: str) -> ResponseReturnValue:
    invited = house().classes.invitation(code, player())
    if request.method != "POST":
        return render_template("join/class.html", invited=invited)
    try:
        house().classes.join(code, take_name())
    except BadInput as refusal:
        return render_template("join/class.html", invited=invited, error=str(refusal)), 422
    if "table" in request.form:
        house().my_table.choose(player(), invited.rules)
    flash(_("You have joined the class."))
    return redirect(url_for("classes.show", code=code), 303)
