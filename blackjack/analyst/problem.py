"""What the analyst is asked, and the name under which its answer is stored."""

import hashlib
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from msgspec import json


class Problem(NamedTuple):
    """Pickle must be able to name the function, whose answer must follow from the arguments.

    For the answer to be stored, their `repr` must say all about them, and the function must be
    annotated with a type that msgspec can read.
    """

    function: Callable[..., Any]
    arguments: tuple[Hashable, ...]
    stored: bool

    def key(self, edition: str) -> str:
        name = f"{self.function.__module__}.{self.function.__qualname__}"
        return hashlib.sha256(f"{edition} {name}{self.arguments!r}".encode()).hexdigest()

    def read(self, answer: str) -> Any:
        return json.decode(answer, type=get_type_hints(self.function)["return"])


@cache
def edition_of(package: Path) -> str:
    """A digest of all the source, since a list of the solver's files could miss one."""
    sources = (path.read_bytes() for path in sorted(package.rglob("*.py")))
    return hashlib.sha256(b"".join(sources)).hexdigest()
