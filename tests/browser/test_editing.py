"""House rules, updating a deck from a list, the order of names, and undo."""

from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, IN_BOTH_BROWSERS, at_least_one


def test_house_rules_show_and_set_every_draw(visitor):
    game = visitor.page.locator("#deck-game")
    visitor.press("New sketch")
    game.select_option("")
    visitor.fill({CONDITION: "starters", "Cards in starters": 3, "Size": 40})
    visitor.fill({"Hand going first": 5, "Draws from turn 2 on": 2})
    expect(visitor.field("Turn 1 draws going first")).to_have_attribute("placeholder", "1")
    expect(visitor.page.locator("#house-summary")).to_contain_text("keep 5 cards, and have 6 on turn 1 and 8 on turn 2")
    visitor.fill({"Turn 1 draws going first": 2})
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 3, 11))

    game.select_option("bss")
    visitor.field("Mulligan rule").select_option("redraw")
    expect(visitor.field("Extra cards for keeping")).to_have_attribute("placeholder", "1")
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 3, 4 + 1 + 3))
    visitor.press("Undo")
    visitor.page.locator("#undo").click()
    expect(visitor.field("Turn 1 draws going first")).to_have_value("2")
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 3, 11))


def test_updating_from_a_list_keeps_all_that_was_set_and_says_what_changed(visitor):
    on_server = visitor.open_saved(
        {
            "name": "Puddles",
            "game": "pokemon",
            "size": 40,
            "cards": {"Puddlet": 4, "Net": 4, "Old Rod": 2},
            "groups": {"basic": ["Puddlet"], "Trainer": ["Net", "Puddlet"]},
            "rules": {"draws_per_turn": 2},
        }
    )
    visitor.paste_list("Pokémon: 5\n2 Puddlet AAA 12\n2 Puddlet BBB 7\n\nTrainer: 7\n4 Net\n3 Buoy", update=True)
    expect(visitor.page.locator("#import-warnings")).to_contain_text("3 × Buoy")
    expect(visitor.page.locator("#import-warnings")).to_contain_text("2 × Old Rod")
    expect(visitor.page.locator("#import-warnings")).to_contain_text("Trainer 8 → 11")
    visitor.save()
    deck = on_server("GET").body
    printings = ["Puddlet AAA 12", "Puddlet BBB 7"]
    assert (deck["name"], deck["game"], deck["size"]) == ("Puddles", "pokemon", 40)
    assert deck["rules"] == {"draws_per_turn": 2}
    assert deck["groups"]["basic"] == printings
    assert deck["groups"]["Trainer"] == ["Net", *printings, "Buoy"]


@IN_BOTH_BROWSERS
def test_names_of_digits_keep_their_order(visitor):
    deck = {
        "name": "Ids",
        "game": "yugioh",
        "cards": {"900": 3, "Zed": 1, "20": 2, "3": 1},
        "groups": {"7": ["900"], "late": ["Zed"], "1": 4},
        "aliases": {"55": "Zed", "44": "20"},
        "zones": {"side": {"8": 1, "6": 1}, "2": {"Crab": 1}},
        "facts": {"900": {"tags": ["spell"]}, "20": {"tags": ["trap"]}},
    }
    on_server = visitor.open_saved(deck)
    expect(visitor.reload().page.locator("#cards .name")).to_have_text(list(deck["cards"]))
    visitor.fill({"Copies of 3": 2})
    visitor.save()
    saved = on_server("GET").body
    for field in ("cards", "groups", "aliases", "zones", "facts"):
        assert list(saved[field]) == list(deck[field])
    assert list(saved["zones"]["side"]) == ["8", "6"]
    visitor.paste_list("#main\n900\n" + "20\n" * 38 + "3\n")
    expect(visitor.page.locator("#cards .name")).to_have_text(["900", "20", "3"])


