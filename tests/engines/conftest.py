"""The server of the Chromium tests, and each of the other browsers in turn."""

import pytest

from tests.browser.conftest import serve  # noqa: F401
from tests.engines.browsers import firefox, webkit


@pytest.fixture(scope="package", params=[firefox, webkit])
def browser(request):
    with request.param() as browser:
        yield browser
