"""`python app.py` serves Baize, and `flask run` finds the app's factory here."""

from blackjack.cli.hosting import serve
from blackjack.web import create_app

__all__ = ["create_app"]

if __name__ == "__main__":
    serve()
