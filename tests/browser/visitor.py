"""Someone using the page."""

import json
import os
import re
import subprocess
from decimal import ROUND_HALF_UP, Decimal
from math import comb

import pytest
from playwright.sync_api import expect

ASK = "/#workbench/ask"
CONDITION = "Or write the condition"
IN_BOTH_BROWSERS = pytest.mark.parametrize("browser", ["chromium", "firefox"])

# Playwright's own waits look ever more rarely, which adds up over many page loads.
UNTIL_SETTLED = """async () => {
    const deadline = performance.now() + 60000;
    while (!document.querySelector("#tools:not([inert]):not(:has([data-state=waiting], .working, .looking-up))")) {
        if (performance.now() > deadline) throw new Error("The page is still waiting for an answer.");
        await new Promise(resolve => setTimeout(resolve, 20));
    }
}"""


def percent(probability):
    return f"{(Decimal(repr(float(probability))) * 100).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"


def at_least_one(size, copies, seen):
    return percent(1 - comb(size - copies, seen) / comb(size, seen))


def odds(server, kind, deck, **fields):
    """What the API says when it is asked directly."""
    reply = server.call("POST", f"/v1/odds/{kind}", {"deck": deck, **fields})
    assert reply.status == 200, reply.body
    return reply.body


class Visitor:
    def __init__(self, profile, server, width=1280, start=None):
        self.profile = profile
        self.server = server
        self.tabs = []
        self.complaints = []
        self._expected_failures = []
        self._page, self._start = profile.new_page(), None
        self.page.set_viewport_size({"width": width, "height": 900})
        self.page.set_default_timeout(30_000)
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack))
        self.page.on("request", self._watch)
        self.page.on("dialog", self._refuse)
        self._start = start

    @property
    def page(self):
        """`start` is loaded at the first look, so that a test which begins with a saved deck loads only that."""
        start, self._start = self._start, None
        return self.go(start).page if start else self._page

    def leave(self):
        for tab in self.tabs:
            tab.page.close()
        if self.page.url.startswith(self.server.url):
            # Nothing may be stored again between the clearing and the closing.
            self.page.evaluate("() => { Storage.prototype.setItem = () => {}; localStorage.clear(); }")
        self.page.close()

    def new_tab(self):
        """The same person, in another tab of the same browser."""
        tab = Visitor(self.profile, self.server)
        tab.complaints, tab._expected_failures = self.complaints, self._expected_failures
        self.tabs.append(tab)
        return tab.go(ASK)

    def _hear(self, message):
        # Chromium logs every refused or failed request as an error.
        failure = message.text.startswith("Failed to load resource")
        if message.type == "error" and not (failure and any(mark in message.text for mark in self._expected_failures)):
            self.complaints.append(f"{message.text} ({message.location['url']})")

    def _watch(self, request):
        if not request.url.startswith((f"{self.server.url}/", "data:")):
            self.complaints.append(f"A request to another host: {request.url}")

    def _refuse(self, dialog):
        self.complaints.append(f"A script opened a dialog: {dialog.message}")
        dialog.dismiss()

    def expect_failures(self, *marks):
        """Statuses, or Chromium's names for network errors, that this test causes on purpose."""
        self._expected_failures += map(str, marks)

    def go(self, address):
        self.page.goto(address if "://" in address else self.server.url + address)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.page.evaluate(UNTIL_SETTLED)
        return self

    def view(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()
        return self.settle()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.settle()

    @property
    def state(self):
        return self.page.locator("#save-state")

    def bring_back(self, name):
        self.view("Decks").press(f"Bring back “{name}”")
        return self.settle()

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, values):
        for label, value in values.items():
            self.field(label).fill(str(value))

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def answer(self, name):
        """Presses a button of the open dialog."""
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def choose(self, values):
        for label, value in values.items():
            self.field(label).select_option(str(value))

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()
        self.settle()

    def result(self, name):
        """Matches only while the answer is current."""
        return self.page.locator(f"#{name}-result[data-state=current]")

    def headline(self, name):
        return self.result(name).locator(".headline strong")

    def table(self, name, section=None):
        place = self.settle().result(name)
        rows = (place.get_by_role("region", name=section) if section else place).locator("tbody tr")
        return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")

    def paste_list(self, text, update=False):
        self.press("Import a list")
        self.page.get_by_label("Update the open deck").set_checked(update)
        self.fill({"Paste a decklist, or drop a file": text})
        self.press("Read list")
        expect(self.page.locator("#import")).to_be_hidden()
        return self.settle()

    def paste(self, text):
        """From the clipboard, with the focus in no field."""
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.locator("#workbench-title").click()
        self.page.keyboard.press("Control+v")
        expect(self.page.locator("#import-warnings")).to_be_visible()
        self.settle()

    def open_saved(self, deck):
        """Opens a deck that another client saved. Gives a way to call its routes as its owner."""
        key = self.server.sign_up()
        made = self.server.call("POST", "/v1/decks", deck, key)
        assert made.status == 201, made.body
        if self._start:
            self._start = f"/?deck={made.body['id']}"
            self._page.add_init_script(f"if (location.host) localStorage['deckodds.1.key'] = '{json.dumps(key)}'")
        else:
            self.use_key(key, then="Decks")
            self.press(f"Open: {deck['name']}")
        expect(self.field("Deck name")).to_have_value(deck["name"])
        self.settle()
        path = f"/v1/decks/{made.body['id']}"
        return lambda method, body=None, under="": self.server.call(method, path + under, body, key)

    def use_key(self, key, then="Workbench"):
        self.view("Decks").fill({"Paste your key": key})
        self.press("Use key")
        expect(self.page.locator("#key-ending")).to_have_text(key[-4:])
        if then != "Decks":
            self.view(then)

    def save(self):
        self.press("Save")
        expect(self.state).to_have_text(re.compile("^Saved( and shared)?$"))
        self.settle()

    def clipboard(self, what):
        expect(self.page.locator("#toast")).to_have_text(f"{what} copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def curl(self, name):
        return self.settle().result(name).locator(".curl pre").text_content()

    def run_curl(self, name, folder):
        """The answers that a shell gets from the commands offered under a result."""
        env = {"PATH": os.environ["PATH"]}  # no proxy, no .curlrc
        done = subprocess.run(["sh", "-c", self.curl(name)], cwd=folder, env=env, capture_output=True, timeout=30)
        assert (done.returncode, done.stderr) == (0, b"")
        text, answers = done.stdout.decode().strip(), []
        while text:
            answer, end = json.JSONDecoder().raw_decode(text)
            answers.append(answer)
            text = text[end:].strip()
        return answers
