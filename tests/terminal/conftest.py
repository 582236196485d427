import pytest

from tests.terminal.rig import Terminal


@pytest.fixture
def terminal(tmp_path, new_database):
    return Terminal(new_database(tmp_path / "data"))
