"""Guards what is made of a proxy's headers, in the spellings that real proxies use."""

import json
from contextlib import closing
from http.client import HTTPConnection


def post(server, path, body, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("POST", f"/api/v1{path}", json.dumps(body), headers)
        return json.load(connection.getresponse())


def is_let_in(server, address):
    return "token" in post(server, "/players", {"name": "Robo"}, X_Forwarded_For=address)


def test_each_visitor_has_one_allowance_however_the_address_is_spelled(serve):
    # A proxy that listens on IPv6 writes IPv4 visitors as ::ffff:…, and some add the port.
    server = serve(proxy="::ffff:127.0.0.1", limit_players="1/hour")
    for first, *again in (
        ("::ffff:192.0.2.1", "192.0.2.1", "192.0.2.1:5000", "[::ffff:192.0.2.1]:5000"),
        ("::ffff:192.0.2.2", "192.0.2.99, 192.0.2.2"),
        ("2001:db8::1", "2001:DB8:0::1", "[2001:db8::1]:443"),
        ("unknown", "", "127.0.0.1"),
    ):
        assert is_let_in(server, first), first
        assert [address for address in again if is_let_in(server, address)] == []


def test_only_the_proxy_is_believed_and_any_host_name_makes_a_link(serve):
    # Container networks give names with underscores.
    server = serve(proxy="127.0.0.2", limit_players="1/hour")
    token = post(server, "/players", {"name": "Robo"})["token"]
    assert not is_let_in(server, "192.0.2.1")
    headers = {"Host": "game_room", "X_Forwarded_Proto": "https"}
    table = post(server, "/tables/", {"game": "dice21"}, Authorization=f"Bearer {token}", **headers)
    assert table["url"] == f"http://game_room/tables/{table['code']}"
