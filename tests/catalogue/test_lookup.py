import json

import pytest
from sqlalchemy import event

from service.catalogue.lookup import Cards
from service.decks.building import build_deck
from service.decks.faces import Face, split_faces
from service.messages import Refusal
from tests.catalogue.made_up import faces, found, lines, load, magic, pokemon


def one(engine, game, name, **deck):
    return found(engine, game, name, **deck).get(name)


def test_a_magic_card_has_its_type_line_colours_and_cost_in_every_format(stocked):
    facts = {"tags": ["creature", "merfolk", "scout", "blue"], "mana_cost": "{1}{U}"}
    for game in ("mtg", "MTG-Commander", "mtg-limited", "mtg-vancouver"):
        assert one(stocked, game, "Reef Scout").facts == facts


@pytest.mark.parametrize(
    ("listed", "printed"),
    [
        ("reef scout", "Reef Scout"),
        ("AB-01", "Reef Scout"),
        ("Lim-Dul's Aether Net", "Lim-Dûl’s Æther Net"),
        ("Ebb", "Ebb // Flow"),
        ("Ebb/Flow", "Ebb // Flow"),
        ("Ebb /// Flow", "Ebb // Flow"),
        ("Flow", "Ebb // Flow"),
        ("Salt Ward", "Salt Ward"),  # also another card's second face, and a third card but for a comma
        ("salt, ward", "Salt, Ward"),
    ],
)
def test_a_card_is_found_however_a_list_spells_it(stocked, listed, printed):
    assert one(stocked, "mtg", listed).name == printed


@pytest.mark.parametrize("name", ["Squid", "Reef Scou", "%", "_", "#", "Sand Owl"])
def test_a_token_a_slip_and_another_games_card_are_unknown(stocked, name):
    assert one(stocked, "mtg", name) is None


def test_a_card_is_its_front_face_unless_its_land_can_be_played(stocked):
    cards = found(stocked, "mtg", "Tide Call", "Old Map", "Ebb")
    modal = {"tags": ["sorcery", "land", "blue", "utility"], "mana_cost": "{2}{U}", "produces": "U", "tapped": True}
    assert cards["Tide Call"].facts == modal
    assert cards["Old Map"].facts == {"tags": ["artifact", "colorless"], "mana_cost": "{2}"}
    assert cards["Ebb"].facts == {"tags": ["instant", "blue", "red", "multicolored"], "mana_cost": "{U}"}


@pytest.mark.parametrize(
    ("land", "others", "produces"),
    [
        ("Delta", ["Island", "Plains"], "U"),
        ("Delta", ["Island", "Slow Fen"], "UB"),
        ("Delta", ["Dim Bog"], "B"),
        ("Delta", ["Plains", "Tide Call"], ""),
        ("Wilds", ["Plains", "Island", "Slow Fen"], "WU"),
        ("Tower", ["Salt Ward", "Dim Bog"], "WU"),
        ("Mirror Pool", ["Salt Ward", "Dim Bog"], "B"),
    ],
)
def test_some_lands_take_their_colours_from_the_deck(stocked, land, others, produces):
    assert found(stocked, "mtg", land, *others)[land].facts["produces"] == produces


def test_a_fetch_land_finds_the_decks_own_lands_but_none_that_is_not_shuffled(stocked):
    deck = {
        "game": "mtg",
        "cards": {"Delta": 4, "Island": 0, "Homebrew": 1},
        "zones": {"sideboard": {"Slow Fen": 1}},
        "facts": {"homebrew": {"tags": ["Land", "Swamp"], "produces": "bg"}},
    }
    cards = Cards(stocked)
    assert cards.find(deck).cards["Delta"].facts["produces"] == "BG"
    deck["cards"]["Island"] = 1
    assert cards.find(deck).cards["Delta"].facts["produces"] == "UBG"


