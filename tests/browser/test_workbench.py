import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import CONDITION, at_least_one, percent

LIST = "4 Reef Scout\n5 Salt Ward\n???\n20 Island\n31 Mountain\n"
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_pasted_list_becomes_groups_a_curve_and_a_table_of_copies(visitor):
    visitor.paste_list(LIST)
    expect(visitor.page.locator("#import-warnings")).to_contain_text('"???" was not understood')
    expect(visitor.page.locator("#import-warnings")).to_contain_text("taken for Magic")
    expect(visitor.page.locator("#deck-warnings")).to_contain_text('5 of "Salt Ward"')
    visitor.tab("Ask").fill({"New group": "early"})
    visitor.press("Add group")
    visitor.field("Reef Scout in early").check()
    visitor.field("Salt Ward in early").check()
    visitor.choose({"Card or group, part 1": "early", "How many, part 1": 1, "Mulligan policy": "never"})
    visitor.field("Second").check()

    expect(visitor.headline("chance")).to_have_text(at_least_one(60, 9, 10))
    curve = visitor.table("curve")
    assert [row[1] for row in curve] == [at_least_one(60, 9, 7 + turn) for turn in range(11)]
    expect(visitor.result("curve").locator(".legend li")).to_have_text(["No mulligans", "Best mulligans"])
    expect(visitor.result("curve").locator("circle")).to_have_count(22)
    copies = visitor.tab("Improve").table("copies")
    assert [row[0] for row in copies] == ["5", "6", "7", "8", "9 now", "10", "11", "12", "13"]
    assert (copies[0][1], copies[0][3]) == (at_least_one(60, 5, 9), at_least_one(60, 5, 10))

    visitor.tab("Ask").choose({"Mulligan policy": "optimal"})
    expect(visitor.headline("chance")).to_have_text(curve[3][2])


def test_a_dropped_file_is_read_from_its_bytes(visitor):
    data = list("4 Éclaireur\r\n56 Île\r\n".encode("utf-16"))
    drop = visitor.page.evaluate_handle(
        """bytes => {
            const drop = new DataTransfer();
            drop.items.add(new File([new Uint8Array(bytes)], "Marée.txt"));
            return drop;
        }""",
        data,
    )
    visitor.page.dispatch_event("#deck", "drop", {"dataTransfer": drop})
    expect(visitor.field("Deck name")).to_have_value("Marée")
    expect(visitor.field("Copies of Éclaireur")).to_have_value("4")
    expect(visitor.field("Copies of Île")).to_have_value("56")


def test_a_new_list_can_update_the_open_deck_and_keep_its_groups(visitor):
    visitor.press("Import a list")
    visitor.unfold("leave cards out")
    visitor.fill({"Paste a decklist, or drop a file": "1 Old Heron\n4 gull rider\n30 Island\n26 Driftwood"})
    visitor.page.get_by_label("Leave out").fill("Old Heron")
    visitor.page.get_by_label("Update the open deck").check()
    visitor.press("Read list")
    expect(visitor.page.locator("#groups .tally")).to_have_text(["30 cards", "4 cards", "0 cards"])
    expect(visitor.field("Deck name")).to_have_value("Harbour Tempo")
    expect(visitor.field("Size")).to_have_accessible_description("60 cards shuffled. Not shuffled: excluded (1).")


def test_a_sketch_is_offered_only_what_its_game_allows(visitor):
    game, policies = visitor.page.locator("#deck-game"), visitor.field("Mulligan policy").locator("option")
    visitor.press("New sketch")
    game.select_option("bss")
    visitor.press("Remove part 2")
    visitor.fill({"By turn": 1})
    visitor.field("Mulligan policy").select_option("if_needed")
    expect(visitor.headline("chance")).to_have_text("55.6%")
    visitor.field("Mulligan policy").select_option("estimate")
    expect(visitor.result("chance").locator(".headline")).to_have_text("56.0% an estimate, not the exact chance")

    game.select_option("yugioh")
    visitor.fill({"Cards in starters": 12})
    expect(policies).to_have_text(["No mulligans"])
    expect(visitor.headline("chance")).to_have_text(at_least_one(40, 12, 5))
    expect(visitor.tab("Hands").page.locator("#advice-result")).to_contain_text("nothing to decide")

    visitor.tab("Ask")
    game.select_option("")
    visitor.fill({"Size": 30, "Hand going first": 2})
    expect(visitor.headline("chance")).to_have_text(at_least_one(30, 12, 3))

    game.select_option("pokemon")
    expect(visitor.page.locator("#chance-result")).to_contain_text("Fill the deck's group “basic”")
    visitor.press("Add the group “basic”")
    expect(visitor.headline("chance")).to_be_visible()


