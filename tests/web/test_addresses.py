"""Guards the addresses given to friends: they must work from another computer."""

from types import SimpleNamespace

import ifaddr

from blackjack.web.addresses import network_addresses, reachable_url


def test_a_server_on_all_interfaces_offers_the_home_network_first(monkeypatch):
    # The first goes into the invitation, and a container's bridge leads nowhere.
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.0.0.7", "192.168.1.5", ("fe80::1", 0, 2)]
    adapter = SimpleNamespace(ips=[ifaddr.IP(address, 24, "eth0") for address in found])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert network_addresses("0.0.0.0") == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]
    assert network_addresses("10.0.0.7") == ["10.0.0.7"]
    assert [network_addresses(host) for host in ("127.0.0.1", "localhost", "::1")] == [[], [], []]


def test_a_link_replaces_only_an_address_that_is_local(app):
    # The host browses on localhost, while a proxy's public name is already right.
    def link(base):
        with app.test_request_context(base_url=base):
            return reachable_url("/x")

    assert link("http://localhost:8021") == ("http://localhost:8021/x", True)
    app.config["NETWORK_URL"] = "http://192.168.1.5:8021"
    for local in ("http://localhost:8021", "http://127.0.0.1:8021", "http://[::1]:8021"):
        assert link(local) == ("http://192.168.1.5:8021/x", False)
    assert link("https://baize.example") == ("https://baize.example/x", False)
