"""What is shown while the analyst has yet to work out a table's topics."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from blackjack.analyst import Pending
from blackjack.language import _


def waiting(_pending: Pending) -> ResponseReturnValue:
    if request.method == "POST":
        flash(_("The odds for your table were not ready, so nothing was changed. Try again."))
        return redirect(url_for("learn.show"), 303)
    return render_template("learn/waiting.html")
