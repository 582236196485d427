"""Guards backups to awkward places: a good copy is never thrown away."""

import sqlite3
import sys
from pathlib import Path

import pytest

from blackjack.casino.errors import Refusal
from blackjack.storage import copying
from blackjack.storage.files import is_whole

pytestmark = pytest.mark.usefixtures("sqlite_only")


@pytest.mark.skipif(sys.platform == "win32", reason="There, it would need a real share.")
def test_a_backup_goes_to_a_path_that_looks_like_a_network_share(house, tmp_path):
    # Windows names one //server/share, and in a URI the server would be a host.
    target = Path(f"/{tmp_path}/100% sure? #1 å.sqlite3")
    copying.back_up(house.database, target)
    assert is_whole(target)


def test_a_backup_that_cannot_be_checked_is_kept(house, tmp_path, monkeypatch):
    # A share may refuse the locks that the check needs.
    def locked(_path):
        raise sqlite3.OperationalError("database is locked")

    monkeypatch.setattr(copying, "is_whole", locked)
    with pytest.raises(Refusal, match="is written, but could not be checked"):
        copying.back_up(house.database, tmp_path / "copy")
    assert is_whole(tmp_path / "copy")
