"""A network bot that plays blackjack at a table of its own. The tests use it too."""

import json
from http.client import HTTPConnection
from typing import Any

_PREFERRED = ("rebuy", "deal", "decline", "stand")


class Robot:
    def __init__(self, port: int) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self._headers: dict[str, str] = {}
        token = self._post("/players", name="Robot")["token"]
        self._headers["Authorization"] = f"Bearer {token}"
        self.table = self._post("/tables", game="blackjack")

    def move(self) -> None:
        action = next(each for each in _PREFERRED if each in self.table["legal"])
        path = f"/tables/{self.table['code']}/moves"
        self.table = self._post(path, action=action, turn=self.table["turn"], bet=10)

    def close(self) -> None:
        self._connection.close()

    def _post(self, path: str, **body: object) -> Any:
        self._connection.request("POST", f"/api/v1{path}", json.dumps(body).encode(), self._headers)
        response = self._connection.getresponse()
        answer = json.load(response)
        assert response.status < 300, answer
        return answer
