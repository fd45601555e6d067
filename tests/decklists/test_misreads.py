"""Lists that could give a wrong deck without a word: each is read rightly, or warned about."""

import json

import pytest

from service.decklists import read_decklist


def read(text, game=None):
    return read_decklist(text.encode(), game)


def codes(reading):
    return {warning["code"] for warning in reading.warnings} - {"short_list"}


def size(reading):
    return sum(reading.deck["cards"].values())


@pytest.mark.parametrize(
    "text",
    [
        "Quantity,Name,Category,Type\n4,Puddlet,Pokemon,Basic\n12,Fire Energy,Energy,Basic",
        "Quantity,Name,Supertype,Type\n4,Puddlet,Pokemon,Basic\n12,R,Energy,Basic",
        "Pokémon:\nBasic:\n4 Puddlet\nEnergy:\nBasic:\n8 Fire",
        "Pokémon:\nBasic:\n4 Puddlet\nEnergy:\nSpecial:\n2 Jet\nBasic:\n8 R",
        "Basic:\n4 Puddlet\nTrainers:\nBasic:\n4 Ball",
        "4 Puddlet #basic\n8 Énergie Feu #basic\n2 Water #basic",
    ],
)
def test_only_pokemon_are_basic(text):
    reading = read(text, "pokemon")
    assert [cards for name, cards in reading.deck["groups"].items() if name.lower() == "basic"] == [["Puddlet"]]
    assert "not_basic" in codes(reading)


@pytest.mark.parametrize("energy", ["Basic:\n8 Fire", "8 Basic"])
def test_basic_energy_alone_leaves_the_group_missing(energy):
    assert "must_open_missing" in codes(read(f"Pokémon:\n4 Puddlet\nEnergy:\n{energy}", "pokemon"))


@pytest.mark.parametrize(
    ("header", "main", "side"),
    [
        ("Sideboarded", "No", "Yes"),
        ("In Sideboard", "", "x"),
        ("is_sideboard", "0", "1"),
        ("isSideboard", "false", "true"),
        ("In Main Deck", "yes", "no"),
        ("Main/Side", "Main", "Side"),
        ("Main or Side", "", "Side"),
        ("Location", "Main", "Sideboard"),
        ("Part", "Main Deck", "SB"),
        ("Category", "Main", "Side"),
    ],
)
def test_a_zone_column_is_known_by_its_header_or_its_cells(header, main, side):
    reading = read(f"Quantity,Name,{header}\n4,Scout,{main}\n2,Ward,{side}")
    assert reading.deck == {"cards": {"Scout": 4}, "zones": {"sideboard": {"Ward": 2}}}
    assert not codes(reading)


@pytest.mark.parametrize(
    ("header", "main", "side", "code"),
    [
        ("Notes", "good", "Sideboard", "assumed_zone"),
        ("Where", "", "Extra", "assumed_zone"),
        ("Tags", "early", "side", "assumed_zone"),
        ("Main/Side", "M", "S", "assumed_columns"),
        ("Sideboard", "0", "1", "assumed_columns"),
        ("Extra", "signed", "", "assumed_columns"),
    ],
)
def test_a_column_that_may_give_zones_is_a_warning(header, main, side, code):
    reading = read(f"Quantity,Name,{header}\n4,Scout,{main}\n2,Ward,{side}")
    assert (size(reading), codes(reading)) == (6, {code})


@pytest.mark.parametrize(
    ("rows", "shuffled", "code"),
    [("40,Scout\n20,Cove\n,\n3,Ward", 60, "assumed_sideboard"), ("4,Scout\n3,Cove\n\n2,Ward", 9, "blank_line")],
)
def test_an_empty_row_ends_only_a_complete_deck(rows, shuffled, code):
    reading = read(f"Quantity,Name\n{rows}")
    assert (size(reading), codes(reading)) == (shuffled, {code})


@pytest.mark.parametrize("header", ["Version", "Subtitle"])
def test_a_subtitle_is_part_of_the_name(header):
    deck = read(f"Count,Name,{header}\n4,Mira,Brave Sailor\n3,Mira,Lost\n2,Owl,Old\n1,Song,\n1,Song,Foil").deck
    assert deck["cards"] == {"Mira - Brave Sailor": 4, "Mira - Lost": 3, "Owl - Old": 2, "Song": 2}
    assert deck["groups"] == {"Mira": ["Mira - Brave Sailor", "Mira - Lost"]}
    assert deck["aliases"] == {"Owl": "Owl - Old"}


@pytest.mark.parametrize(("header", "expected"), [("Pitch", {"merged_cards"}), ("Edition", set())])
def test_rows_that_add_up_though_they_differ_are_a_warning(header, expected):
    assert codes(read(f"Count,Name,{header}\n3,Strike,Red\n2,Strike,Blue")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Name,Count\nCreatures,7\nElf,4\nBird,3\nLands,20\nForest,20",
        "Name,Count\nElf,4\nBird,3\nTotal creatures,7\nForest,20\nLands total,20",
        "Elf,4\nBird,3\nSubtotal,7\nForest,20\nTotal mana,20",
        "1 drops:\n4 Elf\n2 drops:\n3 Bird\n20 Forest",
        "**1 cheap ones:**\n4 Elf\n3 Bird\n20 Forest",
        "1 Drop Creatures\n4 Elf\n2 Drop Creatures\n3 Bird\n20 Forest",
        "1 Cost\n4 Elf\n2 Cost\n3 Bird\n\n3 Cost (20)\n20 Forest",
    ],
)
def test_subtotals_and_numbered_headings_are_not_cards(text):
    reading = read(text)
    assert (reading.deck["cards"], codes(reading)) == ({"Elf": 4, "Bird": 3, "Forest": 20}, {"assumed_heading"})


