"""A pasted list's report, and the cards that the catalogue does not know."""

from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, IN_BOTH_BROWSERS, at_least_one, odds, percent

CARDS = {"Ember Drake": 4, "Reef Scout": 4, "Salt Ward": 28, "Island": 14, "Mountain": 10}
LIST = "\n".join(f"{copies} {name}" for name, copies in CARDS.items())


@IN_BOTH_BROWSERS
def test_a_pasted_list_shows_its_groups_and_each_spell_on_curve(visitor, server):
    visitor.paste(LIST)
    expect(visitor.page.locator("#tags button")).to_have_text(["instant 28", "land 24", "basic 24", "creature 8"])
    sections = odds(server, "report", {"game": "mtg", "cards": CARDS})["sections"]
    expect(visitor.result("report").locator("h3")).to_have_text([section["title"] for section in sections])
    [mana] = [section for section in sections if section["kind"] == "mana"]
    drake, scout, ward = (
        [percent(row[part]["probability"]) for part in ("castable", "given_lands")] for row in mana["rows"]
    )
    assert visitor.table("report", "Each spell on curve")[0] == ["Ember Drake RR worst", "2", *drake]
    visitor.choose({"Sort the spells": "turn"})
    assert [row[1:] for row in visitor.table("report", "on curve")] == [["1", *scout], ["2", *drake], ["2", *ward]]

    on_time = dict(visitor.table("report", "Land drops"))["3 lands by turn 3"]
    expect(visitor.tab("Ask").headline("chance")).to_have_text(on_time)
    visitor.tab("Report").press("Ember Drake")
    expect(visitor.headline("chance")).to_have_text(drake[0])
    visitor.tab("Report").press("creature 8")
    expect(visitor.field(CONDITION)).to_have_value("creature")


def test_an_unknown_card_is_marked_and_then_renamed_or_described(visitor):
    visitor.paste_list("4 Reef Scuot\n1 Reef Scout\n3 Homemade Golem\n52 Island")
    expect(visitor.page.locator("#report-gaps")).to_contain_text("2 cards are not known")
    visitor.press("Fix unknown card Reef Scuot")
    visitor.answer("Reef Scout")
    expect(visitor.field("Copies of Reef Scout")).to_have_value("5")
    visitor.press("Fix Homemade Golem")
    visitor.fill({"Types": "creature", "Mana cost": "2 blue"})
    visitor.answer("Done")
    expect(visitor.field("Mana cost")).to_have_attribute("aria-invalid", "true")
    visitor.fill({"Mana cost": "2u"})
    visitor.answer("Done")
    expect(visitor.page.locator("#tags")).to_contain_text("creature 8")
    expect(visitor.page.locator("#report-gaps")).to_be_empty()
    visitor.choose({"Sort the spells": "turn"})
    assert [row[:2] for row in visitor.table("report", "on curve")] == [
        ["Reef Scout U", "1"],
        ["Homemade Golem 2U", "3"],
    ]


def test_a_misspelt_commander_is_put_right(visitor):
    visitor.paste_list("Commander\n1 Old Herron\n\nDeck\n99 Island").press("Fix Old Herron")
    visitor.answer("Old Heron")
    expect(visitor.page.locator("#zones button")).to_have_text(["1 Old Heron"])
    expect(visitor.result("report")).to_contain_text("The commander: Old Heron")


def test_cards_listed_by_id_are_shown_and_asked_about_by_name(visitor):
    visitor.paste_list("#main\n" + "111\n" * 3 + "222\n" * 37)
    expect(visitor.page.locator("#cards .name")).to_have_text(["Pond Sprite 111", "Upstart Goblin 222"])
    expect(visitor.field(CONDITION)).to_have_value('"Pond Sprite"')
    expect(visitor.tab("Ask").headline("chance")).to_have_text(at_least_one(40, 3, 5))


def test_a_game_without_card_data_says_so_and_still_has_a_report(visitor):
    visitor.page.locator("#deck-game").select_option("lorcana")
    visitor.paste_list("4 Crab\n56 Driftwood")
    expect(visitor.page.locator("#report-gaps")).to_contain_text("deckodds cards update lorcana")
    expect(visitor.page.locator("#cards .unknown")).to_have_count(0)
    assert visitor.table("report", "Drawing a card")[3][:2] == ["4", at_least_one(60, 4, 7)]
