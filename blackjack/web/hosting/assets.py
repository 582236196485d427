"""Static files, compressed once and cached for good under a hash of their content."""

import gzip
import hashlib
import re
from functools import lru_cache

from flask import Flask, Response, abort, request

from blackjack.settings import ROOT

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_CACHED = 128
_COMMENT = re.compile(rb"^ *// .*", re.MULTILINE)  # Left out, for a lighter first load.


def install(app: Flask) -> None:
    folder = ROOT / "static"
    files = {
        path.relative_to(folder).as_posix(): _COMMENT.sub(b"", path.read_bytes())
        for suffix in _TYPES
        for path in sorted(folder.rglob(f"*.{suffix}"))
    }
    files["sprite.svg"] = app.jinja_env.get_template("pieces/sprite.svg").render().encode()
    # One hash for all, as a folder, so that modules can import each other by plain names.
    current = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]
    app.jinja_env.globals["static"] = f"/static/{current}"

    @lru_cache(maxsize=_CACHED)
    def contents(name: str) -> tuple[bytes, bytes]:
        """Plain and compressed. `css/a+b.css` is both sheets, at the cost of one request."""
        names = [name]
        if name.startswith("css/") and name.endswith(".css"):
            sheets = name.removeprefix("css/").removesuffix(".css").split("+")
            names = [f"css/{sheet}.css" for sheet in dict.fromkeys(sheets)]
        if not files.keys() >= set(names):
            abort(404)
        plain = b"\n".join(files[each] for each in names)
        return plain, gzip.compress(plain)

    @app.get("/static/<version>/<path:name>")
    def asset(version: str, name: str) -> Response:
        plain, compressed = contents(name)
        response = Response(plain, mimetype=_TYPES[name.rpartition(".")[2]])
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(compressed)
            response.content_encoding = "gzip"
        if version == current:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
