"""The two ways to install, `pip install .` and `pip install -r requirements.txt`, agree."""

import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent


def test_requirements_txt_begins_with_what_the_package_depends_on():
    # The list stands in both files, and a version raised in only one would go unnoticed.
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    to_run, _to_test = (CHECKOUT / "requirements.txt").read_text("utf-8").split("\n\n")
    _heading, *listed = to_run.splitlines()
    assert listed == project["dependencies"]
