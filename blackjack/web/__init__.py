"""The Flask app: pages for people, and JSON for programs."""

import atexit

from flask import Flask
from flask_wtf import CSRFProtect

from blackjack.house import House
from blackjack.settings import ROOT, Settings
from blackjack.web import (
    account,
    analysis,
    api,
    classes,
    computing,
    count,
    dates,
    errors,
    history,
    in_place,
    join,
    languages,
    learn,
    matches,
    my_table,
    pages,
    puzzles,
    strategy,
    templating,
    today,
    visitors,
)
from blackjack.web.hosting import assets, guards
from blackjack.web.lab import routes as lab_routes
from blackjack.web.learn import practice, review
from blackjack.web.my_table import side_bets
from blackjack.web.parts import masthead
from blackjack.web.table import new_table
from blackjack.web.table import routes as table_routes


def create_app(house: House | None = None) -> Flask:
    if house is None:
        house = House(Settings.from_environment())
        atexit.register(house.close)

    app = Flask(__name__, template_folder=ROOT / "templates", static_folder=None)
    app.extensions["house"] = house
    app.config["WTF_CSRF_TIME_LIMIT"] = None  # A tab may be left open overnight.
    app.config["WTF_I18N_ENABLED"] = False

    templating.install(app, house)  # First, as it chooses the Jinja environment.
    visitors.install(app, house)
    languages.install(app)
    dates.install(app)
    guards.install(app, house.settings)
    CSRFProtect(app).exempt(api.blueprint)
    assets.install(app)
    errors.install(app)
    computing.install(app)
    table_routes.install(app, house.games)
    matches.install(app)
    app.add_template_global(masthead.masthead)
    app.add_template_global(in_place.notices_for)
    playing = (pages, my_table, new_table, today, history, account, api)
    learning = (learn, practice, strategy, lab_routes, side_bets, analysis, count, review, puzzles)
    for module in (*playing, *learning, join, classes):
        app.register_blueprint(module.blueprint)
    return app
