"""A real server, and the browsers on PATH. Any test fails on a console error or a request to another host."""

import json
import shutil
import subprocess
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import ASK, Visitor
from tests.servers import DECKODDS, environment, serving

PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
PREFERENCES = {
    # The server is reached by its address, so with no names and no proxy Firefox can call nobody else.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "dom.events.testing.asyncClipboard": True,
    "ui.prefersReducedMotion": 1,
}

# The catalogue, for these tests. No other game has one.
CARDS = {
    "mtg": [
        {"name": "Island", "tags": ["land", "basic"], "produces": "U"},
        {"name": "Mountain", "tags": ["land", "basic"], "produces": "R"},
        {"name": "Steam Reef", "tags": ["land"], "produces": "UR"},
        {"name": "Old Heron", "tags": ["creature", "legendary"], "mana_cost": "{1}{U}"},
        {"name": "Reef Scout", "tags": ["creature"], "mana_cost": "{U}"},
        {"name": "Ember Drake", "tags": ["creature"], "mana_cost": "{R}{R}"},
        {"name": "Salt Ward", "tags": ["instant"], "mana_cost": "{1}{U}"},
        {"name": "Opt", "tags": ["instant"], "mana_cost": "{U}"},
    ],
    "yugioh": [
        {"name": "Pond Sprite", "ids": ["111"], "tags": ["monster"]},
        {"name": "Upstart Goblin", "ids": ["222"], "tags": ["spell"]},
        {"name": "Pot of Prosperity", "ids": ["333"], "tags": ["spell"]},
    ],
}


def launch(playwright, browser):
    """Two profiles, kept between tests with a blank tab open, because browsers are slow to make a window."""
    path = next(filter(None, map(shutil.which, PROGRAMS[browser])), None)
    if path is None:
        pytest.skip(f"This test needs `{PROGRAMS[browser][0]}` on PATH. Debian's package has that name.")
    if browser == "firefox":
        # This channel drives an ordinary Firefox, over WebDriver BiDi.
        running = playwright.firefox.launch(channel="moz-firefox", executable_path=path, firefox_user_prefs=PREFERENCES)
        options = {}
    else:
        running = playwright.chromium.launch(executable_path=path, args=FLAGS)
        options = {"permissions": ["clipboard-read", "clipboard-write"], "reduced_motion": "reduce"}
    return [running.new_context(**options).new_page().context for _ in range(2)]


# Not for the whole session: while Playwright is open, its event loop runs in this thread.
@pytest.fixture(scope="package")
def profiles_of():
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield cache(lambda browser: launch(playwright, browser))


@pytest.fixture
def browser():
    """IN_BOTH_BROWSERS overrides this."""
    return "chromium"


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    database, cards = f"sqlite:///{folder / 'decks.sqlite3'}", folder / "cards.jsonl"
    for game, entries in CARDS.items():
        cards.write_text("\n".join(map(json.dumps, entries)))
        subprocess.run([DECKODDS, "cards", "load", game, cards], env=environment(database), check=True)
    with serving(database, workers=1) as running:
        yield running


@pytest.fixture
def new_visitor(profiles_of, browser, server):
    """Makes up to two visitors, who share no storage."""
    profiles, visitors = profiles_of(browser), []

    def arrive(**options):
        visitors.append(Visitor(profiles[len(visitors)], server, **options))
        return visitors[-1]

    yield arrive
    for each in visitors:
        each.leave()
    assert [complaint for each in visitors for complaint in each.complaints] == []


@pytest.fixture
def visitor(new_visitor):
    """One who finds the workbench open at Ask, with its first answers in."""
    return new_visitor(start=ASK)
