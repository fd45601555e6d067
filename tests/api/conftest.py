"""The real application in process. Every reply that a test sees is first held against the OpenAPI document."""

from contextlib import ExitStack

import pytest

from tests.api.client import start
from tests.conftest import DATABASES, empty_database


@pytest.fixture(scope="session", params=DATABASES)
def shared_database(request, tmp_path_factory):
    """One database for all API tests; each test has users of its own."""
    with empty_database(request.param, tmp_path_factory.mktemp("api")) as url:
        yield url


@pytest.fixture(scope="session")
def anyone(shared_database):
    with start(shared_database) as client:
        yield client


@pytest.fixture
def me(anyone):
    return anyone.signed_up()


@pytest.fixture
def configured(shared_database):
    """Makes a client of an application with other settings: configured(signup="closed")."""
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(start(shared_database, **settings))