@pytest.mark.parametrize("listed", ["1234567", "01234567", "Sand Owl", "Sandeule", "砂フクロウ"])
def test_a_yugioh_card_goes_by_its_password_and_its_names(stocked, listed):
    card = one(stocked, "yugioh", listed)
    assert (card.name, card.simplified) == ("Sand Owl", "")
    tags = ["monster", "winged beast", "tuner", "effect", "wind", "dune", "warrior series"]
    assert card.facts == {"tags": tags, "numbers": {"level": 3, "def": 800}}


def test_an_id_next_to_a_password_is_an_alternate_art_and_says_so(stocked):
    cards = found(stocked, "yugioh", "7654322", "7654332", "100200300", "100200301")
    assert {name: card.name for name, card in cards.items()} == {"7654322": "Dune Sea", "100200300": "Prize Pit"}
    assert "alternate art" in cards["7654322"].simplified


@pytest.mark.parametrize(
    ("name", "stage"),
    [
        ("Cindrake ex", "stage1"),
        ("Cindrake-EX", "basic"),
        ("Cindrake EX", "basic"),
        ("M Cindrake-EX", "evolution"),
        ("Cindrake-GX", "stage1"),
        ("Cindrake & Emberling-GX", "basic"),
        ("Loner-GX", "basic"),
        ("Ashking-GX", "stage2"),
    ],
)
def test_a_pokemon_with_no_stage_or_a_wrong_one_gets_the_right_one(stocked, name, stage):
    tags = one(stocked, "pokemon", name).facts["tags"]
    assert tags[:2] == ["pokemon", stage]
    assert "rule box" in tags


@pytest.mark.parametrize(
    ("listed", "tags"),
    [
        ("Chief's Call", ["trainer", "supporter"]),
        ("Chief's Call (Wren) ZZZ 9", ["trainer", "supporter"]),
        ("Old Bone", ["trainer", "item"]),
        ("Basic {D} Energy", ["energy", "basic energy"]),
        ("Basic {D} Energy Energy 15", ["energy", "basic energy"]),
        ("Darkness Energy", ["energy", "basic energy"]),
        ("Darkness Energy BBB 90", ["energy", "special energy"]),
        ("Bubbly Water Energy", ["energy", "special energy"]),
    ],
)
def test_trainers_and_energy_go_by_the_names_in_lists_and_are_never_basic(stocked, listed, tags):
    assert one(stocked, "pokemon", listed).facts == {"tags": tags, "numbers": {}}


@pytest.mark.parametrize(
    ("listed", "hp"),
    [
        ("Emberling AAA 1", 60),
        ("Emberling (BBB 7)", 80),
        ("Emberling PR-SW 188 PH", 90),
        ("Flammeling AAA 1", 60),  # a translation
        ("aa1-001", 60),
    ],
)
def test_a_printing_decides_what_printings_differ_in(stocked, listed, hp):
    card = one(stocked, "pokemon", listed)
    assert (card.name, card.facts["tags"]) == ("Emberling", ["pokemon", "basic", "fire"])
    assert (card.facts["numbers"], card.simplified) == ({"hp": hp}, "")


@pytest.mark.parametrize("listed", ["Emberling", "Emberling SVALT 3", "Emberling AAA 2"])  # another Pokémon's number
def test_a_name_without_a_known_printing_has_the_newest_numbers_and_says_so(stocked, listed):
    card = one(stocked, "pokemon", listed)
    assert card.facts == {"tags": ["pokemon", "basic", "fire"], "numbers": {"hp": 90}}
    assert "the newest" in card.simplified


@pytest.mark.parametrize(
    ("dates", "hp"),
    [({}, 70), ({"sv10": "2025-05-30", "sv09": "2025-03-28", "2026sv": "2026-01-01"}, 40)],
)
def test_the_newest_printing_goes_by_release_dates_or_else_by_series_and_number(engine, dates, hp):
    hps = {"xy12": 30, "sv10": 70, "sv09": 60, "svp": 50, "2026sv": 40, "swsh12": 20}
    cards = [pokemon(f"{set_id}-1", "Puddlet", stage="Basic", hp=hp) for set_id, hp in hps.items()]
    sets = [{"id": set_id, "releaseDate": date} for set_id, date in dates.items()]
    load(engine, "pokemon", json.dumps({"cards": cards, "sets": sets}).encode())
    assert one(engine, "pokemon", "Puddlet").facts["numbers"] == {"hp": hp}


