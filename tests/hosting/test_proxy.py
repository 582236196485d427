"""Guards the nginx example in docs/going-public.md, by running it in front of a real server."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPSConnection, IncompleteRead
from urllib.parse import urlencode

import pytest

from benchmarks.pasts import add_rounds, rounds_of
from benchmarks.server import CHECKOUT
from blackjack.games import GAMES
from blackjack.house.players import visitor

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl") and sys.platform == "linux"),
    reason="It needs nginx and openssl, and Linux for a second loopback address.",
)

SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Browser:
    def __init__(self, port, folder, address):
        self.origin = f"https://127.0.0.1:{port}"
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self._connect = lambda: HTTPSConnection(
            "127.0.0.1", port, source_address=(address, 0), context=trust
        )
        self._cookie = self._token = ""

    def ask(self, path, form=None, **headers):
        body = None if form is None else urlencode({"csrf_token": self._token, **form})
        usual = {
            "Cookie": self._cookie,
            "Content-Type": "application/x-www-form-urlencoded",
            "Referer": self.origin + path,
        }
        with closing(self._connect()) as connection:
            connection.request("GET" if form is None else "POST", path, body, usual | headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        self._cookie = response.getheader("Set-Cookie", self._cookie).partition(";")[0]
        if found := re.search(r'name="csrf_token" value="([^"]+)"', response.text):
            self._token = found[1]
        return response


def example(folder, port, upstream):
    """The example, with only its ports and paths changed."""
    page = (CHECKOUT / "docs" / "going-public.md").read_text(encoding="utf-8")
    [site] = re.findall(r"```nginx\n(.*?)```", page, re.DOTALL)
    site = re.sub(r"/(etc|var)/\S+/", f"{folder}/", site)
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8021", f":{upstream}")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    alone = f"daemon off; master_process off; pid {folder}/nginx.pid;"
    return f"{alone} events {{}} http {{ {paths} {site} }}"


@pytest.fixture
def server(serve):
    return serve(proxy="127.0.0.1", limit_tables="1/hour")


@pytest.fixture
def browser_at(server, tmp_path, cleanup):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    subprocess.run(SELF_SIGNED.split(), cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "nginx.conf").write_text(example(tmp_path, port, server.port))
    nginx = subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
    cleanup.enter_context(nginx)
    cleanup.callback(nginx.terminate)
    while not (tmp_path / "nginx.pid").exists():  # It is written once the port is open.
        assert nginx.poll() is None
        time.sleep(0.02)
    return lambda address: Browser(port, tmp_path, address)


def test_forms_cookies_and_links_work_over_https(browser_at):
    # Referer is compared with Host, which a proxy easily breaks. Some browsers send none.
    browser = browser_at("127.0.0.2")
    front = browser.ask("/")
    assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(front.getheader("Set-Cookie").split("; "))
    assert front.getheader("Strict-Transport-Security")
    assert browser.ask("/me", {"name": "Ada"}).status == 303
    assert browser.ask("/me", {"name": "Bo"}, Referer="https://elsewhere.example/").status == 400
    assert browser.ask("/me", {"name": "Bo"}, Referer="").status == 303
    foreign = browser.ask("/me", {"name": "Bo"}, Referer="", **{"Sec-Fetch-Site": "same-site"})
    assert (foreign.status, "came from another site" in foreign.text) == (400, True)
    assert f"{browser.origin}/recover/" in browser.ask("/me/link", {}).text
    too_long = browser.ask("/me", {"name": "a" * 20_000})
    assert too_long.status == 413
    assert "Back to the table" in too_long.text


def test_limits_count_each_client_and_not_the_proxy(browser_at):
    # Otherwise the whole public shares one allowance, or anybody picks their own address.
    one, other = browser_at("127.0.0.2"), browser_at("127.0.0.3")
    one.ask("/")
    other.ask("/")
    dice = {"game": "dice21"}
    assert one.ask("/tables", dice).status == 303
    assert one.ask("/tables", dice, **{"X-Forwarded-For": "127.0.0.9"}).status == 429
    assert other.ask("/tables", dice).status == 303


def test_table_codes_and_recovery_links_stay_out_of_the_logs(browser_at, server, tmp_path):
    # Either one lets in whoever reads it. When the app is down, nginx logs errors as well.
    browser = browser_at("127.0.0.2")
    browser.ask("/")
    table = browser.ask("/tables", {"game": "dice21"}).getheader("Location")
    [link] = set(re.findall(r"/recover/[\w-]+", browser.ask("/me/link", {}).text))
    match = table.replace("/tables/", "/matches/")
    paths = [table, f"{table}/poll?version=0", link, f"/api/v1{table}", match]
    assert [browser.ask(path).status for path in paths] == [200, 200, 200, 401, 404]
    browser.ask("/rules", Referer=browser.origin + table)
    server.process.terminate()
    server.process.wait()
    assert {browser.ask(path).status for path in paths} == {502}

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "127.0.0.2" in logs
    assert "/rules 200" in logs
    assert table[-20:] not in logs
    assert link[-20:] not in logs


def test_a_download_that_breaks_off_does_not_look_whole(browser_at, house):
    # Over HTTP/1.0, nginx's default, the end of the connection is the end of the file.
    player, browser = visitor(), browser_at("127.0.0.2")
    add_rounds(house, player, rounds_of(GAMES["dice21"], "cut"), 600)
    with house.database.write() as connection:
        connection.exec_driver_sql("UPDATE rounds SET ending = '' WHERE number = 600")
    browser.ask("/")
    browser.ask(f"/recover/{house.players.issue_token(player)}", {})
    with pytest.raises(IncompleteRead):
        browser.ask("/history.jsonl")
