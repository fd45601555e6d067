"""One card is one card, by whatever name, id or printing the catalogue knows it."""

import pytest
from sqlalchemy import delete

from service.catalogue.lookup import Cards
from service.decks.building import build_deck
from service.decks.identity import shown_condition, with_cards_joined
from service.store.cards import catalogues
from tests.api.client import refused, start
from tests.api.test_merging import codes, merge
from tests.catalogue.made_up import FILES, load

OWL, OTHER_ART, SEA = "1234567", "1234568", "7654321"
DUNES = {
    "game": "yugioh",
    "cards": {OWL: 3, SEA: 2},
    "groups": {"birds": [OWL]},
    "goals": {"fly": OWL},
    "facts": {OWL: {"numbers": {"wings": 2}}},
    "effects": {SEA: {"steps": [{"search": 1, "only": [OWL]}]}},
}


@pytest.fixture
def me(engine, database_url):
    for game in ("mtg", "yugioh", "pokemon"):
        load(engine, game, FILES[game])
    with start(database_url) as client:
        yield client.signed_up()


def joined(engine, deck):
    return with_cards_joined(build_deck(deck, Cards(engine).find))


@pytest.mark.parametrize(
    ("game", "cards", "counts"),
    [
        ("yugioh", {OWL: 1, OTHER_ART: 1, "Sand Owl": 1, SEA: 2}, {OWL: 3, OTHER_ART: 3, "Sand Owl": 3, SEA: 2}),
        ("mtg", {"Isla": 5, "Island": 3, "Ebb": 1, "Ebb // Flow": 2}, {"Island": 8, "Ebb": 3}),
        ("pokemon", {"Basic {D} Energy": 44, "Darkness Energy": 8}, {"Darkness Energy": 52, "Basic {D} Energy": 52}),
        ("pokemon", {"Emberling": 1, "Emberling BBB 7": 2}, {"Emberling": 3, "Emberling BBB 7": 2}),
    ],
)
def test_a_name_counts_every_spelling_of_its_card(stocked, game, cards, counts):
    deck = joined(stocked, {"game": game, "cards": cards, "groups": {"mine": [next(iter(counts))]}})
    assert {name: deck.copies_of(name) for name in counts} == counts
    assert deck.copies_of("mine") == next(iter(counts.values()))
    assert with_cards_joined(deck) is deck


def test_a_joined_card_has_what_either_spelling_was_given_unless_they_disagree(stocked):
    deck = DUNES | {"cards": {OTHER_ART: 1, OWL: 2, SEA: 2}}
    assert joined(stocked, deck).facts.cards[OTHER_ART].numbers == {"wings": 2}
    apart = deck | {"facts": DUNES["facts"] | {OTHER_ART: {"numbers": {"wings": 4}}}}
    assert joined(stocked, apart).spec["cards"] == deck["cards"]


def test_an_id_is_shown_as_its_name(stocked):
    assert shown_condition(joined(stocked, DUNES), f"{OWL} >= 2 and birds") == '"Sand Owl" >= 2 and birds'


def test_copies_add_up_across_arts_and_names(me):
    warnings = me.post("/v1/decks/check", {"game": "yugioh", "cards": {OWL: 2, OTHER_ART: 1, "Sandeule": 1}}).json
    assert '4 of "Sand Owl"' in warnings["warnings"][0]["message"]


@pytest.mark.parametrize(
    ("text", "owls", "sea"),
    [
        (f"3 {OTHER_ART}\n2 {SEA}", [OTHER_ART], SEA),
        (f"2 {OWL}\n1 {OTHER_ART}\n2 {SEA}", [OWL, OTHER_ART], SEA),
        ("3 Sandeule\n2 Dune Sea", ["Sandeule"], "Dune Sea"),
    ],
)
def test_a_merge_follows_a_card_to_another_art_or_name(me, text, owls, sea):
    ids = [name for count, name, *_ in map(str.split, text.splitlines()) for _ in range(int(count))]
    merged = merge(me, DUNES, text if "Dune" in text else "\n".join(["#main", *ids]))
    deck = merged["deck"]
    assert deck["groups"]["birds"] == list(deck["facts"]) == owls
    assert (deck["goals"], deck["effects"]) == ({"fly": owls[0]}, {sea: {"steps": [{"search": 1, "only": owls}]}})
    assert not any(merged["changes"].values())


def test_changes_name_what_went(me):
    changes = merge(me, DUNES, f"#main\n{OWL}\n")["changes"]
    assert (changes["removed"], changes["dropped"]) == ({OWL: 2, SEA: 2}, {"effects": [SEA]})
    assert changes["names"] == {OWL: "Sand Owl", SEA: "Dune Sea"}


