"""Serve with the installed `blackjack` command given, far from the checkout, and play there."""

import os
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.visitor import Visitor


def try_installed(command: str, home: Path) -> None:
    with subprocess.Popen(
        [command, "serve", "--port", "0"],
        cwd=home,
        env={"HOME": str(home), "PATH": os.defpath},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            [port] = re.findall(r":(\d+)", server.stdout.readline())
            play(int(port))
        finally:
            server.terminate()
    assert server.returncode == 0
    data = home / ".local" / "share" / "baize" / "blackjack.sqlite3"
    assert list(home.rglob("*.sqlite3")) == [data]
    print("It plays both games, and keeps its data in the user's data directory.")


def play(port: int) -> None:
    """Touch all that is not Python: templates, static files, migrations and the API's document."""
    visitor = Visitor(port)
    with closing(visitor.connection):
        for table in ("/dice21", "/blackjack"):
            visitor.table = table
            visitor.look().play(10)
        assets = re.findall(r'"(/static/[^"#]+)', visitor.ask("/highscore"))
        assert {Path(asset).suffix for asset in assets} == {".css", ".js", ".svg"}
        for path in (*assets, "/review", "/api/v1/openapi.json", "/healthz"):
            assert visitor.ask(path)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        try_installed(sys.argv[1], Path(folder))
