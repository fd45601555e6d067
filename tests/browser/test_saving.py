import pytest
from playwright.sync_api import expect

from tests.browser.visitor import at_least_one

DECK = {
    "name": "Tide Pool",
    "game": "bss",
    "size": 52,
    "cards": {"Reef Scout": 4, "Salt Ward": 3},
    "groups": {"early": ["Reef Scout"], "nexus": 8, "cheap": "cards(cost <= 2)", "all": ["early", "Salt Ward"]},
    "aliases": {"BSS01-001": "Reef Scout"},
    "zones": {"sideboard": {"Crab": 2}},
    "rules": {"draws_per_turn": 2, "hand": {"second": 5}, "mulligan": {"keep_draws": 0}, "mana": [1, 2]},
    "plan": {"keep": ["early"], "prefer": ["most(nexus)"], "max_mulligans": 1},
    "goals": {"good hand": "early and nexus"},
    "facts": {"Reef Scout": {"tags": ["spirit"], "numbers": {"cost": 2}}, "Crab": {"tags": ["spirit"]}},
    "effects": {"Salt Ward": {"steps": [{"search": 1, "only": ["early"]}], "from_turn": {"first": 2}}},
    "external_id": "site-1",
    "visibility": "public",
}


@pytest.fixture
def on_server(visitor):
    return visitor.open_saved(DECK)


def test_a_deck_is_saved_under_a_new_key_and_reopened_elsewhere(visitor, new_visitor):
    visitor.fill({"Deck name": "Low Tide", "Copies of Island": 10, "Copies of Gull Rider": 6})
    visitor.press("Save")
    visitor.press("Make a key and save")
    expect(visitor.state).to_have_text("Saved")
    chance = visitor.headline("chance").text_content()

    visitor.press("New sketch")
    visitor.reload().press("Copy my key")
    key = visitor.clipboard("Key")
    expect(visitor.page.locator("#new-key")).to_be_hidden()
    expect(visitor.view("Decks").page.locator("#shelf")).to_contain_text("60 cards · Dockside Lookout; Lantern Thief")
    visitor.press("Open: Low Tide")
    expect(visitor.field("Copies of Island")).to_have_value("10")
    expect(visitor.headline("chance")).to_have_text(chance)

    elsewhere = new_visitor().go("/#decks")
    elsewhere.expect_failures(401)
    elsewhere.fill({"Paste your key": key + "x"})
    elsewhere.press("Use key")
    expect(elsewhere.field("Paste your key")).to_have_accessible_description("This server does not know that key.")
    elsewhere.use_key(key, then="Decks")
    elsewhere.press("Open: Low Tide")
    expect(elsewhere.field("Copies of Gull Rider")).to_have_value("6")
    elsewhere.view("Decks").press("Forget key")
    elsewhere.answer("Forget key")
    expect(elsewhere.field("Paste your key")).to_be_visible()
    assert key not in elsewhere.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_saving_changes_only_what_was_edited(visitor, on_server):
    before = on_server("GET").body
    visitor.fill({"Copies of Salt Ward": 2})
    expect(visitor.state).to_have_text("Unsaved changes")
    visitor.save()
    saved = on_server("GET").body
    assert {field: saved[field] for field in DECK} == {field: before[field] for field in DECK} | {
        "cards": {"Reef Scout": 4, "Salt Ward": 2}
    }


def test_a_deck_changed_elsewhere_is_overwritten_only_on_request(visitor, on_server):
    on_server("PATCH", {"cards": {"Salt Ward": 1}, "visibility": "private"})
    visitor.fill({"Copies of Salt Ward": 2})
    visitor.press("Save")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Added: 1 × Salt Ward")
    visitor.press("Cancel")
    expect(visitor.state).to_have_text("Changed elsewhere")
    assert on_server("GET").body["cards"]["Salt Ward"] == 1
    visitor.press("Save")
    visitor.press("Overwrite it")
    expect(visitor.state).to_have_text("Saved")
    saved = on_server("GET").body
    assert (saved["cards"]["Salt Ward"], saved["visibility"]) == (2, "private")


