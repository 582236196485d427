"""A client of the JSON API that holds every answer to the OpenAPI document."""

import json
import re

from jsonschema import Draft202012Validator

from blackjack.web.api.routing import describe

PREFIX = "/api/v1"
TEXT = json.dumps(describe())


def _closed(schema):
    """The document lets answers gain keys, but here a key that it does not list is a fault."""
    described = schema.get("type") == "object" and "properties" in schema
    return schema | {"additionalProperties": False} if described else schema


DOCUMENT = json.loads(TEXT, object_hook=_closed)


def check(response):
    path = response.request.path.removeprefix(PREFIX)
    template = re.sub("^/(tables|matches)/[^/]+", r"/\1/{code}", path)
    operation = DOCUMENT["paths"].get(template, {}).get(response.request.method.lower())
    known = DOCUMENT["components"]["responses"]
    responses = operation["responses"] if operation else {"404": known["NotFound"]}
    described = responses.get(str(response.status_code), known["Other"])
    if "$ref" in described:
        described = known[described["$ref"].rpartition("/")[2]]
    schema = described["content"][response.mimetype]["schema"]
    Draft202012Validator(schema | {"components": DOCUMENT["components"]}).validate(response.json)
    assert all(header in response.headers for header in described.get("headers", ()))
    return response


def refusal(response):
    return response.status_code, response.json["error"]


class Caller:
    """A machine player, who remembers the table last seen."""

    def __init__(self, app, name="Robot"):
        self.client = app.test_client(use_cookies=False)
        self.token = self.table = None
        self.token = self.call("POST", "/players", json={"name": name}).json["token"]

    def call(self, method, path, **options):
        options.setdefault("headers", {"Authorization": f"Bearer {self.token}"})
        response = check(self.client.open(PREFIX + path, method=method, **options))
        if "view" in response.json:
            self.table = response.json
        return response

    @property
    def path(self):
        return f"/tables/{self.table['code']}"

    def open(self, game, **rules):
        return self._granted(201, "POST", "/tables", json={"game": game, "rules": rules})

    def join(self, link):
        return self._granted(200, "POST", f"/tables/{link.rpartition('/')[2]}/seats")

    def look(self):
        return self._granted(200, "GET", self.path)

    def leave(self):
        return self._granted(200, "DELETE", f"{self.path}/seats/me")

    def attempt(self, action, **more):
        move = {"action": action, "turn": self.table["turn"]} | more
        return self.call("POST", f"{self.path}/moves", json=move)

    def move(self, action, **more):
        response = self.attempt(action, **more)
        assert response.status_code == 200, response.json
        return response.json

    def _granted(self, status, method, path, **options):
        response = self.call(method, path, **options)
        assert response.status_code == status, response.json
        return response.json
