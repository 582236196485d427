"""The pages of matches and of the daily."""

from flask import Flask

from blackjack.web.matches import daily, making, pages, showing


def install(app: Flask) -> None:
    for module in (making, pages, daily):
        app.register_blueprint(module.blueprint)
    app.add_template_filter(showing.duration)
    app.add_template_global(showing.closing)
