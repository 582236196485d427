"""Guards that a running server follows what `blackjack players` does."""

import json
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest


def test_a_running_server_honours_the_hosts_link_and_deletion(serve, command):
    address = f"http://127.0.0.1:{serve().port}"
    command("play", "dice21", "--name", "Ada", typed="s\n")
    [ada] = json.loads(command("players", "--json").stdout)["players"]
    link = address + command("players", "link", ada["id"]).stdout.strip()
    with urlopen(link) as page:
        assert b"Ada" in page.read()
    assert command("players", "delete", ada["id"]).returncode == 0
    with pytest.raises(HTTPError, match="404") as gone:
        urlopen(link)
    gone.value.close()
