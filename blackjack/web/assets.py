"""Static files, compressed once and cached for good under a hash of their content."""

import gzip
import hashlib

from flask import Flask, Response, abort, request

from blackjack.settings import ROOT

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def install(app: Flask) -> None:
    folder = ROOT / "static"
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for suffix in _TYPES
        for path in sorted(folder.rglob(f"*.{suffix}"))
    }
    files["sprite.svg"] = app.jinja_env.get_template("pieces/sprite.svg").render().encode()
    compressed = {name: gzip.compress(content) for name, content in files.items()}
    # One hash for all, as a folder, so that modules can import each other by plain names.
    current = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]
    app.jinja_env.globals["static"] = f"/static/{current}"

    @app.get("/static/<version>/<path:name>")
    def asset(version: str, name: str) -> Response:
        if name not in files:
            abort(404)
        response = Response(files[name], mimetype=_TYPES[name.rpartition(".")[2]])
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(compressed[name])
            response.content_encoding = "gzip"
        if version == current:
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