@pytest.mark.parametrize(
    "text",
    [
        "Name,Count\nRamp,7\nElf,4\nBird,3\nBasics,21\nForest,21",
        "Name,Count\nElf,4\nBird,3\nCreatures,7\nForest,21",
        "1 Stufe\n4 Elf\n2 Stufe\n4 Bird\n3 Stufe\n4 Owl",
        "4 X Shock\n2 Ward",
    ],
)
def test_a_card_that_may_be_something_else_is_a_warning(text):
    assert codes(read(text)) == {"doubtful_name"}


def test_headings_that_differ_only_in_a_number_stay_apart():
    assert read("Stage 1:\n4 Elf\nStage 2:\n3 Bird").deck["groups"] == {"Stage 1": ["Elf"], "Stage 2": ["Bird"]}


def test_a_json_deck_may_be_wrapped():
    deck = read('{"deck": {"name": "Tides", "cards": {"Scout": 4}, "sideboard": {"Ward": 2}}}').deck
    assert deck == {"name": "Tides", "cards": {"Scout": 4}, "zones": {"sideboard": {"Ward": 2}}}


def test_a_card_may_start_with_total():
    assert not codes(read("4 Scout\n1 Total Eclipse\n2 Ward"))


@pytest.mark.parametrize("title", ["5 Color Zoo", "8 Tides\n"])
def test_a_title_above_a_complete_deck_is_no_card(title):
    reading = read(f"{title}\n36 Scout\n24 Cove\n\n15 Ward")
    assert (size(reading), reading.deck["name"]) == (60, title.strip())
    assert codes(reading) == {"assumed_heading", "assumed_sideboard"}


@pytest.mark.parametrize("heading", ["SIDE DECK x15", "15 Extra Deck", "Side x15"])
def test_a_zone_with_a_count_is_a_heading(heading):
    assert read(f"40 Scout\n{heading}\n15 Ward").deck["cards"] == {"Scout": 40}


@pytest.mark.parametrize("game", [None, "yugioh"])
@pytest.mark.parametrize("heading", ["Rune Pool:", "Evolved:", "ED:", "Wishboard:", "Outside the game:"])
def test_an_unknown_heading_below_a_complete_deck_is_a_warning(heading, game):
    assert "assumed_zone" in codes(read(f"Monsters:\n40 Scout\n{heading}\n10 Ward", game))


def test_a_list_in_groups_may_pass_a_usual_size():
    assert not codes(read("Threats:\n40 Scout\nMana base:\n20 Cove"))


@pytest.mark.parametrize(
    ("count", "game", "is_long"),
    [(63, None, True), (75, "mtg", True), (80, "mtg", False), (90, "gundam", True), (60, "bss", False)],
)
def test_a_size_above_the_limit_or_just_above_the_usual_is_a_warning(count, game, is_long):
    assert codes(read(f"{count} Scout", game)) == ({"long_list"} if is_long else set())


@pytest.mark.parametrize(
    "leader",
    [
        {"id": "AAA_005", "count": 1},
        {"name": "AAA_005"},
        {"count": 1, "cards": [{"id": "AAA_005", "count": 1}]},
        {"AAA_005": {"quantity": 1}},
    ],
)
def test_a_json_zone_may_be_one_card_or_a_wrapper(leader):
    reading = read(json.dumps({"leader": leader, "deck": [{"id": "AAA_010", "count": 3}]}))
    assert (reading.deck["zones"], reading.warnings) == ({"leader": {"AAA_005": 1}}, [])


@pytest.mark.parametrize("mark", [{"is_sideboard": 1}, {"location": "Sideboard"}])
def test_a_json_card_may_give_its_own_zone(mark):
    reading = read(json.dumps([{"name": "Scout", "count": 4}, {"name": "Ward", "count": 2, **mark}]))
    assert reading.deck["cards"] == {"Scout": 4}


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Unit\n44 Scout\nBase\n2 Dock\n2 Fort\n2 Ship", "gundam"),
        ("Unit\n44 GD01-001 Scout\nBase\n6 GD01-120 Dock", None),
        ("Count,Name,Section\n44,Scout,Unit\n6,Dock,Base", "gundam"),
    ],
)
def test_another_games_zone_is_a_type_of_card(text, game):
    reading = read(text, game)
    assert (size(reading), list(reading.deck["groups"]), codes(reading)) == (50, ["Unit", "Base"], set())


def test_a_deck_may_run_on_below_its_commander():
    reading = read("Commander\n1 Heron\n1 Scout\n98 Cove")
    assert (size(reading), reading.deck["zones"]) == (99, {"commander": {"Heron": 1}})
    assert codes(reading) == {"assumed_zone"}