def test_a_reload_finds_out_that_the_deck_was_changed_or_deleted(visitor, on_server):
    on_server("PATCH", {"cards": {"Salt Ward": 1}, "goals": None})
    expect(visitor.reload().state).to_have_text("Changed elsewhere")
    expect(visitor.page.locator("#standing .change")).to_have_text(["Removed: 2 × Salt Ward", "Changed: goals"])
    visitor.press("Open the saved version")
    expect(visitor.state).to_have_text("Saved and shared")

    visitor.expect_failures(404)
    on_server("DELETE")
    expect(visitor.reload().state).to_have_text("No longer saved")
    visitor.press("Example")
    visitor.bring_back("Tide Pool").press("Save")
    visitor.answer("Save as a new deck")
    expect(visitor.state).to_have_text("Saved")
    expect(visitor.field("Copies of Salt Ward")).to_have_value("1")


def test_versions_are_listed_compared_restored_and_exported(visitor):
    deck = {"name": "Pond", "game": "yugioh", "cards": {"111": 3, "222": 1}}
    on_server = visitor.open_saved(deck)
    visitor.press("Remove Upstart Goblin")
    visitor.fill({"Copies of Pond Sprite": 2, "Deck name": "Puddle"})
    visitor.save()
    changes = visitor.reload().tab("History").page.locator("#versions li").first.locator(".change")
    expect(changes).to_have_text(["Removed: 1 × Pond Sprite and 1 × Upstart Goblin", "Changed: name"])
    visitor.press("Compare with now: version 1")
    figures = visitor.result("version").locator(".choice strong")
    expect(figures).to_have_text([at_least_one(40, 2, 5), at_least_one(40, 3, 5)])

    visitor.fill({"Copies of Pond Sprite": 1})
    visitor.press("Restore: version 1")
    expect(visitor.page.locator("#versions li")).to_have_count(3)
    expect(visitor.field("Copies of Pond Sprite")).to_have_value("3")
    expect(visitor.page.locator("#set-aside")).to_contain_text("Puddle")
    assert on_server("GET").body["cards"] == deck["cards"]
    visitor.press("Export the deck")
    visitor.answer("Export the saved version")
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Download").click()
    assert download.value.path().read_text() == on_server("GET", under="/export").body


def test_deleting_a_deck_leaves_its_copy_on_the_bench(visitor, on_server):
    visitor.view("Decks").press("Delete: Tide Pool")
    visitor.press("Delete deck")
    expect(visitor.page.locator("#shelf-status")).to_contain_text("No decks yet")
    assert on_server("GET").status == 404
    visitor.view("Workbench").save()
    expect(visitor.view("Decks").page.locator("#shelf")).to_contain_text("Tide Pool")


def test_a_shared_link_opens_the_deck_and_its_question_until_it_is_private(visitor, new_visitor, server):
    visitor.use_key(server.sign_up())
    visitor.fill({"Deck name": "For a friend", "By turn": 5})
    visitor.press("Share")
    link = visitor.clipboard("Link")
    visitor.answer("Done")
    visitor.fill({"Deck name": "For friends"})
    visitor.save()  # sharing changed the deck, which must not look like a conflict

    friend = new_visitor(width=340).go(link)
    expect(friend.headline("chance")).to_be_in_viewport(ratio=1)
    expect(friend.field("Deck name")).to_have_value("For friends")
    expect(friend.headline("chance")).to_have_text(visitor.headline("chance").text_content())
    friend.fill({"Deck name": "Mine now"})
    expect(friend.reload().field("Deck name")).to_have_value("Mine now")

    visitor.view("Decks").press("Make private: For friends")
    expect(visitor.page.locator("#toast")).to_contain_text("private again")
    friend.expect_failures(401, 404)
    expect(friend.go(link).page.get_by_role("alert")).to_contain_text("It is private, or has been deleted")


def test_a_long_shelf_is_paged_and_searched(visitor, server):
    key = server.sign_up()
    for number in range(23):
        server.call("POST", "/v1/decks", {"name": f"Deck {number:02}", "game": "mtg"}, key)
    visitor.use_key(key, then="Decks")
    visitor.press("Show more")
    expect(visitor.page.locator("#shelf li")).to_have_count(23)
    visitor.fill({"Find a deck": "07"})
    expect(visitor.page.locator("#shelf b")).to_have_text(["Deck 07"])
