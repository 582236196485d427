"""A route of the API is declared once. Its signature says what it takes and what it gives."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, get_type_hints

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from blackjack.casino.errors import BadInput
from blackjack.casino.player import Player
from blackjack.records.lines import parse_object
from blackjack.records.shapes import Json, read
from blackjack.web.api.openapi import Operation, document
from blackjack.web.visitors import house

View = TypeVar("View", bound=Callable[..., Any])

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")
OPERATIONS: list[Operation] = []


def route(
    method: str, path: str, name: str, *, status: int = 200, errors: tuple[int, ...] = ()
) -> Callable[[View], View]:
    """A view may take the `caller`, who must then show a token, and a `body` of some shape.

    `errors` are the statuses that it can refuse with, beside those that follow from that.
    """

    def register(view: View) -> View:
        hints = get_type_hints(view)
        body, private = hints.get("body"), "caller" in hints

        @wraps(view)
        def answer(**arguments: Any) -> ResponseReturnValue:
            if private:
                arguments["caller"] = _caller()
            if body:
                arguments["body"] = read(_body(), body)
            return view(**arguments), status

        blueprint.add_url_rule(
            path.replace("{code}", "<code:code>"), None, answer, methods=[method]
        )
        summary = view.__doc__ or ""
        OPERATIONS.append(
            Operation(method, path, name, summary, private, body, hints["return"], status, errors)
        )
        return view

    return register


@route("GET", "/openapi.json", "describe")
def describe() -> Json:
    """This document."""
    return document(OPERATIONS)


def _caller() -> Player:
    given = request.authorization
    token = given.token if given and given.type == "bearer" else None
    if token and (caller := house().players.by_token(token, machine=True)):
        return caller
    raise Unauthorized(
        "Send `Authorization: Bearer TOKEN`, with a token from POST /api/v1/players.",
        www_authenticate=WWWAuthenticate("bearer"),
    )


def _body() -> Json:
    try:
        body = parse_object(request.get_data().decode("utf-8-sig").strip())
    except (BadInput, UnicodeDecodeError) as error:
        cause = error if isinstance(error, BadInput) else "It is not UTF-8."
        raise BadInput(f"The body cannot be read. {cause}") from None
    return _without_nulls(body)


def _without_nulls(given: Json) -> Json:
    """At any depth, null stands for a key that is left out."""
    return {
        key: _without_nulls(value) if isinstance(value, dict) else value
        for key, value in given.items()
        if value is not None
    }
