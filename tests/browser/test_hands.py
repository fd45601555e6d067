"""Advice for one hand, and the guide to all."""

from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, at_least_one, odds, percent

DECK = {"name": "Plain", "game": "mtg", "groups": {"lands": 24, "threats": 8}}


def test_advice_waits_for_a_hand_and_weighs_all_of_it(visitor):
    advice = visitor.tab("Hands").result("advice")
    expect(visitor.page.locator("#advice-result")).to_contain_text("Count the cards of a hand")
    for kind in ("lands", "lands", "two-drops"):
        visitor.press(f"One more of {kind}")
    expect(advice.locator(".choice strong").first).to_have_text(at_least_one(53, 22, 2))
    expect(advice.locator(".best")).to_contain_text("Keep")
    visitor.fill({"Points that a lost card costs": 0})
    expect(advice.locator(".best")).to_contain_text("Mulligan")
    visitor.press("One more of lands")
    visitor.choose({"Mulligans so far": 1})
    expect(advice).to_contain_text("Put 1 × other on the bottom.")

    visitor.tab("Ask").fill({CONDITION: "different(removal) >= 2 and lands"})
    kinds = ["Cut the Moorings", "Signal Fire", "lands"]
    expect(visitor.tab("Hands").page.locator("#hand-counters .name")).to_have_text(kinds)
    expect(visitor.page.locator("#advice-result")).to_contain_text("Count the cards of a hand")
    visitor.press("Deal a hand")
    expect(visitor.page.locator("#hand li")).to_have_count(7)
    expect(advice.locator(".best")).to_be_visible()


def test_the_plan_is_tried_on_a_hand_that_is_counted(visitor):
    visitor.open_saved(DECK | {"plan": {"keep": ["lands >= 2"]}})
    visitor.fill({CONDITION: "threats"})
    visitor.tab("Hands").press("One more of threats")
    expect(visitor.result("advice")).to_contain_text("mulligan plan would mulligan")


def test_the_guide_gives_its_rule_and_is_all_that_is_printed(visitor, server):
    visitor.open_saved(DECK)
    guide = odds(server, "guide", DECK, when="lands >= 3", turn=3)
    rows = visitor.tab("Hands").table("guide")
    assert [row[1] for row in rows] == [percent(row["dealt"]["probability"]) for row in guide["rows"]]
    assert [row[2].lower() for row in rows] == [row["decision"] for row in guide["rows"]]
    assert guide["rule"] == "lands >= 2"
    expect(visitor.result("guide")).to_contain_text("Keep a hand with at least 2 lands, which is")
    visitor.page.emulate_media(media="print")
    assert visitor.page.locator("body").inner_text().strip() == visitor.page.locator("#guide").inner_text().strip()


def test_a_guide_that_is_too_much_work_with_play_says_that_it_has_none(visitor):
    def refuse_play(route):
        if "play" not in route.request.post_data_json:
            return route.continue_()
        return route.fulfill(status=422, json={"type": "urn:deckodds:problem:too-complex", "detail": "Too much."})

    visitor.expect_failures(422)
    visitor.page.route("**/odds/guide", refuse_play)
    visitor.open_saved(DECK | {"effects": {"threats": {"steps": [{"draw": 1}]}}})
    expect(visitor.tab("Hands").result("guide")).to_contain_text("No card is played in this guide")
