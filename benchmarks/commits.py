"""Earlier versions of Baize to measure against, unpacked from git."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server import CHECKOUT

BASELINE = "7ab8e4e"
# The baseline imports Flask-Babel for its dates, which no measured page shows.
_FLASK_BABEL = "Babel = format_date = format_datetime = lambda *_, **__: None"


@contextmanager
def unpacked(commit: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def baseline() -> Iterator[Path]:
    """The version whose server ours is compared with."""
    with unpacked(BASELINE) as folder:
        (folder / "flask_babel.py").write_text(_FLASK_BABEL)
        yield folder
