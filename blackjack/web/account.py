"""A player's name, recovery link and deletion."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput
from blackjack.house.errors import NotFound
from blackjack.house.players import visitor
from blackjack.web.addresses import reachable_url
from blackjack.web.forms import NameForm
from blackjack.web.visitors import become, house, player

blueprint = Blueprint("account", __name__)


@blueprint.get("/me")
def show() -> str:
    return render_template("account/show.html", name=player().name)


@blueprint.post("/me")
def rename() -> ResponseReturnValue:
    typed = NameForm().name.data
    try:
        house().players.rename(player(), typed)
    except BadInput as refusal:
        return render_template("account/show.html", name=typed, name_error=str(refusal)), 422
    flash("Your name is saved.")
    return redirect(url_for(".show"), 303)


@blueprint.post("/me/link")
def new_link() -> str:
    link = reachable_url(url_for(".recover", token=house().players.issue_token(player())))
    return render_template("account/show.html", name=player().name, link=link.url)


@blueprint.route("/recover/<token>", methods=["GET", "POST"])
def recover(token: str) -> ResponseReturnValue:
    # Merely opening the link changes nothing: chat apps open links to preview them.
    owner = house().players.by_token(token, machine=False)
    if not owner:
        raise NotFound("That recovery link is incomplete, or has been replaced.")
    if request.method == "GET":
        return render_template("account/recover.html", owner=owner, me=player())
    become(owner)
    flash(f"Welcome back, {owner.name}.")
    return redirect("/", 303)


@blueprint.route("/me/delete", methods=["GET", "POST"])
def delete() -> ResponseReturnValue:
    # The confirmation names its player, so an old tab cannot delete somebody else.
    if request.form.get("confirm") != player().id:
        return render_template("account/delete.html", me=player())
    house().players.delete(player())
    become(visitor())
    flash("Your player and your history are deleted.")
    return redirect("/", 303)