def test_the_menus_the_offered_names_and_a_rename_all_write_the_condition(visitor):
    condition = visitor.field(CONDITION)
    visitor.field("Joined by").select_option("or")
    visitor.field("Comparison, part 1").select_option("exactly")
    visitor.press("Add a card or group")
    expect(condition).to_have_value("lands = 3 or two-drops or removal")
    visitor.expect_failures(422)
    condition.fill("lands in 2..4 and krak")
    visitor.press("Kraken of the Narrows")
    visitor.press("removal")
    visitor.fill({"Name of group lands": "mana base"})
    visitor.page.keyboard.press("Enter")
    expect(condition).to_have_value('"mana base" in 2..4 and "Kraken of the Narrows" and removal')
    expect(visitor.page.locator("#builder")).to_contain_text("cannot show this condition")
    expect(visitor.headline("chance")).to_be_visible()


def test_an_error_is_shown_at_its_field_and_leaves_no_old_number(visitor):
    visitor.expect_failures(422)
    answers = visitor.page.locator("#bench .result").filter(has_text="%")
    expect(answers).to_have_count(2)
    visitor.fill({CONDITION: "lansd >= 3 and removal"})
    expect(visitor.field(CONDITION)).to_have_accessible_description(re.compile('Did you mean "land'))
    expect(answers).to_have_count(0)
    expect(visitor.page.get_by_role("alert")).to_have_count(1)
    visitor.fill({CONDITION: "lands >= 3"})
    expect(visitor.settle().field(CONDITION)).to_have_attribute("aria-invalid", "false")
    expect(answers).to_have_count(2)
    visitor.fill({"Copies of Island": "many"})
    expect(visitor.page.locator("#cards-message")).to_contain_text("“Island”: Enter a whole number")
    expect(answers).to_have_count(0)


def test_a_name_that_looks_like_markup_is_only_ever_text(visitor, server):
    visitor.use_key(server.sign_up())
    visitor.paste_list(f"5 {MARKUP}\n4 __proto__\n51 Island")
    visitor.fill({"Deck name": MARKUP, "New group": f"{MARKUP}s"})
    visitor.press("Add group")
    visitor.field(f"{MARKUP} in {MARKUP}s").check()
    visitor.save()
    visitor.tab("Ask").choose({"Card or group, part 1": MARKUP, "Mulligan policy": "never"})
    visitor.tab("Hands").press(f"One more of {MARKUP}")
    for tab, places in {
        "Hands": ["hand", "guide-result"],
        "Improve": ["copies-result"],
        "Ask": ["chance-result"],
    }.items():
        visitor.tab(tab)
        for place in [*places, "cards", "builder", "deck-warnings"]:
            expect(visitor.page.locator(f"#{place}")).to_contain_text(MARKUP)
    visitor.fill({CONDITION: "__proto__"})
    expect(visitor.headline("chance")).to_have_text(at_least_one(60, 4, 9))
    visitor.view("Decks").press(f"Delete: {MARKUP}")
    expect(visitor.page.get_by_role("dialog")).to_contain_text(MARKUP)
    expect(visitor.page.locator("img:not(.brand img)")).to_have_count(0)


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl on PATH")
def test_every_curl_command_gives_the_answer_shown_and_none_holds_the_key(visitor, server, tmp_path):
    key, name = server.sign_up(), 'Ol\' "Salt" $(touch a) `touch b` \\n é!'
    visitor.use_key(key)
    visitor.fill({"Copies of Island": 9, "New card": name, "Copies to add": 3})
    visitor.press("Add card")
    visitor.field("Card or group, part 2").select_option(name)
    visitor.save()

    [calculator] = visitor.view("Calculator").run_curl("calculator", tmp_path)
    expect(visitor.headline("calculator")).to_have_text(percent(calculator["at_least"]["probability"]))
    [chance] = visitor.view("Workbench").run_curl("chance", tmp_path)
    expect(visitor.headline("chance")).to_have_text(percent(chance["probability"]))
    assert name.replace('"', '""') in chance["question"]["when"]
    [copies] = visitor.tab("Improve").run_curl("copies", tmp_path)
    assert [row[1:] for row in visitor.table("copies")] == [
        [percent(cell["probability"]) for cell in row["cells"]] for row in copies["rows"]
    ]
    visitor.tab("Hands").press("One more of lands")
    [advice] = visitor.run_curl("advice", tmp_path)
    expect(visitor.result("advice").locator(".choice strong")).to_have_text(
        [percent(advice[option]["probability"]) for option in ("keep", "mulligan")]
    )
    visitor.tab("Ask")
    lines = [[percent(turn["probability"]) for turn in line["turns"]] for line in visitor.run_curl("curve", tmp_path)]
    assert [tuple(row[1:]) for row in visitor.table("curve")] == list(zip(*lines, strict=True))
    assert list(tmp_path.iterdir()) == []
    assert key not in visitor.page.content()

    visitor.result("chance").get_by_text("Get this with curl").click()
    visitor.press("Copy command")
    assert visitor.clipboard("Command") == visitor.curl("chance")
