"""Guards the proxy examples in docs/going-public.md, by running each in front of a real server."""

import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from base64 import b64encode
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPSConnection, IncompleteRead
from urllib.parse import urlencode

import pytest

from benchmarks.pasts import add_rounds, rounds_of
from benchmarks.server import CHECKOUT
from blackjack.games import GAMES
from blackjack.house.players import visitor

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CADDY = shutil.which("caddy")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs more loopback addresses.")

# Caddy then asks no authority, installs no root certificate, and opens no other port.
KEPT_LOCAL = "local_certs\nskip_install_trust\nadmin off\nauto_https disable_redirects"
SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Browser:
    def __init__(self, port, certificate, address):
        self.origin = f"https://127.0.0.1:{port}"
        trust = ssl.create_default_context(cafile=certificate)
        self.connect = lambda: HTTPSConnection(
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
        with closing(self.connect()) as connection:
            connection.request("GET" if form is None else "POST", path, body, usual | headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        self._cookie = response.getheader("Set-Cookie", self._cookie).partition(";")[0]
        if found := re.search(r'name="csrf_token" value="([^"]+)"', response.text):
            self._token = found[1]
        return response


def example(language, folder, upstream):
    """The manual's, with only the app's port and the paths changed."""
    page = (CHECKOUT / "docs" / "going-public.md").read_text(encoding="utf-8")
    [text] = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return re.sub(r"/(etc|var)/\S+/", f"{folder}/", text).replace(":8021", f":{upstream}")


def nginx(folder, port, upstream):
    """Sets it up in `folder`, and returns its command and the certificate to trust."""
    if not (NGINX and shutil.which("openssl")):
        pytest.skip("It needs nginx and openssl.")
    subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    site = example("nginx", folder, upstream).replace("listen 443", f"listen 127.0.0.1:{port}")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    alone = f"daemon off; master_process off; pid {folder}/nginx.pid;"
    (folder / "nginx.conf").write_text(f"{alone} events {{}} http {{ {paths} {site} }}")
    return [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"], folder / "fullchain.pem"


def caddy(folder, port, upstream, password=""):
    if not CADDY:
        pytest.skip("It needs Caddy.")
    text = example("caddyfile", folder, upstream)
    text = text.replace("{", f"{{\n{KEPT_LOCAL}\nstorage file_system {folder}/caddy", 1)
    text = text.replace("baize.example.org {", f"https://127.0.0.1:{port} {{\nbind 127.0.0.1")
    if password:
        hashing = [CADDY, "hash-password", "--plaintext", password]
        hashed = subprocess.check_output(hashing, text=True).strip()
        text = re.sub(r"# (basicauth.*\s+)# (.*)HASH(\s+)# ", rf"\1\g<2>{hashed}\3", text)
    (folder / "Caddyfile").write_text(text)
    root = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
    return [CADDY, "run", "--config", folder / "Caddyfile"], root


@pytest.fixture
def server(serve):
    return serve(proxy="127.0.0.1", limit_tables="1/hour")


@pytest.fixture(params=[caddy, nginx])
def proxy(request):
    return request.param


@pytest.fixture
def browser_at(proxy, server, tmp_path, cleanup):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command, certificate = proxy(tmp_path, port, server.port)
    with (tmp_path / "stderr.log").open("w") as log:
        process = subprocess.Popen(command, stderr=log, env={"HOME": tmp_path})
    cleanup.enter_context(process)
    cleanup.callback(process.terminate)
    while True:  # Caddy makes its certificate after it has opened the port.
        assert process.poll() is None, logs(tmp_path)
        with suppress(OSError):
            ssl.get_server_certificate(("127.0.0.1", port))
            return lambda address: Browser(port, certificate, address)
        time.sleep(0.02)


def logs(folder):
    return "".join(path.read_text() for path in folder.glob("*.log"))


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


@pytest.mark.parametrize(("proxy", "status"), [(caddy, 502), (nginx, 413)])
def test_the_buffer_for_a_request_is_bounded(browser_at, status):
    assert browser_at("127.0.0.2").ask("/me", {"name": "a" * 1_050_000}).status == status


def test_limits_count_each_client_and_not_the_proxy(browser_at):
    # Otherwise the whole public shares one allowance, or anybody picks their own address.
    one, other = browser_at("127.0.0.2"), browser_at("127.0.0.3")
    one.ask("/")
    other.ask("/")
    dice = {"game": "dice21"}
    assert one.ask("/tables", dice).status == 303
    assert one.ask("/tables", dice, **{"X-Forwarded-For": "127.0.0.9"}).status == 429
    assert other.ask("/tables", dice).status == 303


def test_codes_and_recovery_links_stay_out_of_the_logs(browser_at, server, tmp_path):
    # Any of them lets in whoever reads it. When the app is down, errors are logged as well.
    browser = browser_at("127.0.0.2")
    browser.ask("/")
    table = browser.ask("/tables", {"game": "dice21"}).getheader("Location")
    [link] = set(re.findall(r"/recover/[\w-]+", browser.ask("/me/link", {}).text))
    code, short = table.rpartition("/")[2], "kmnpqrst"
    paths = [table, f"{table}/poll?version=0", link, f"/api/v1{table}", f"/matches/{code}"]
    assert [browser.ask(path).status for path in paths] == [200, 200, 200, 401, 404]
    paths += [f"/classes/{code}", f"/join?code={short}", f"/{table}", f"/?next={table}"]
    assert all(browser.ask(path).status < 500 for path in paths[5:])
    browser.ask("/rules", Referer=browser.origin + table)
    server.process.terminate()
    server.process.wait()
    assert {browser.ask(path).status for path in paths} == {502}

    logged = logs(tmp_path)
    assert re.search(r"127\.0\.0\.2.*/rules.*200", logged)
    assert "502" in logged
    assert [secret for secret in (code, short, link[-20:]) if secret in logged] == []


@pytest.mark.parametrize("proxy", [partial(caddy, password="open sesame")], ids=["caddy"])
def test_a_password_lets_in_only_friends(browser_at):
    browser = browser_at("127.0.0.2")
    friend = {"Authorization": f"Basic {b64encode(b'friends:open sesame').decode()}"}
    assert browser.ask("/").status == 401
    assert browser.ask("/", **friend).status == 200
    assert browser.ask("/me", {"name": "Ada"}, **friend).status == 303
    assert browser.ask("/me").status == 401


def test_a_half_sent_request_does_not_reach_the_app(browser_at, server, cleanup):
    # Under gunicorn, it would hold a thread. Only a proxy that waits misses that the app is down.
    server.process.terminate()
    server.process.wait()
    connection = cleanup.enter_context(closing(browser_at("127.0.0.2").connect()))
    connection.request("POST", "/me", "name=", {"Content-Length": "8"})
    connection.sock.settimeout(0.3)
    with pytest.raises(TimeoutError):
        connection.sock.recv(1)
    connection.sock.settimeout(10)
    connection.send(b"Ada")
    assert connection.getresponse().status == 502


@pytest.mark.parametrize("proxy", [nginx])  # Caddy 2.6.2 cannot, as the manual says.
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
