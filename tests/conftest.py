"""Databases for tests. PostgreSQL joins SQLite when TEST_POSTGRES_URL names a server to make databases on.

With TEST_NO_SKIPS set, as in .ci/run, a test that would be skipped fails.
"""

import os
import uuid
from contextlib import contextmanager
from random import Random

import pytest
from sqlalchemy import create_engine, make_url

POSTGRES = os.environ.get("TEST_POSTGRES_URL")
DATABASES = ["sqlite", "postgres"] if POSTGRES else ["sqlite"]

needs_postgres = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL: run .ci/with-postgres make test")


@pytest.fixture
def rng(request):
    """Each test has its own questions. Set TEST_SEED for new ones."""
    return Random(request.node.name + os.environ.get("TEST_SEED", ""))


@contextmanager
def empty_database(kind, folder):
    """The URL of a new database, as DECKODDS_DATABASE_URL would give it."""
    name = f"test_{uuid.uuid4().hex}"
    if kind == "sqlite":
        yield f"sqlite:///{folder / name}.sqlite3"
        return
    url = make_url(POSTGRES)
    admin = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} ENCODING 'UTF8' TEMPLATE template0")
    try:
        yield url.set(database=name).render_as_string(hide_password=False)
    finally:
        with admin.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
        admin.dispose()


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    with empty_database(request.param, tmp_path) as url:
        yield url


def pytest_terminal_summary(terminalreporter):
    if not POSTGRES:
        terminalreporter.write_line("Tested on SQLite only. `.ci/with-postgres make test` adds PostgreSQL.")


def _fail_if_skipped(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("TEST_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"TEST_NO_SKIPS is set. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
