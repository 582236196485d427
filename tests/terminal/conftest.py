import pytest

from tests.terminal.rig import Terminal


@pytest.fixture
def terminal(tmp_path):
    return Terminal(tmp_path / "data")
