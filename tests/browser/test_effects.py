"""Card effects: the known ones, the player's own, and which card to play first."""

from math import comb

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, at_least_one, percent

DECK = {"name": "Pond", "game": "yugioh", "cards": {"Pond Sprite": 3, "Upstart Goblin": 1, "Lily Map": 2}}
IN_THE_HAND = 1 - comb(37, 5) / comb(40, 5)


def test_a_known_effect_is_switched_on_and_the_curve_shows_both_lines(visitor):
    on_server = visitor.open_saved(DECK)
    visitor.fill({"By turn": 1})
    visitor.unfold("Card effects")
    expect(visitor.page.locator("#effect-list .does")).to_have_text(["Draw 1 card."])
    visitor.field("Play Upstart Goblin").check()
    played = percent(IN_THE_HAND + comb(36, 4) / comb(40, 5) * 3 / 35)
    expect(visitor.headline("chance")).to_have_text(played)
    expect(visitor.result("curve").locator(".legend li")).to_have_text(["Without play", "With play"])
    assert visitor.table("curve")[1] == ["1", percent(IN_THE_HAND), played]
    visitor.save()
    assert on_server("GET").body["effects"] == {}
    visitor.field("Play my cards").uncheck()
    expect(visitor.headline("chance")).to_have_text(percent(IN_THE_HAND))
    visitor.field("Play my cards").check()
    visitor.field("Play Upstart Goblin").uncheck()
    expect(visitor.headline("chance")).to_have_text(percent(IN_THE_HAND))
    visitor.save()
    assert on_server("GET").body["effects"] == {"Upstart Goblin": {"off": True}}


def test_an_effect_is_built_from_menus_and_weighed_as_a_first_play(visitor):
    on_server = visitor.open_saved(DECK | {"cards": {"Pond Sprite": 3, "Lily Map": 2}})
    visitor.fill({"By turn": 1})
    visitor.press("Add a card effect")
    visitor.choose({"Card to play": "Lily Map", "Add a step": "search"})
    visitor.press("Remove step 1")
    visitor.choose({"Which cards, step 1": "Pond Sprite"})
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Search the deck for up to 1 card (“Pond Sprite” only)")
    visitor.answer("Use this effect")
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 5, 5))

    visitor.tab("Hands").press("One more of Lily Map")
    assert visitor.table("line") == [
        ["Lily Map best", ">99.9%"],
        ["Play nothing", "<0.1%"],
    ]  # floats are never called sure
    visitor.tab("Ask").field("Play Lily Map").uncheck()
    expect(visitor.headline("chance")).to_have_text(percent(IN_THE_HAND))
    visitor.save()
    search = {"steps": [{"search": 1, "only": ["Pond Sprite"]}]}
    assert on_server("GET").body["effects"] == {"Lily Map": search | {"off": True}}


BLUE = {"name": "Blue", "game": "mtg", "cards": {"Reef Scout": 4, "Opt": 4, "Island": 10, "Salt Ward": 42}}
COPIES = {
    "groups": {"land drops": ["Island"]},
    "effects": {
        "Opt": {"cost": 1, "steps": [{"draw": 1}]},
        "Island": {"stays": True, "gives": 1, "not_with": ["land drops"]},
    },
}


@pytest.mark.parametrize("saved", [{}, COPIES], ids=["known", "copied by release 1.1.0"])
def test_a_land_that_comes_later_is_played_like_the_others(visitor, saved):
    visitor.expect_failures(422)  # a question may be sent before play is ticked, or the new land is looked up
    visitor.open_saved(BLUE | saved)
    visitor.fill({CONDITION: "table(lands)", "By turn": 1})
    visitor.choose({"Mulligan policy": "never"})
    visitor.field("Play my cards").check()
    expect(visitor.headline("chance")).to_have_text(at_least_one(60, 10, 7))
    visitor.tab("Improve").choose({"Aim for": "question", "Change the copies of": "Island"})
    visitor.fill({"Changed copies of Island": 9, "Bring in a card that the deck lacks": "steam reef"})
    visitor.press("Add the card to the changed build")
    expect(visitor.result("compare")).to_contain_text("Added: 1 × Steam Reef")
    expect(visitor.result("compare")).to_contain_text("no change")
    visitor.press("Make this the deck")
    expect(visitor.tab("Ask").headline("chance")).to_have_text(at_least_one(60, 10, 7))
    expect(visitor.page.locator("#groups li")).to_have_count(len(saved.get("groups", ())))


def test_copied_effects_give_way_to_the_known_ones(visitor):
    on_server = visitor.open_saved(BLUE | COPIES)
    visitor.unfold("Card effects")
    visitor.press("Use the known effects in place of 2 of yours")
    expect(visitor.field("Play Opt")).to_be_checked()
    visitor.save()
    assert [on_server("GET").body[part] for part in COPIES] == [{}, {}]


def test_the_editor_keeps_other_ways_and_a_conditional_tap(visitor):
    land = {"stays": True, "gives": 1, "tapped": 'table("Lily Map") < 2', "spent": True}
    on_server = visitor.open_saved(DECK | {"effects": {"Lily Map": land | {"or": [{"steps": [{"draw": 1}]}]}}})
    visitor.unfold("Card effects")
    expect(visitor.page.locator("#effect-list")).to_contain_text('if you have under 2 "Lily Map" on the table')
    visitor.press("Edit the effect of Lily Map")
    visitor.choose({"Way to play it": 1, "How many, step 1": 2})
    visitor.answer("Use this effect")
    expect(visitor.page.locator("#effect-list")).to_contain_text("Or, way 2: Draw 2 cards.")
    visitor.save()
    assert on_server("GET").body["effects"] == {"Lily Map": land | {"or": [{"steps": [{"draw": 2}]}]}}


def test_a_hand_is_counted_in_cards_and_never_in_a_known_effects_groups(visitor):
    visitor.open_saved(DECK | {"cards": {"Pond Sprite": 3, "Pot of Prosperity": 2, "Upstart Goblin": 1}})
    visitor.field("Play my cards").check()
    names = visitor.tab("Hands").page.locator("#hand-counters .name")
    assert sorted(names.all_text_contents()) == ["Pond Sprite", "Pot of Prosperity", "Upstart Goblin"]
    visitor.press("One more of Upstart Goblin")
    assert [row[0] for row in visitor.table("line")] == ["Upstart Goblin best", "Play nothing"]


def test_house_rules_give_mana_by_turn(visitor):
    effects = {"Lily Map": {"cost": 2, "steps": [{"search": 1}]}}
    visitor.open_saved(DECK | {"effects": effects})
    visitor.fill({"By turn": 1})
    expect(visitor.headline("chance")).to_have_text(percent(IN_THE_HAND))
    visitor.unfold("House rules")
    visitor.fill({"Mana by turn": "2, 3 / 1"})
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 5, 5))
    visitor.field("Second").check()
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 3, 6))


def test_the_wanted_card_is_not_taken_for_the_first_draw(visitor):
    visitor.open_saved(DECK | {"cards": {"Pond Sprite": 3, "Lily Map": 37}, "effects": {"Lily Map": {}}})
    visitor.field("Second").check()
    expect(visitor.tab("Hands").page.get_by_role("combobox", name="Drawn on turn 1")).to_have_value("Lily Map")
