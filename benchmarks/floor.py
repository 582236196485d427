"""The least that a form costs: a Flask-WTF POST that bumps a session counter and renders it."""

import secrets
import sys

from flask import Flask, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from jinja2 import DictLoader

from blackjack.settings import Settings
from blackjack.web.hosting.connections import Server

PAGE = """<form method="post">
<input type="hidden" name="csrf_token" value="{{ form.csrf_token.current_token }}">
<button>{{ count }}</button>
</form>"""

app = Flask(__name__)
app.secret_key = secrets.token_hex()
app.jinja_env.loader = DictLoader({"count.html": PAGE})


@app.route("/", methods=["GET", "POST"])
def count() -> ResponseReturnValue:
    form = FlaskForm()
    if form.validate_on_submit():
        session["count"] = session.get("count", 0) + 1
        if "X-Table-Only" not in request.headers:  # As Baize answers a form that no script sent.
            return redirect("/", 303)
    return render_template("count.html", form=form, count=session.get("count", 0))


if __name__ == "__main__":
    server = Server(app, "127.0.0.1", int(sys.argv[1]), int(Settings.limit_body))
    print(f"http://127.0.0.1:{server.port}", flush=True)
    server.run()