def test_an_alias_may_give_the_printing_but_not_the_name(stocked):
    assert one(stocked, "pokemon", "Emberling", aliases={"BBB 7": "Emberling"}).facts["numbers"] == {"hp": 80}
    assert one(stocked, "pokemon", "Mine", aliases={"Emberling": "Mine"}) is None


def test_pocket_and_the_paper_game_share_a_file_and_no_cards(stocked):
    names = ("Puddlet A1 1", "Net Ball P-A 5", "Emberling")
    assert list(found(stocked, "pokemon-pocket", *names)) == list(names[:2])
    assert list(found(stocked, "pokemon", *names)) == list(names[2:])


def test_hearthstone_ids_that_share_a_name_are_a_group(stocked):
    deck = build_deck({"game": "hearthstone", "cards": {"501": 2, "502": 1, "504": 2}}, Cards(stocked).find)
    assert [deck.copies(deck.find(name, "").piles) for name in ("Cog", "mechs", "demon hunter")] == [3, 3, 2]
    assert one(stocked, "hearthstone", "Cog").facts["numbers"] == {"cost": 2}  # not the hero skin's


def test_lorcana_cards_have_their_inks(stocked):
    cards = found(stocked, "lorcana", "Felix – Host", "Lullaby")
    assert [card.facts for card in cards.values()] == [
        {"tags": ["character", "amber", "steel", "inkable"], "numbers": {"cost": 3}},
        {"tags": ["action", "song", "ruby", "uninkable"], "numbers": {"cost": 1}},
    ]


def test_the_games_tags_come_with_any_deck_and_a_game_without_cards_gives_nothing(stocked):
    cards = Cards(stocked)
    assert {"merfolk", "land"} <= cards.find({"game": "mtg"}).tags
    assert (cards.find({"game": "bss"}), cards.find({"size": 9}), cards.complete("bss", "a")) == (None, None, None)
    assert (cards.similar("bss", "a"), cards.version("bss"), cards.version(None)) == ([], "", "")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("p", ["Plains", "Pupil // Salt Ward", "Mirror Pool", "Old Map // Lost Bay"]),
        ("LIM DUL", ["Lim-Dûl’s Æther Net"]),
        ("scout", ["Reef Scout"]),
        ("Reef Scuot", ["Reef Scout"]),
        ("Beef Scout", ["Reef Scout"]),
        ("Mriror Polo", ["Mirror Pool"]),
        ("Beb", ["Ebb // Flow"]),
        ("%", []),
        ("ab01", []),
    ],
)
def test_a_name_is_completed_from_its_start_its_middle_or_a_slip(stocked, typed, names):
    assert Cards(stocked).complete("mtg", typed) == names


def test_a_slip_is_forgiven_beside_a_printing(stocked):
    assert Cards(stocked).similar("pokemon", "Emberlng AAA 1") == ["Emberling"]


def test_more_names_than_one_query_takes_are_all_found_and_few_are_ever_listed(engine):
    names = [f"Card {number}" for number in range(2_500)]
    load(engine, "bss", lines({"name": name} for name in names))
    assert [card.name for card in found(engine, "bss", *names).values()] == names
    assert len(Cards(engine).complete("bss", "card")) == 20


def test_the_text_has_each_face_that_can_be_played_from_the_hand(stocked):
    cards = found(stocked, "mtg", "Tide Call", "Old Map", "Island", "Ebb")
    sides = {name: split_faces(card.text) for name, card in cards.items()}
    assert sides["Tide Call"] == [
        Face("Tide Call", "{2}{U}", "Sorcery", ""),
        Face("Tide Cove", "", "Land", "This land enters tapped.\n{T}: Add {U}."),
    ]
    assert sides["Island"] == [Face("Island", "", "Basic Land — Island", "({T}: Add {U}.)")]
    assert [face.name for face in sides["Old Map"] + sides["Ebb"]] == ["Old Map", "Ebb", "Flow"]
    assert split_faces("{T}: Add {G}.") == [Face("", "", "", "{T}: Add {G}.")]


