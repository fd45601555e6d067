"""These tests talk to real gunicorn over loopback."""

import pytest

from tests.conftest import DATABASES, empty_database
from tests.servers import serving


@pytest.fixture(scope="session", params=DATABASES)
def replicas(request, tmp_path_factory):
    """Two servers on one database, for tests that do them no harm."""
    with (
        empty_database(request.param, tmp_path_factory.mktemp("replicas")) as url,
        serving(url, wait=False) as first,
        serving(url, wait=False) as second,
    ):
        first.wait_until_up()
        second.wait_until_up()
        yield first, second


@pytest.fixture
def server(replicas):
    return replicas[0]


@pytest.fixture
def sqlite_url(tmp_path):
    """For tests in which the database plays no part."""
    with empty_database("sqlite", tmp_path) as url:
        yield url
