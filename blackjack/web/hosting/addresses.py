"""This server's addresses, as other people can reach them."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

import ifaddr
from flask import current_app, request

# Adapters for containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]br|podman|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|virtual|vmware|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)
# Werkzeug's own pattern has no underscore, which browsers and name servers accept.
_HOST = re.compile(r"(?:([\w.-]+)|\[([\da-fA-F:.]+)\])(?::\d+)?", re.ASCII)


class Link(NamedTuple):
    url: str
    local: bool  # Only this computer can open it.
    others: tuple[str, ...] = ()  # The same link at this computer's less likely addresses.


def network_addresses(bound: str) -> list[str]:
    """Where others find a server that listens on the IP address `bound`, likeliest first."""
    listening = ip_address(bound)
    if not listening.is_unspecified:
        return [] if listening.is_loopback else [bound]
    found = {
        ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    }
    return [
        str(address)
        for address in sorted(found, key=lambda address: _doubts(address, found[address]))
        if address.version == listening.version
        and not (address.is_loopback or address.is_link_local)
    ]


def _doubts(address: IPv4Address | IPv6Address, adapter: str) -> tuple[bool, ...]:
    """Reasons to think that friends are not on this network, the weightiest first."""
    first, *_, last = address.packed
    return (
        bool(_VIRTUAL.search(adapter)),
        last == 1,  # On a real network that is the router. On a virtual one, it is this computer.
        first != 192,  # Homes use 192.168.
        first == 172,  # Containers do.
    )


def is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower().rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def reachable_url(path: str) -> Link:
    """A link for others. The address in the visitor's own browser is best, unless it is local."""
    host = _HOST.fullmatch(request.headers.get("Host", ""))
    if host and not is_local(host[1] or host[2]):
        return Link(f"{request.scheme}://{host[0]}{path}", local=False)
    if urls := [base + path for base in current_app.config.get("NETWORK_URLS", ())]:
        return Link(urls[0], local=False, others=tuple(urls[1:]))
    own = host[0] if host else f"localhost:{request.environ['SERVER_PORT']}"
    return Link(f"{request.scheme}://{own}{path}", local=True)
