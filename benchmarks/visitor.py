"""A browser without a screen: it sends what the table's script sends. The tests use it too."""

import re
import secrets
import select
from http.client import HTTPConnection
from urllib.parse import urlencode

_FIELD = re.compile(r'name="(csrf_token|turn|seed)"\s+value="([^"]*)"')
_BUTTON = re.compile(r'<button name="action" value="(\w+)"([^>]*)>')
_OWN_TOTAL = re.compile(r'data-hand="player" data-total="(\d+)"')
_PREFERRED = ("rebuy", "deal", "again", "decline", "stand", "stay")


class Refused(Exception):
    def __init__(self, status: int, page: str) -> None:
        super().__init__(status)
        self.status, self.page = status, page


class Visitor:
    def __init__(self, port: int, table: str = "/dice21", cookie: str = "") -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=30)
        self.table = table
        self.cookie = cookie
        self.page = ""  # The table as it was last shown.

    def ask(self, path: str, form: dict[str, str] | None = None) -> str:
        """The body of the answer, or where it redirects to."""
        headers = {
            "Cookie": self.cookie,
            "Content-Type": "application/x-www-form-urlencoded",
            "X-In-Place": "first",
            "X-Table-Only": "1",  # The same, to the baseline that the benchmarks compare with.
        }
        body = None if form is None else urlencode(form).encode()
        if (idle := self.connection.sock) and select.select([idle], [], [], 0)[0]:
            self.connection.close()  # The server has hung up.
        try:
            self.connection.request("GET" if form is None else "POST", path, body, headers)
            response = self.connection.getresponse()
            text = response.read().decode()
        except BaseException:
            self.connection.close()  # The next request opens another.
            raise
        if response.status >= 400:
            raise Refused(response.status, text)
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response.getheader("Location", text)

    def post(self, path: str, **fields: str) -> str:
        return self.ask(path, dict(_FIELD.findall(self.page)) | fields)

    def look(self) -> "Visitor":
        self.page = self.ask(self.table)
        return self

    def recover(self, token: str) -> None:
        """Become the player whose recovery link has this token."""
        self.look().post(f"/recover/{token}")

    def shown(self, name: str) -> str:
        """The value of the table's attribute `data-NAME`, or nothing."""
        return "".join(re.findall(f'data-{name}="([^"]*)"', self.page)[:1])

    @property
    def legal(self) -> list[str]:
        return [action for action, rest in _BUTTON.findall(self.page) if "disabled" not in rest]

    def move(self) -> None:
        """Bet 10, and draw to 17 as the dealer does."""
        legal = self.legal
        low = any(int(total) < 17 for total in _OWN_TOTAL.findall(self.page))
        action = next(each for each in ("hit", "roll") * low + _PREFERRED if each in legal)
        phrase = {"random_phrase": secrets.token_hex(10)} if "random_phrase" in self.page else {}
        self.page = self.post(self.table, action=action, bet="10", **phrase)

    def play(self, rounds: int) -> None:
        while rounds:
            self.move()
            rounds -= bool(self.shown("result"))
