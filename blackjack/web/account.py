"""A player's name, recovery link and deletion."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.casino.errors import BadInput, NotFound
from blackjack.casino.player import Player
from blackjack.house.players import visitor
from blackjack.language import _
from blackjack.web.errors import AFTER_A_LINK
from blackjack.web.forms import NameForm
from blackjack.web.hosting.addresses import reachable_url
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
    flash(_("Your name is saved."))
    return redirect(url_for(".show"), 303)


@blueprint.post("/me/link")
def new_link() -> str:
    link = reachable_url(url_for(".recover", token=house().players.issue_token(player())))
    return render_template("account/show.html", name=player().name, link=link)


@blueprint.get("/recover/<token>")
def offer_recovery(token: str) -> str:
    # Merely opening the link changes nothing: chat apps open links to preview them.
    return render_template("account/recover.html", owner=_owner(token), me=player())


@blueprint.post("/recover/<token>")
def recover(token: str) -> ResponseReturnValue:
    flash(_("Welcome back, %(name)s.", name=become(_owner(token)).name))
    return redirect(url_for("solo.front"), 303)


@blueprint.get("/me/delete")
def offer_deletion() -> str:
    return render_template("account/delete.html", me=player())


@blueprint.post("/me/delete")
def delete() -> ResponseReturnValue:
    me = player()
    # The confirmation names its player, so an old tab cannot delete somebody else.
    if request.form.get("confirm") != me.id:
        return offer_deletion()
    house().players.delete(me)
    become(visitor())
    flash(_("Your player and your history are deleted."))
    return redirect(url_for("solo.front"), 303)


def _owner(token: str) -> Player:
    if owner := house().players.by_token(token.rstrip(AFTER_A_LINK), machine=False):
        return owner
    raise NotFound(_("That recovery link is incomplete, or has been replaced."))