def test_a_format_has_the_lands_that_are_legal_or_restricted_in_it(engine):
    cards = [
        magic("Quay", "Land", legalities={"modern": "legal", "vintage": "legal", "pauper": "not_legal"}),
        magic("Mine", "Land", legalities={"modern": "banned", "vintage": "restricted"}),
        magic("Spark", "Instant", legalities={"modern": "legal"}),
    ]
    load(engine, "mtg", lines(cards))
    assert [land.name for land in Cards(engine).legal_lands("Modern")] == ["Quay"]
    assert [land.name for land in Cards(engine).legal_lands("vintage")] == ["Mine", "Quay"]
    assert Cards(engine).complete("mtg", "legal") == []
    with pytest.raises(Refusal, match=r'no format "pauper"\. Choose modern or vintage'):
        Cards(engine).legal_lands("pauper")


def test_a_format_needs_a_catalogue_with_legalities(engine):
    for _ in ("none", "one without them"):
        with pytest.raises(Refusal, match="cards update mtg"):
            Cards(engine).legal_lands("modern")
        load(engine, "mtg", lines([magic("Quay", "Land")]))


def test_a_reskinned_or_translated_name_is_the_card_itself(engine):
    front, back = magic("Pupil", "Creature", cost="{G}"), magic("Master", "Creature")
    cards = [
        magic("Spark", "Instant", printed_name="Net"),
        magic("Spark", "Instant", flavor_name="Thunderclap"),
        magic("Net", "Artifact"),
        faces("reversible_card", front, front),
        faces("transform", front, back),
        faces("transform", front | {"printed_name": "Cub"}, back | {"printed_name": "Bear"}),
        magic("Mountain", "Basic Land — Mountain"),
        magic("Snow-Covered Island", "Basic Snow Land — Island"),
    ]
    load(engine, "mtg", lines(cards))
    names = {"Thunderclap": "Spark", "Net": "Net", "Montaña": "Mountain", "山": "Mountain"}
    names |= {"Île enneigée": "Snow-Covered Island"} | dict.fromkeys(("Pupil", "Cub", "Cub // Bear"), "Pupil // Master")
    assert {name: card.name for name, card in found(engine, "mtg", *names).items()} == names


def test_hearthstones_text_has_no_markup_or_line_breaks(engine):
    text = "[x]<b>Battlecry:</b> Deal $2 damage and look\nat the\u00a0top_card. <i>(Restore #3.)</i>"
    load(engine, "hearthstone", lines([{"dbfId": 1, "name": "Cog", "type": "MINION", "text": text}]))
    assert one(engine, "hearthstone", "Cog").text == "Battlecry: Deal 2 damage and look at the top card. (Restore 3.)"


def test_a_series_that_is_named_like_a_type_has_a_tag_of_its_own(engine):
    spell = {"name": {"en": "Hoard"}, "card_type": "Spell", "series": ["Toon", "Dragon", "Dune"]}
    load(engine, "yugioh", lines([spell]))
    assert one(engine, "yugioh", "Hoard").facts["tags"] == ["spell", "toon series", "dragon series", "dune"]


def test_a_request_looks_each_card_up_once_however_its_decks_vary(engine):
    load(engine, "bss", lines({"name": name} for name in "ABC"))
    cards, queries = Cards(engine), []
    cards.find({"game": "bss", "cards": {"A": 1, "B": 1, "Unknown": 1}})
    event.listen(engine, "before_cursor_execute", lambda *arguments: queries.append(arguments))
    assert list(cards.find({"game": "bss", "cards": {"Unknown": 2, "B": 3}}).cards) == ["B"]
    assert queries == []
    assert list(cards.find({"game": "bss", "cards": {"A": 1, "C": 1}}).cards) == ["A", "C"]
