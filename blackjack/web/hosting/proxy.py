"""What a request means, settled before Flask reads it: who sent it, how, and to which path."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from blackjack.casino.errors import BadInput, quoted

_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def install(app: Flask, proxy: str) -> None:
    trusted = proxy if proxy in ("", "*") else _address(proxy)
    if trusted is None:
        raise BadInput(f"BLACKJACK_PROXY is one IP address or *, not {quoted(proxy)}.")
    flask = app.wsgi_app

    def arrive(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        environ["PATH_INFO"] = "/" + "/".join(filter(None, environ["PATH_INFO"].split("/")))
        if trusted and trusted in ("*", _address(environ["REMOTE_ADDR"])):
            _believe_proxy(environ)
        return flask(environ, start)

    app.wsgi_app = arrive  # type: ignore[method-assign, assignment]


def _believe_proxy(environ: WSGIEnvironment) -> None:
    if visitor := _address(_last(environ, "HTTP_X_FORWARDED_FOR")):
        environ["REMOTE_ADDR"] = visitor
    if (scheme := _last(environ, "HTTP_X_FORWARDED_PROTO").lower()) in ("http", "https"):
        environ["wsgi.url_scheme"] = scheme


def _last(environ: WSGIEnvironment, header: str) -> str:
    """The proxy adds to the end of a list. What comes before is the visitor's own word."""
    return str(environ.get(header, "")).rpartition(",")[2].strip(' \t"')


def _address(text: str) -> str | None:
    """One spelling for each IP address: `1.2.3.4:80` and `::ffff:1.2.3.4` are both `1.2.3.4`."""
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return str(getattr(address, "ipv4_mapped", None) or address)
