"""Addresses that other people can reach."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request


class Link(NamedTuple):
    url: str
    local: bool  # Only this computer can open it.


def network_addresses(host: str) -> list[str]:
    """Where others find a server that listens on `host`, likeliest first."""
    if host != "0.0.0.0":
        return [] if is_local(host) else [host]
    found = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    reachable = [address for address in found if not (address.is_loopback or address.is_link_local)]
    # Home networks use 192.168, while containers' bridges use 172.
    reachable.sort(key=lambda address: (address.packed[0] != 192, address.packed[0] == 172))
    return [str(address) for address in reachable]


def is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def reachable_url(path: str) -> Link:
    base = request.host_url.rstrip("/")
    local = is_local(urlsplit(base).hostname or "")
    if local and (elsewhere := current_app.config.get("NETWORK_URL")):
        base, local = elsewhere, False
    return Link(base + path, local)
