"""Searching for swaps, and comparing builds."""

from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, at_least_one

PLAIN = {"name": "Plain", "game": "yugioh", "groups": {"starters": 6, "traps": 6, "bricks": 28}}
SHORT_OF_RED = {"name": "Red", "game": "mtg", "cards": {"Ember Drake": 36, "Island": 12, "Mountain": 12}}


def test_swaps_are_found_among_unlocked_lands_and_some_are_made_and_undone(visitor):
    visitor.open_saved(SHORT_OF_RED)
    visitor.tab("Improve").unfold("Lock lands")
    visitor.field("Lock Mountain").check()
    candidate = visitor.field("Also try a card")
    candidate.fill("Steam Reaf")
    candidate.press("Enter")
    expect(candidate).to_have_accessible_description("No card is called “Steam Reaf”. Did you mean “Steam Reef”?")
    candidate.fill("steam reef")
    candidate.press("Enter")
    expect(visitor.page.locator("#candidates")).to_contain_text("Steam Reef")
    visitor.fill({"Most swaps": 3})
    visitor.press("Find swaps")
    swaps = visitor.result("tune").get_by_label("Add Steam Reef, cut Island")
    expect(swaps).to_have_count(3)
    swaps.last.uncheck()
    visitor.press("Make 2 swaps")
    for card, copies in {"Steam Reef": 2, "Island": 10, "Mountain": 12}.items():
        expect(visitor.field(f"Copies of {card}")).to_have_value(str(copies))
    expect(swaps).to_have_count(0)
    visitor.page.keyboard.press("Control+z")
    expect(visitor.field("Copies of Island")).to_have_value("12")
    expect(swaps).to_have_count(3)


def test_a_search_shows_progress_can_be_stopped_and_follows_the_goals_that_count(visitor):
    visitor.open_saved(PLAIN | {"goals": {"start": "starters", "defend": "traps"}})
    visitor.tab("Improve").choose({"Weight of start": 0})
    visitor.unfold("Lock cards")
    visitor.field("Lock starters").check()
    visitor.fill({"Most swaps": 2})
    visitor.page.route("**/odds/tune", lambda route: None, times=1)
    visitor.press("Find swaps")
    expect(visitor.page.locator("#tune-progress")).to_contain_text("Trying builds")
    visitor.press("Stop")
    visitor.press("Find swaps")
    figures = visitor.result("tune").locator(".choice strong")
    expect(figures).to_have_text([at_least_one(40, 6, 5), at_least_one(40, 8, 5)])
    visitor.press("Make 2 swaps")
    expect(visitor.field("Cards in bricks")).to_have_value("26")


def test_a_changed_build_is_compared_and_then_made_the_deck(visitor):
    visitor.open_saved({"name": "Pond", "game": "yugioh", "cards": {"111": 3}, "groups": {"starters": ["111"]}})
    visitor.fill({CONDITION: "starters"})
    visitor.tab("Improve").fill({"Bring in a card that the deck lacks": "Upstart Goblin", "New size": 41})
    visitor.press("Add the card to the changed build")
    visitor.choose({"Group of Upstart Goblin": "starters"})
    visitor.press("More Upstart Goblin in the changed build")
    figures = [at_least_one(40, 3, 5), at_least_one(41, 5, 5)]
    expect(visitor.result("compare").locator(".choice strong")).to_have_text(figures)
    expect(visitor.result("compare").locator(".best")).to_contain_text("Changed")
    expect(visitor.result("compare")).to_contain_text("the chance of starters by turn 1 (going first, no mulligans)")
    visitor.press("Make this the deck")
    expect(visitor.tab("Ask").headline("chance")).to_have_text(figures[1])


def test_a_new_land_joins_the_decks_own_lands_so_that_a_like_swap_changes_nothing(visitor):
    deck = {"name": "Blue", "game": "mtg", "cards": {"Reef Scout": 36, "Island": 24}, "groups": {"lands": ["Island"]}}
    visitor.open_saved(deck)
    visitor.tab("Improve").choose({"Change the copies of": "Island"})
    visitor.fill({"Changed copies of Island": 23, "Bring in a card that the deck lacks": "Steam Reef"})
    visitor.press("Add the card to the changed build")
    expect(visitor.field("Group of Steam Reef")).to_have_value("lands")
    expect(visitor.result("compare")).to_contain_text("Compared by the average chance to cast a spell on curve")
    expect(visitor.result("compare")).to_contain_text("no change")


def test_a_table_of_copies_stops_where_no_card_can_make_way(visitor):
    visitor.expect_failures(422)
    visitor.open_saved({"name": "Full", "game": "yugioh", "cards": {"Pond Sprite": 2, "Upstart Goblin": 38}})
    visitor.fill({CONDITION: '"Pond Sprite" and cards(spell)'})
    assert [row[0] for row in visitor.tab("Improve").table("copies")] == ["1", "2 now"]
    expect(visitor.result("copies")).to_contain_text("Some rows are left out. The deck has room for 2")
