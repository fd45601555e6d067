"""What the releases left in the browser must open whole. Their pages recorded storage-*.json: never edit those."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import ASK

FIRST, SECOND = (json.loads(Path(__file__).with_name(f"storage-{n}.json").read_text()) for n in (1, 2))
AREAS = ["localStorage", "sessionStorage"]
BLANK = '<link rel="icon" href="/web/icon.svg">'
PLANT = "(stored) => Object.entries(stored).forEach(([area, items]) => Object.assign(window[area], items))"


def returning(new_visitor, server, stored, areas=AREAS, key=None):
    visitor = new_visitor()
    visitor.expect_failures(404)  # the decks were saved on another server
    visitor.page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
    visitor.page.goto(f"{server.url}/blank")
    planted = {area: dict(stored[area]) for area in areas}
    planted["localStorage"]["deckodds.1.key"] = json.dumps(key or server.sign_up())
    visitor.page.evaluate(PLANT, planted)
    return visitor.go(ASK)


def check_every_draft(visitor, shown):
    for name, chance in shown.items():
        visitor.bring_back(name)
        expect(visitor.field("Deck name")).to_have_value(name)
        expect(visitor.headline("chance")).to_have_text(chance)
    expect(visitor.reload().page.locator("#set-aside li")).to_have_count(len(shown) - 1)


def test_every_draft_of_1_0_0_opens_with_the_odds_that_it_had(new_visitor, server):
    visitor = returning(new_visitor, server, FIRST)
    assert [row[0] for row in visitor.tab("Improve").table("copies")] == ["2", "3"]
    check_every_draft(visitor.tab("Ask"), FIRST["shown"])


def test_every_draft_of_1_1_0_opens_with_its_odds_and_its_resting_effects(new_visitor, server):
    key, saved = server.sign_up(), SECOND["saved"]
    deck = server.call("POST", "/v1/decks", saved, key).body
    visitor = returning(new_visitor, server, json.loads(json.dumps(SECOND).replace(saved["id"], deck["id"])), key=key)
    check_every_draft(visitor, SECOND["shown"])
    expect(visitor.state).to_have_text("Unsaved changes")
    visitor.save()
    effects = server.call("GET", f"/v1/decks/{deck['id']}", key=key).body["effects"]
    assert effects == saved["effects"] | {"Reed Pipe": {"steps": [{"draw": 2}], "off": True}}
    visitor.bring_back("Planned").tab("Improve")
    expect(visitor.field("Changed copies of starters")).to_have_value("5")


def test_a_new_tab_finds_the_deck_the_key_and_the_pasted_list(new_visitor, server):
    visitor = returning(new_visitor, server, FIRST, ["localStorage"])
    expect(visitor.field("Copies of Salt Ward")).to_have_value("2")
    expect(visitor.field("Size")).to_have_accessible_description(
        "52 cards shuffled, 38 of them unnamed filler. Not shuffled: sideboard (2)."
    )
    expect(visitor.view("Decks").page.locator("#signed-in")).to_be_visible()
    expect(visitor.page.locator("#import-text")).to_have_value(json.loads(FIRST["localStorage"]["deckodds.1.list"]))
