"""Links to decks and to charts, and saves that meet a change or lose their reply."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import IN_BOTH_BROWSERS, at_least_one

DECK = {"name": "Reef", "game": "mtg", "cards": {"Reef Scout": 4}}

# The next write reaches the server, but its reply does not come back.
LOSE_A_REPLY = """() => {
    const realFetch = window.fetch;
    window.fetch = async (path, options) => {
        const reply = await realFetch(path, options);
        if (!options.headers.Authorization || options.method === "GET") return reply;
        window.fetch = realFetch;
        throw new TypeError("Lost");
    };
}"""


@IN_BOTH_BROWSERS
def test_sharing_unsaved_changes_asks_first_and_then_sends_them(visitor, new_visitor):
    on_server = visitor.open_saved(DECK)
    visitor.fill({"Copies of Reef Scout": 12})
    visitor.press("Share")
    visitor.answer("Cancel")
    assert on_server("GET").body["visibility"] == "private"
    visitor.press("Share")
    visitor.answer("Save, then share")
    link = visitor.clipboard("Link")
    expect(new_visitor().go(link).headline("chance")).to_have_text(at_least_one(60, 12, 9))

    visitor.answer("Done")
    visitor.fill({"Copies of Reef Scout": 11})
    expect(visitor.view("Decks").page.locator("#shelf")).to_contain_text("without your changes")
    expect(visitor.field("Link to Reef")).to_have_count(0)


def test_visibility_follows_other_tabs_and_clients_and_is_no_conflict(visitor):
    on_server = visitor.open_saved(DECK)
    other = visitor.new_tab()
    other.view("Decks").page.get_by_role("button", name="Share: Reef").click()
    expect(visitor.view("Decks").field("Link to Reef")).to_be_visible()
    other.page.close()
    visitor.settle()
    on_server("PATCH", {"visibility": "private"})
    visitor.press("Copy link: Reef")
    expect(visitor.page.locator("#toast")).to_contain_text("has been made private")
    visitor.view("Workbench").fill({"Copies of Reef Scout": 3})
    visitor.save()
    saved = on_server("GET").body
    assert (saved["cards"], saved["visibility"]) == ({"Reef Scout": 3}, "private")


def test_a_double_click_on_share_leaves_the_deck_shared(visitor):
    on_server = visitor.open_saved(DECK)
    mouse = visitor.view("Decks").page.mouse
    visitor.press("Share: Reef")
    visitor.page.get_by_role("button", name="Make private: Reef").hover()
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    visitor.press("Copy link: Reef")
    visitor.clipboard("Link")
    assert (on_server("GET").body["visibility"], on_server("GET").body["version"]) == ("public", 2)


@pytest.mark.parametrize("is_new", [True, False])
def test_a_save_whose_reply_is_lost_can_be_tried_again_without_a_twin(visitor, server, is_new):
    key = server.sign_up()
    visitor.use_key(key)
    if not is_new:
        visitor.save()
    visitor.fill({"Copies of Island": 11})
    visitor.page.evaluate(LOSE_A_REPLY)
    visitor.press("Save")
    expect(visitor.page.locator("#save-problem")).to_contain_text("may have been saved or not")
    visitor.reload().fill({"Copies of Island": 10})
    visitor.save()
    assert [deck["cards"]["Island"] for deck in server.call("GET", "/v1/decks", key=key).body["items"]] == [10]


def test_a_copy_is_named_as_one(visitor):
    on_server = visitor.open_saved(DECK)
    on_server("PATCH", {"cards": {"Reef Scout": 1}})
    visitor.fill({"Copies of Reef Scout": 2})
    visitor.press("Save")
    visitor.answer("Save mine as a copy")
    expect(visitor.field("Deck name")).to_have_value("Reef (copy)")
    visitor.tab("History").press("Save a copy")
    expect(visitor.view("Decks").page.locator("#shelf b")).to_have_text(["Reef (copy 2)", "Reef (copy)", "Reef"])


def test_an_owner_who_follows_their_link_opens_the_deck_itself(visitor):
    on_server = visitor.open_saved(DECK | {"visibility": "public"})
    link = visitor.view("Decks").field("Link to Reef").input_value()
    visitor.view("Workbench").press("Example")
    visitor.go(link.replace("going=first", "going=last"))
    expect(visitor.page.locator("#shared-notice")).to_contain_text("“Reef” is your own deck")
    expect(visitor.page.locator("#shared-notice")).to_contain_text("“going=last” could not be used")
    visitor.fill({"Copies of Reef Scout": 3})
    visitor.save()
    assert on_server("GET").body["cards"] == {"Reef Scout": 3}


def test_a_private_decks_chart_is_embedded_and_revoked(visitor, server):
    on_server = visitor.open_saved(DECK)
    visitor.unfold("Embed this chart")
    visitor.press("Make a link to this chart")
    visitor.press('Copy HTML: "Reef Scout"')
    url = visitor.field('Address of the chart of "Reef Scout"').input_value()
    assert (
        visitor.clipboard("HTML")
        == f'<img src="{url}" alt="Chance of &#34;Reef Scout&#34; by turn (going first, no mulligans)">'
    )
    path = url.removeprefix(server.url)
    assert at_least_one(60, 4, 16) in server.call("GET", path).body
    assert on_server("GET").body["visibility"] == "private"
    visitor.press('Revoke: "Reef Scout"')
    visitor.answer("Revoke link")
    expect(visitor.page.locator("#embed-list li")).to_have_count(0)
    assert server.call("GET", path).status == 404
