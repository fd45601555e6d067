"""A real server and the Chromium on PATH. Any test fails on a console error or a request to another host."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import Visitor
from tests.servers import serving

BROWSERS = ("chromium", "chromium-browser")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]


# Not for the whole session: while Playwright is open, its event loop runs in this thread.
@pytest.fixture(scope="package")
def chromium():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        pytest.skip("The page's tests need `chromium` on PATH (Debian: apt-get install chromium).")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    with serving(f"sqlite:///{tmp_path_factory.mktemp('web') / 'decks.sqlite3'}", workers=1) as running:
        yield running


@pytest.fixture(scope="package")
def profiles(chromium):
    """Two, kept between tests with a blank tab open, because Chromium is slow to make a window."""
    options = {"permissions": ["clipboard-read", "clipboard-write"], "reduced_motion": "reduce"}
    return [chromium.new_context(**options).new_page().context for _ in range(2)]


@pytest.fixture
def new_visitor(profiles, server):
    """Makes up to two visitors, who share no storage."""
    visitors = []

    def arrive(**options):
        visitors.append(Visitor(profiles[len(visitors)], server, **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.leave()
    assert [complaint for each in visitors for complaint in each.complaints] == []


@pytest.fixture
def visitor(new_visitor):
    """One who has the page open, with its first answers in."""
    return new_visitor().go("/")
