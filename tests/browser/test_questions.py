"""The mulligan plan, counting only some games, goals, roles, and answers that are not exact."""

import re
from math import comb

from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, at_least_one, odds, percent

DECK = {"name": "Plain", "game": "mtg", "groups": {"lands": 24, "threats": 8}}


def test_a_plan_is_built_followed_and_saved_with_the_deck(visitor, server):
    on_server = visitor.open_saved(DECK)
    visitor.fill({CONDITION: "lands >= 3 and threats"})
    visitor.press("Write my own plan")
    visitor.fill({"Keep any hand with": "lands in 2..5"})
    visitor.press("Add a rule for the next mulligan")
    visitor.fill({"After 1 mulligan or more, keep": "lands in 2..4", "Most mulligans in the plan": 2})
    visitor.choose({"Add a preference": "most(lands)"})
    plan = {"keep": ["lands in 2..5", "lands in 2..4"], "prefer": ["most(lands)"], "max_mulligans": 2}
    answer = odds(server, "combo", DECK, when="lands >= 3 and threats", turn=3, **plan)
    expect(visitor.headline("chance")).to_have_text(percent(answer["probability"]))
    visitor.save()
    assert on_server("GET").body["plan"] == plan


def test_only_some_games_are_counted(visitor):
    visitor.open_saved(DECK)
    visitor.fill({CONDITION: "threats", "By turn": 0})
    visitor.choose({"Mulligan policy": "never"})
    visitor.press("Count only some games")
    visitor.fill({"Count only games that have": "lands = 3"})
    expect(visitor.headline("chance")).to_have_text(at_least_one(36, 8, 4))
    expect(visitor.result("chance")).to_contain_text(f"Games counted{percent(comb(24, 3) * comb(36, 4) / comb(60, 7))}")
    visitor.press("Count every game")
    expect(visitor.headline("chance")).to_have_text(at_least_one(60, 8, 7))


def test_a_goal_is_saved_asked_about_and_charted_in_the_report(visitor):
    on_server = visitor.open_saved(DECK | {"groups": {"mana": 24, "threats": 8}})
    visitor.fill({CONDITION: "threats"})
    visitor.press("Save as a goal")
    visitor.fill({"Name of the goal": "good hand"})
    visitor.answer("Add goal")
    visitor.fill({CONDITION: "mana"})
    visitor.press("Ask about good hand")
    expect(visitor.headline("chance")).to_have_text(at_least_one(60, 8, 9))
    visitor.tab("Report")
    expect(visitor.result("report")).to_be_visible()
    assert visitor.table("report", "Goal: good hand")[2] == ["2", at_least_one(60, 8, 8)]
    visitor.save()
    assert on_server("GET").body["goals"] == {"good hand": "threats"}


def test_one_card_one_role_is_offered_where_groups_overlap(visitor):
    roles = visitor.page.get_by_label("One card, one role")
    expect(roles).to_have_count(0)
    groups = {"starters": ["Crab"], "extenders": ["Crab"]}
    visitor.open_saved({"name": "Crabs", "game": "mtg", "cards": {"Crab": 4}, "groups": groups})
    visitor.fill({CONDITION: "starters and extenders", "By turn": 0})
    roles.check()
    expect(visitor.field(CONDITION)).to_have_value("distinct(starters, extenders)")
    expect(visitor.headline("chance")).to_have_text(percent(1 - (comb(56, 7) + 4 * comb(56, 6)) / comb(60, 7)))


def test_a_faulty_plan_is_blamed_and_blocks_only_what_follows_it(visitor):
    visitor.expect_failures(422)
    visitor.open_saved(DECK | {"plan": {"keep": ["lands >= 3", "lands >= 2"]}})
    message, chance = visitor.page.locator("#plan-message"), visitor.page.locator("#chance-result")
    for rule, words in [("", "is blank"), ("lands in 2..", "The mulligan plan is mistyped"), ("lnads", '"lnads"')]:
        visitor.choose({"Mulligan policy": "fixed"})
        visitor.fill({"Keep a first hand with": rule, CONDITION: "threats"})
        expect(message).to_contain_text(words)
        expect(chance).to_contain_text("Correct the mulligan plan")
        visitor.choose({"Mulligan policy": "never"})
        expect(visitor.headline("chance")).to_have_text(at_least_one(60, 8, 9))
    visitor.fill({"Keep a first hand with": ""})
    visitor.press("Save")
    expect(visitor.page.locator("#save-problem")).to_contain_text("is blank")


def test_the_menus_offer_casting_and_colours_and_the_answer_is_in_words(visitor):
    visitor.choose({"Card or group, part 1": "blue sources", "Card or group, part 2": "cast Storm Heron"})
    expect(visitor.field(CONDITION)).to_have_value('sources(U) >= 3 and castable("Storm Heron")')
    expect(visitor.result("chance")).to_contain_text('at least 3 blue sources and the mana for "Storm Heron"')


def test_conditions_are_put_in_words_that_keep_their_meaning(visitor):
    phrases = {
        "a + b >= 2 and lands in 2..5": "at least 2 a + b and 2 to 5 lands",
        '"x >= 2" = 1 or not left(a)': 'exactly 1 "x >= 2" or not a left in the deck',
        "cards(creature and cost <= 2) < 3": "under 3 cards (creature and cost at most 2)",
        "distinct(2 sources(W), cards(land and not sources(W)))": (
            "separate cards for 2 white sources, lands that make no white"
        ),
        "sources(G) >= 1 is <0.1%, then >99.9%": "at least 1 green source is <0.1%, then >99.9%",
        "7 in 84.4%; write `sources(W)`": "7 in 84.4%; write `sources(W)`",
    }
    reword = "texts => import('/web/common/phrases.js').then(({ inWords }) => texts.map(inWords))"
    assert visitor.page.evaluate(reword, list(phrases)) == list(phrases.values())


def test_a_question_that_falls_to_random_games_shows_its_margin_everywhere(visitor):
    def as_if_heavy(route):
        asked = route.request.post_data_json
        route.continue_(post_data=asked | {"method": {"auto": "simulated"}[asked["method"]]})

    visitor.open_saved(DECK | {"game": "yugioh"})
    visitor.page.route(re.compile("/odds/(combo|turns|table)"), as_if_heavy)
    visitor.fill({CONDITION: "threats", "By turn": 3})
    expect(visitor.result("chance").locator(".headline")).to_have_text(re.compile(r"^8\d\.\d% ± 0\.\d points$"))
    expect(visitor.result("chance")).to_contain_text("random games were played")
    expect(visitor.result("curve").locator(".legend")).to_contain_text("± 0.")
    assert all("±" in cell for row in visitor.tab("Improve").table("copies") for cell in row[1:])


def test_the_sources_of_a_colour_are_varied_in_place_of_other_lands(visitor):
    visitor.fill({CONDITION: "sources(R)"})
    visitor.choose({"Mulligan policy": "never"})
    visitor.tab("Improve").choose({"In place of": "other lands"})
    visitor.fill({"From": 24, "To": 24})
    assert visitor.table("copies")[0][:2] == ["24", at_least_one(60, 24, 9)]
    expect(visitor.page.locator("#hand-counters .name")).to_have_text(["Smoking Shoal", "Mountain"])