def test_one_undo_takes_back_removals_typing_and_another_deck(visitor):
    groups, chance = visitor.page.locator("#groups .tally"), visitor.headline("chance").text_content()
    undo = visitor.page.locator("#undo")
    visitor.press("Remove group removal")
    expect(visitor.page.locator("#toast")).to_contain_text("Removed the group “removal”.")
    visitor.press("Remove Island")
    visitor.field("Deck name").press_sequentially("abc")
    visitor.press("New sketch")
    visitor.view("Decks").press("Discard “abcHarbour Tempo”")
    visitor.view("Workbench")
    for _ in range(4):
        undo.click()
    expect(visitor.field("Deck name")).to_have_value("Harbour Tempo")
    expect(groups).to_have_text(["24 cards", "8 cards"])
    visitor.page.keyboard.press("Control+z")
    expect(groups).to_have_count(3)
    expect(visitor.headline("chance")).to_have_text(chance)
    visitor.press("Redo")
    expect(groups).to_have_count(2)


def test_options_do_not_stick_to_the_next_list_or_condition(visitor):
    visitor.press("Import a list")
    visitor.unfold("leave cards out")
    visitor.field("Read it as").select_option("lorcana")
    visitor.page.get_by_label("Leave out").fill("Crab")
    visitor.fill({"Paste a decklist, or drop a file": "4 Crab (AAA) 1\n60 Driftwood (AAA) 2"})
    visitor.press("Read list")
    expect(visitor.page.locator("#import-warnings")).to_contain_text("To follow the list, read it another way")
    visitor.press("Read it another way")
    expect(visitor.page.get_by_label("Leave out")).to_have_value("Crab")
    visitor.press("Import a list")
    visitor.paste_list("4 Crab (AAA) 1\n56 Island (AAA) 2")
    expect(visitor.page.locator("#deck-game")).to_have_value("mtg")
    expect(visitor.field("Copies of Crab")).to_have_value("4")
    visitor.tab("Improve").fill({"From": 2, "To": 3})
    visitor.tab("Ask").fill({CONDITION: "Island >= 7"})
    expect(visitor.field("From")).to_have_value("")


def test_offered_names_are_joined_as_their_brackets_want(visitor):
    visitor.expect_failures(422)
    condition = visitor.field(CONDITION)
    for typed, written in [
        ("distinct(lands", "distinct(lands, removal"),
        ("distinct(lands, 2", "distinct(lands, 2 removal"),
        ("different(lands", "different(lands + removal"),
        ("distinct(lands)", "distinct(lands) and removal"),
    ]:
        condition.fill(typed)
        visitor.page.locator("#name-offers").get_by_role("button", name="removal").click()
        expect(condition).to_have_value(written)


def test_undo_leaves_a_deck_that_is_out_of_sight_alone(visitor):
    visitor.press("Remove Island")
    visitor.view("Calculator").page.keyboard.press("Control+z")
    expect(visitor.view("Workbench").field("Copies of Island")).to_have_count(0)
    visitor.page.keyboard.press("Control+z")
    expect(visitor.field("Copies of Island")).to_have_value("12")


def test_a_pasted_list_becomes_an_update_afterwards_but_never_of_another_game(visitor):
    visitor.fill({"Deck name": "Mine"})
    visitor.paste_list("4 Gull Rider\n56 Island").press("Update “Mine” with it instead")
    expect(visitor.page.locator("#groups .tally")).to_have_text(["56 cards", "4 cards", "0 cards"])
    expect(visitor.page.locator("#set-aside li")).to_have_count(0)

    visitor.press("Import a list")
    visitor.page.get_by_label("Update the open deck").check()
    visitor.fill({"Paste a decklist, or drop a file": "#main\n" + "111\n" * 40})
    visitor.press("Read list")
    expect(visitor.page.locator("#import-status")).to_contain_text(
        "This list is for Yu-Gi-Oh!, and the open deck for M"
    )
    expect(visitor.field("Copies of Island")).to_have_value("56")


def test_neither_the_filter_nor_the_question_follows_into_another_deck(visitor):
    cards = "".join(f"1 Card {letter}\n" for letter in "ABCDEFGHIJKLMNOP")
    visitor.paste_list(cards + "44 Island").tab("Ask").fill({"Find a card": "Card A", CONDITION: "Island"})
    visitor.paste_list(cards + "44 Mountain", update=True)
    expect(visitor.field(CONDITION)).to_have_value("lands >= 3")
    visitor.paste_list("#main\n" + "".join(f"{number}\n" * 2 for number in range(111, 131)))
    expect(visitor.page.locator("#cards li:visible")).to_have_count(20)
    expect(visitor.field(CONDITION)).to_have_value('"Pond Sprite"')
