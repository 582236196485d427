"""Guards the addresses given to friends: they must work from another computer."""

from types import SimpleNamespace

import ifaddr
import pytest

from blackjack.web.hosting.addresses import network_addresses, reachable_url


def adapters(monkeypatch, found):
    listed = [
        SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
        for name, address in found
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


def link(app, host, scheme="http"):
    with app.test_request_context(base_url=f"{scheme}://localhost:8021", headers={"Host": host}):
        return reachable_url("/x")


def test_a_server_on_all_interfaces_offers_the_home_network_first(monkeypatch):
    # The first goes into the invitation.
    found = ["127.0.0.1", "172.20.0.4", "169.254.3.4", "10.0.0.7", "192.168.1.5"]
    found += [("fe80::1", 0, 2), ("fd00::5", 0, 0)]
    adapters(monkeypatch, [("eth0", address) for address in found])
    assert network_addresses("0.0.0.0") == ["192.168.1.5", "10.0.0.7", "172.20.0.4"]
    assert network_addresses("::") == ["fd00::5"]
    assert network_addresses("10.0.0.7") == ["10.0.0.7"]
    assert [network_addresses(bound) for bound in ("127.0.0.1", "127.0.1.1", "::1")] == [[]] * 3


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("virbr0", "192.168.122.1"),
        ("vboxnet0", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("br-3f2a9c1d", "192.168.16.1"),
        ("bridge100", "192.168.64.1"),
        ("tun0", "10.8.0.6"),
        ("tailscale0", "100.101.2.3"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("Hyper-V Virtual Ethernet Adapter", "172.28.112.1"),
        ("unheard-of0", "192.168.99.1"),
    ],
)
def test_a_virtual_adapter_comes_after_any_real_network(monkeypatch, name, address):
    # Many use 192.168, as homes do, while a school's network often does not.
    adapters(monkeypatch, [(name, address), ("wlp3s0", "172.20.10.4")])
    assert network_addresses("0.0.0.0") == ["172.20.10.4", address]


def test_a_link_replaces_only_an_address_that_is_local(app):
    # The host browses on localhost, while a proxy's public name is already right.
    assert link(app, "localhost:8021") == ("http://localhost:8021/x", True, ())
    app.config["NETWORK_URLS"] = ["http://192.168.1.5:8021", "http://10.0.0.7:8021"]
    for local in ("localhost:8021", "127.0.0.1:8021", "[::1]:8021", "Baize.LOCALHOST"):
        assert link(app, local) == ("http://192.168.1.5:8021/x", False, ("http://10.0.0.7:8021/x",))
    assert link(app, "baize.example", "https") == ("https://baize.example/x", False, ())


def test_a_link_is_whole_whatever_the_host_is_called(app):
    # Werkzeug takes a name with an underscore for no name at all.
    assert link(app, "game_room:8021").url == "http://game_room:8021/x"
    for nonsense in ("", "a/b", "<b>"):
        assert link(app, nonsense) == ("http://localhost:8021/x", True, ())