def test_a_merge_takes_the_lists_printing(me):
    deck = merge(me, {}, "Pokémon\n4 Emberling AAA 1")["deck"]
    deck["groups"]["mine"] = ["AAA 1"]
    deck = merge(me, deck, "Pokémon\n4 Emberling BBB 7")["deck"]
    assert (deck["aliases"], deck["groups"]["mine"]) == ({"BBB 7": "Emberling"}, ["Emberling"])
    assert me.post("/v1/facts", {"deck": deck}).json["facts"]["Emberling"]["numbers"] == {"hp": 80}


def test_a_patch_by_name_changes_the_card_that_is_listed_by_id(me):
    path = me.save(**DUNES)
    assert me.patch(path, {"cards": {"Sand Owl": 2}}).json["cards"] == {OWL: 2, SEA: 2}
    deck = me.patch(path, {"cards": {OWL: None, "Sand Owl": 3}}).json
    assert (deck["cards"], deck["groups"]) == ({SEA: 2, "Sand Owl": 3}, {"birds": ["Sand Owl"]})
    assert me.patch(path, {"cards": {"Dune Sea": None}}).json["cards"] == {"Sand Owl": 3}
    refused(
        me.patch(me.save(**DUNES | {"cards": {OWL: 1, OTHER_ART: 1, SEA: 1}}), {"cards": {"Sand Owl": 2}}), 422, OWL
    )


def test_a_goal_about_a_card_does_not_come_to_count_the_tag(me):
    deck = {"game": "mtg", "cards": {"Island": 9, "Slow Fen": 4}, "groups": {}, "goals": {"plain": "Island"}}
    assert me.patch(me.save(**deck), {"cards": {"Island": None}}).json["cards"] == {"Slow Fen": 4, "Island": 0}


def test_a_deck_that_uses_tags_can_be_edited_when_the_catalogue_is_gone(me, engine):
    uses = {"groups": {"mana": ["lands"]}, "effects": {"Ebb": {"steps": [{"search": 1, "only": ["creatures"]}]}}}
    path = me.save(game="mtg", cards={"Island": 9, "Ebb": 4}, **uses)
    with engine.begin() as connection:
        connection.execute(delete(catalogues))
    assert me.patch(path, {"name": "Renamed"}).json["name"] == "Renamed"
    merged = me.put(f"{path}/decklist", "50 Island\n4 Ebb\n6 Plains #mana").json
    assert (merged["deck"]["groups"], merged["deck"]["effects"]) == ({"mana": ["lands", "Plains"]}, uses["effects"])
    assert codes(merged["warnings"]) == []
    refused(me.patch(path, {"groups": {"more": ["creatures"]}}), 422, "catalogue")


@pytest.mark.parametrize("text", ["1 • Island\n1 Reef Scout.\n1 Ebb", "Deck\n- Island\n•Reef Scout\n– Ebb"])
def test_a_stray_mark_is_no_part_of_a_known_name(me, text):
    assert list(me.post("/v1/decklists?game=mtg", text).json["deck"]["cards"]) == ["Island", "Reef Scout", "Ebb"]


@pytest.mark.parametrize("name", [OWL, OTHER_ART, "Sand Owl", "Sandeule"])
def test_a_question_counts_a_card_under_any_of_its_names(me, name):
    deck = {"game": "yugioh", "cards": {OWL: 2, "Sand Owl": 1}}
    assert me.post("/v1/odds/at-least", {"deck": deck, "group": name, "draws": 1}).json["fraction"] == "3/40"


@pytest.mark.parametrize(
    ("kind", "question"),
    [("report", {}), ("at-least", {"group": "lands", "draws": 7}), ("known-effects", {}), ("mana", {})],
)
def test_a_list_that_got_no_game_is_told_that_a_catalogue_would_help(me, kind, question):
    deck = me.post("/v1/decklists", "4 Imp\n56 Cove").json["deck"]
    refused(me.post(f"/v1/odds/{kind}", {"deck": deck, **question}), 422, "deckodds cards update")


@pytest.mark.parametrize(
    ("kind", "question"),
    [
        ("at-least", {"group": OWL}),
        ("distribution", {"group": OWL}),
        ("combo", {"when": OWL, "given": SEA, "removed": {SEA: 1}}),
        ("turns", {"when": OWL}),
        ("copies", {"when": OWL, "vary": [OWL], "target": 0.3}),
        ("table", {"when": OWL, "vary": [OWL], "copies": [1, 2]}),
        ("best-split", {"when": f"{OWL} and {SEA}", "vary": [OWL, SEA], "slots": 4}),
        ("compare", {"when": OWL, "variants": [{"deck": {"cards": {"Sand Owl": 1}}}]}),
        ("line", {"when": OWL, "hand": {SEA: 1, "other": 4}}),
    ],
)
def test_an_answer_shows_names_and_not_ids(me, kind, question):
    text = me.post(f"/v1/odds/{kind}?format=text", {"deck": DUNES, **question}).text
    assert ("Sand Owl" in text, OWL in text, SEA in text) == (True, False, False), text
