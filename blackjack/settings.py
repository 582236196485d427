"""What a host can set in the environment. docs/hosting.md describes each setting."""

import os
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Self

import platformdirs

from blackjack.casino.errors import BadInput, quoted

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "templates").is_dir()
ROOT = PACKAGE if INSTALLED else PACKAGE.parent  # Where templates/ and static/ are.


def _default_instance() -> Path:
    # A folder inside an installed package would die with its virtual environment.
    return platformdirs.user_data_path("baize", False) if INSTALLED else ROOT / "instance"


def _folder(typed: str) -> Path:
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        raise BadInput(f"BLACKJACK_INSTANCE names an unknown user: {quoted(typed)}.") from None


@dataclass(frozen=True)
class Settings:
    """Each field is read from the variable `BLACKJACK_` and its name in capitals."""

    instance: Path = field(default_factory=_default_instance)
    database_url: str = field(default="", repr=False)
    secret_key: str = field(default="", repr=False)
    proxy: str = ""
    limit_body: str = "16384"
    limit_players: str = "600/hour"
    limit_tables: str = "600/hour"
    limit_charts: str = "1200/hour"
    limit_guesses: str = "300/10 minutes"
    time_zone: str = ""

    @classmethod
    def from_environment(cls) -> Self:
        given: dict[str, Any] = {
            each.name: value
            for each in fields(cls)
            if (value := os.environ.get(f"BLACKJACK_{each.name.upper()}", "").strip())
        }
        if "instance" in given:
            given["instance"] = _folder(given["instance"])
        return cls(**given)
