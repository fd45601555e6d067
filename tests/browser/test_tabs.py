"""No tab loses another's work, and a forgotten key leaves nothing behind."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import IN_BOTH_BROWSERS

DECK = {"name": "Secret Reef", "game": "mtg", "cards": {"Reef Scout": 4}}
EVERYTHING_STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"


def test_work_in_a_closed_tab_is_set_aside_in_the_other(visitor):
    visitor.fill({"Deck name": "Shared start"})
    other = visitor.new_tab()
    other.fill({"Deck name": "From the other tab", "Copies of Island": 9})
    expect(visitor.page.locator("#set-aside")).to_contain_text("From the other tab")
    other.page.close()
    visitor.fill({"Copies of Island": 11})
    expect(visitor.reload().field("Deck name")).to_have_value("Shared start")
    visitor.bring_back("From the other tab")
    expect(visitor.field("Copies of Island")).to_have_value("9")
    visitor.bring_back("Shared start")
    expect(visitor.field("Copies of Island")).to_have_value("11")


@IN_BOTH_BROWSERS
def test_an_import_outlives_its_tab_when_another_tab_imports(visitor):
    other = visitor.paste_list("4 First Crab\n56 Driftwood").new_tab().paste_list("4 Second Crab\n56 Driftwood")
    expect(visitor.state).to_have_text("Kept in this browser")
    visitor.page.goto("about:blank")
    expect(other.bring_back("Imported deck").field("Copies of First Crab")).to_have_value("4")
    visitor.go("/")


def test_a_draft_that_is_open_in_another_tab_is_not_discarded(visitor):
    visitor.fill({"Deck name": "In use"})
    other = visitor.new_tab()
    other.press("New sketch")
    other.view("Decks").press("Discard “In use”")
    expect(other.page.locator("#toast")).to_have_text("“In use” is open in another tab, so it is kept.")
    visitor.page.goto("about:blank")
    expect(other.reload().bring_back("In use").field("Deck name")).to_have_value("In use")
    visitor.go("/")


@pytest.mark.parametrize("differs", [False, True])
def test_one_new_deck_saved_from_two_tabs_is_one_deck(visitor, server, differs):
    key = server.sign_up()
    visitor.use_key(key)
    visitor.fill({"Deck name": "Only one"})
    other = visitor.new_tab()
    if differs:
        other.fill({"Copies of Island": 9})
    visitor.save()
    expect(other.state).to_have_text("Changed elsewhere" if differs else "Saved")
    other.press("Save")
    if differs:
        other.answer("Overwrite it")
    expect(other.page.locator("#toast")).to_have_text("Saved “Only one”.")
    decks = server.call("GET", "/v1/decks", key=key).body["items"]
    assert [deck["cards"]["Island"] for deck in decks] == [9 if differs else 12]
    expect(visitor.page.locator("#set-aside li")).to_have_count(0)


def test_an_edit_that_a_conflict_set_aside_outlives_its_tab(visitor):
    on_server = visitor.open_saved(DECK)
    other = visitor.new_tab()
    other.fill({"Copies of Reef Scout": 2})
    on_server("PATCH", {"cards": {"Reef Scout": 3}})
    other.press("Save")
    other.answer("Open the other version")
    expect(other.field("Copies of Reef Scout")).to_have_value("3")
    other.page.close()
    visitor.fill({"By turn": 2})
    visitor.reload().bring_back("Secret Reef")
    expect(visitor.field("Copies of Reef Scout")).to_have_value("2")


def test_no_draft_is_dropped_to_make_room(visitor):
    for number in range(12):
        visitor.fill({"Deck name": f"Draft {number}"})
        visitor.press("New sketch")
    visitor.reload().bring_back("Draft 0")
    expect(visitor.field("Copies of Island")).to_have_value("12")


def test_a_full_store_says_so_and_keeps_the_work_in_the_tab(visitor):
    visitor.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }")
    visitor.fill({"Deck name": "No room"})
    expect(visitor.state).to_contain_text("no room to keep it")
    visitor.press("New sketch")
    expect(visitor.page.locator("#set-aside")).to_contain_text(re.compile("“No room”.*lost if this tab closes"))


def test_forgetting_the_key_clears_every_tab(visitor):
    visitor.paste_list("4 Secret Crab\n56 Island")
    visitor.open_saved(DECK)
    other = visitor.new_tab()
    other.fill({"Copies of Reef Scout": 2})
    expect(visitor.page.locator("#set-aside")).to_contain_text("Secret Reef")
    visitor.view("Decks").press("Forget key")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("unsaved work on “Secret Reef” and “Imported deck”")
    visitor.answer("Forget key")
    for tab in (visitor, other):
        expect(tab.field("Deck name")).to_have_value("Harbour Tempo")
        expect(tab.page.locator("#undo")).to_have_attribute("aria-disabled", "true")
        expect(tab.page.locator("#import-text")).to_have_value("")
        assert "Secret" not in tab.settle().page.content() + tab.page.evaluate(EVERYTHING_STORED)


def test_forgetting_the_key_can_keep_unsaved_work(visitor):
    visitor.fill({"Deck name": "Half done"})
    visitor.open_saved(DECK)
    visitor.view("Decks").press("Forget key")
    visitor.answer("Forget key, keep unsaved work")
    expect(visitor.field("Deck name")).to_have_value("Harbour Tempo")
    expect(visitor.page.locator("#set-aside li")).to_contain_text(["Half done"])
