"""The OpenAPI document, made from the routes and their shapes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from blackjack.records.shapes import Json
from blackjack.web.api.shapes import Error

_ABOUT = (
    "Dice 21 and Blackjack for network bots. Amounts are numbers of chips. Answers may gain keys. "
    "In a request, null stands for a key that is left out. A refused request changes nothing."
)
# By status: the response's name, its error codes, and what it means.
_REFUSALS: dict[int | str, tuple[str, str, str]] = {
    400: ("BadInput", "bad_input", "The body cannot be read, or a value in it is wrong."),
    401: ("Unauthorized", "unauthorized", "The token is missing or unknown."),
    403: (
        "NotSeated",
        "not_seated not_host",
        "The caller is not seated, or not the maker.",
    ),
    404: ("NotFound", "not_found", "There is no such table, match or address."),
    409: (
        "Conflict",
        "stale_turn table_full table_closed too_many_matches",
        "The turn is spent, the table or match is full or closed, or too many matches are open.",
    ),
    413: ("TooLarge", "too_large", "The body is larger than the server's limit."),
    422: ("Illegal", "illegal_move bad_bet", "The rules do not allow this action or bet now."),
    429: ("RateLimited", "rate_limited", "Too many new things were asked for from this address."),
    "default": (
        "Other",
        "method_not_allowed internal unavailable",
        "405 for a wrong method, 500 for a fault in the server, or 503 while its database is away.",
    ),
}
_CODE = {
    "name": "code",
    "in": "path",
    "required": True,
    "description": "The last part of the link.",
    "schema": {"type": "string"},
}
_RETRY = {"description": "Seconds.", "required": True, "schema": {"type": "integer"}}


class Operation(NamedTuple):
    method: str
    path: str
    name: str
    summary: str
    private: bool  # It needs a token.
    body: Any
    answer: Any
    status: int
    errors: tuple[int, ...]

    def refusals(self) -> list[int | str]:
        implied = {400: self.body, 401: self.private, 404: "{code}" in self.path, 413: self.body}
        return [*sorted({*self.errors, *filter(implied.get, implied)}), "default"]


def document(operations: Sequence[Operation]) -> Json:
    shapes = [Error, *(shape for each in operations for shape in (each.body, each.answer) if shape)]
    schemas, components = msgspec.json.schema_components(
        shapes, ref_template="#/components/schemas/{name}"
    )
    schema_of = dict(zip(shapes, schemas, strict=True))
    paths: dict[str, Json] = {}
    for each in operations:
        path = paths.setdefault(each.path, {"parameters": [_CODE]} if "{code}" in each.path else {})
        path[each.method.lower()] = _operation(each, schema_of)
    token = {"type": "http", "scheme": "bearer", "description": "From POST /players."}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Baize", "version": "1", "description": _ABOUT},
        "servers": [{"url": "/api/v1"}],
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": token},
            "responses": _refusals(schema_of[Error]),
            "schemas": components,
        },
    }


def _operation(operation: Operation, schema_of: dict[Any, Json]) -> Json:
    responses = {
        str(status): {"$ref": f"#/components/responses/{_REFUSALS[status][0]}"}
        for status in operation.refusals()
    }
    done = {"description": "Done.", "content": _content(schema_of[operation.answer])}
    described: Json = {
        "operationId": operation.name,
        "summary": operation.summary,
        "responses": {str(operation.status): done, **responses},
    }
    if operation.body:
        described["requestBody"] = {
            "required": True,
            "content": _content(schema_of[operation.body]),
        }
    if not operation.private:
        described["security"] = []
    return described


def _refusals(error: Json) -> Json:
    responses: Json = {}
    for name, codes, meaning in _REFUSALS.values():
        schema = error | {"properties": {"error": {"enum": codes.split()}}}
        responses[name] = {"description": meaning, "content": _content(schema)}
    responses["RateLimited"]["headers"] = {"Retry-After": _RETRY}
    return responses


def _content(schema: Json) -> Json:
    return {"application/json": {"schema": schema}}
