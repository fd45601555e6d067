"""The known effects of a deck, in its own names."""

import pytest

from service import limits
from service.decks.building import build_deck
from service.decks.effects import ways_in
from service.decks.facts import Found, Printed
from service.known_effects import known_effects
from service.messages import Refusal


def catalogue_of(cards, tags=()):
    every_tag = frozenset([*tags, *(tag for card in cards.values() for tag in card.facts.get("tags", ()))])
    return lambda spec: Found(cards, every_tag)


def known_for(deck, catalogue=None, **options):
    """Whatever comes back must be fit to save, and must leave nothing more to add."""
    known = known_effects(build_deck(deck, catalogue), **options)
    saved = {"effects": known.effects | deck.get("effects", {}), "groups": deck.get("groups", {}) | known.groups}
    again = known_effects(build_deck(deck | saved, catalogue), **options)
    assert (again.effects, again.joined.keys()) == ({}, known.joined.keys())
    return known


def deck_of(game, facts, *others, **fields):
    return {"game": game, "cards": dict.fromkeys([*facts, *others], 2), "facts": facts, **fields}


def test_a_card_is_known_by_its_name_alone():
    known = known_for({"game": "yugioh", "cards": {"pot of PROSPERITY": 3, "Upstart Goblin": 1, "Mystery": 3}})
    assert known.effects == {
        "pot of PROSPERITY": {"steps": [{"look": 6, "take": 1}], "once": True, "not_with": ["draw effects"]},
        "Upstart Goblin": {"steps": [{"draw": 1}]},
    }
    assert known.groups == {"draw effects": ["Upstart Goblin"]}
    assert list(known.not_modelled) == ["pot of PROSPERITY"]


def test_a_draw_effect_of_the_decks_own_also_rules_out_a_pot():
    deck = deck_of("yugioh", {}, "Pot of Prosperity", "Jar", effects={"Jar": {"steps": [{"draw": 1}]}})
    assert known_for(deck).groups == {"draw effects": ["Jar"]}


def test_a_list_of_ids_goes_by_printed_names_and_once_covers_every_printing():
    cards = {"1": Printed("Bonfire", {}), "2": Printed("Bonfire", {})}
    cards["3"] = Printed("Ember", {"tags": ["pyro"], "numbers": {"level": 1}})
    known = known_for({"game": "yugioh", "cards": {"1": 1, "2": 2, "3": 3}}, catalogue_of(cards))
    assert known.effects["1"] == known.effects["2"]
    assert known.groups[known.effects["1"]["not_with"][0]] == ["1", "2"]
    assert known.groups[known.effects["1"]["steps"][0]["only"][0]] == "cards(pyro and level <= 4)"


def test_without_a_catalogue_an_alias_or_a_printing_gives_the_name():
    cards = {"Iono PAL 185": 1, "Iono PAL 254": 1, "77": 1, "Puddlet": 4}
    groups = {"Iono": ["Iono PAL 185", "Iono PAL 254"], "Judge": ["Puddlet"]}
    known = known_for({"game": "pokemon", "cards": cards, "groups": groups, "aliases": {"Hop": "77"}})
    assert list(known.effects) == known.groups["Supporter plays"] == ["Iono PAL 185", "Iono PAL 254", "77"]


@pytest.mark.parametrize("name", ["Opt", "cantrips", "o"])
def test_an_entry_of_the_decks_own_wins_and_so_does_a_removal(name):
    deck = deck_of("mtg", {}, "Opt", "Ponder", groups={"cantrips": ["Opt"]}, aliases={"o": "Opt"})
    assert list(known_for(deck | {"effects": {name: {}}}).effects) == ["Ponder"]
    assert list(known_for(deck, skip=[name]).effects) == ["Ponder"]


def test_groups_hide_none_of_the_decks_names_or_tags():
    facts = {"Puddlet": {"tags": ["basic", "basic pokémon 2"]}}
    known = known_for(deck_of("pokemon", facts, "Nest Ball", groups={"basic pokémon": ["Puddlet"]}))
    assert known.groups == {"Basic Pokémon 3": "cards(basic)"}
    assert known.effects["Nest Ball"]["steps"][0]["only"] == ["Basic Pokémon 3"]


def test_a_group_that_was_saved_before_is_used_again():
    deck = deck_of("pokemon", {"Puddlet": {"tags": ["basic"]}}, "Nest Ball", groups={"Basic Pokémon": "cards(basic)"})
    assert known_for(deck).groups == {"Basic Pokémon": "cards(basic)"}


def test_a_search_without_the_facts_for_it_is_left_out_and_says_so():
    known = known_for(deck_of("pokemon", {}, "Ultra Ball", "Nest Ball", "Puddlet", groups={"basic": ["Puddlet"]}))
    assert known.effects == {
        "Nest Ball": {"steps": [{"search": 1, "only": ["basic"], "to": "table"}]},
        "Puddlet": {"stays": True},
    }
    assert known.not_modelled["Ultra Ball"] == ["It is never played. No card here is known to be among Pokémon cards."]


def test_a_search_that_can_find_nothing_says_so():
    catalogue = catalogue_of({"Arven": Printed("Arven", {"tags": ["supporter"]})}, tags=["item", "tool"])
    known = known_for({"game": "pokemon", "cards": {"Arven": 4}}, catalogue)
    assert "No card here is known to be among Tool cards." in known.not_modelled["Arven"]


def test_a_pokemon_player_has_one_supporter_and_one_energy_a_turn():
    facts = {"Fire Energy": {"tags": ["energy"]}, "Boss": {"tags": ["supporter"]}, "Puddlet": {"tags": ["basic"]}}
    known = known_for(deck_of("pokemon", facts, "Professor's Research", "Carmine"))
    assert known.groups == {
        "Energy attachments": ["Fire Energy"],
        "Supporter plays": ["Boss", "Professor's Research", "Carmine"],
    }
    assert known.effects["Fire Energy"] == {"stays": True, "not_with": ["Energy attachments"]}
    assert known.effects["Professor's Research"]["from_turn"] == {"first": 2, "second": 1}
    assert known.effects["Carmine"]["from_turn"] == 1
    assert "Boss" not in known.effects


def test_a_card_that_is_made_better_says_so():
    known = known_for(deck_of("pokemon-pocket", {}, "Poké Ball", "Professor's Research", groups={"basic": 4}))
    assert known.stronger == ["Poké Ball"]
    assert known.not_modelled["Poké Ball"][0].startswith("Better than printed.")


def test_a_well_known_card_that_is_left_out_says_why():
    known = known_for(deck_of("mtg", {}, "Fact or Fiction"))
    assert known.effects == {}
    assert known.not_modelled == {"Fact or Fiction": ["It is never played. An opponent makes the piles."]}


def test_a_card_that_is_left_out_can_still_be_inked():
    known = known_for(deck_of("lorcana", {"Julieta Madrigal - Excellent Cook": {"tags": ["inkable"]}}))
    assert known.effects["Julieta Madrigal - Excellent Cook"]["gives"] == 1
    assert "She draws only if a character is damaged." in known.not_modelled["Julieta Madrigal - Excellent Cook"]


@pytest.mark.parametrize(
    ("text", "is_named"),
    [
        ("At dawn, draw a card.", True),
        ("Sacrifice a Bear: Add {G}.", True),
        ("You may play an additional land on each of your turns.", True),
        ("Exile the top two cards of your library. You may play them.", True),
        ("Whenever enchanted Bear is tapped, its controller adds an additional {G}.", True),
        ("Gain an empty Mana Crystal.", True),
        ("Special Summon 1 Bear from your hand or Deck.", True),
        ("It withdraws.", False),
        ("Whenever you draw a card, gain 1 life.", False),
    ],
)
def test_an_unknown_card_is_named_if_its_text_may_matter(text, is_named):
    catalogue = catalogue_of({"Study": Printed("Study", {"tags": ["enchantment"]}, text=text)})
    known = known_for({"game": "mtg", "cards": {"Study": 4}}, catalogue)
    assert (known.effects, known.unplayed) == ({}, ["Study"] * is_named)


def test_a_numbered_group_of_lands_is_enough_to_play_with():
    known = known_for({"game": "mtg", "cards": {"Opt": 4}, "groups": {"Lands": 20}})
    assert known.effects["Lands"] == {"stays": True, "gives": 1, "not_with": ["Lands"]}
    assert "Opt" not in known.not_modelled


def test_a_spell_with_no_mana_to_pay_for_it_says_so():
    assert "cannot be paid for" in known_for(deck_of("mtg", {}, "Opt", "Sol Ring")).not_modelled["Opt"][0]
    assert known_for(deck_of("mtg", {}, "Opt", rules={"mana": [1, 2]})).not_modelled == {}


def test_a_hearthstone_card_costs_what_its_facts_say():
    known = known_for(deck_of("hearthstone", {"Sprint": {"numbers": {"cost": 7}}}, "Arcane Intellect"))
    assert [effect["cost"] for effect in known.effects.values()] == [7, 3]


INK = {"stays": True, "gives": 1, "spent": True, "not_with": ["ink drops"]}


def test_any_inkable_card_can_be_inked():
    facts = {name: {"tags": ["inkable"], "numbers": {"cost": 2}} for name in ("Pebble", "Ransack", "Mine", "Unused")}
    own = {"Mine": {"steps": [{"draw": 1}]}, "Unused": {"off": True}}
    known = known_for(deck_of("lorcana", facts, effects=own))
    assert known.effects == {
        "Pebble": INK | {"cost": 0},
        "Ransack": INK | {"cost": 0, "or": [{"cost": 2, "steps": [{"draw": 2}, {"discard": 2}]}]},
    }
    assert known.joined == {"Mine": {"cost": 2, "steps": [{"draw": 1}], "or": [INK | {"cost": 0}]}}
    assert known.groups == {"ink drops": ["Pebble", "Ransack", "Mine", "Unused"]}


def test_ink_that_was_saved_without_a_cost_stays_free():
    ink = {"stays": True, "gives": 1, "not_with": ["inkable"]}
    deck = deck_of("lorcana", {"Pebble": {"tags": ["inkable"], "numbers": {"cost": 2}}}, effects={"inkable": ink})
    assert known_for(deck).joined == {}


def test_a_pokemon_with_an_ability_can_be_benched_without_it():
    known = known_for(deck_of("pokemon", {"Dedenne-GX": {"tags": ["basic"]}}))
    assert [way.get("steps") for way in ways_in(known.effects["Dedenne-GX"])] == [
        None,
        [{"discard": "all"}, {"draw": 6}],
    ]


@pytest.mark.parametrize(("hp", "ways"), [(110, 2), (90, 1)])
def test_an_entry_with_an_hp_is_not_for_other_cards_of_that_name(hp, ways):
    known = known_for(deck_of("pokemon", {"Lunatone": {"tags": ["basic"], "numbers": {"hp": hp}}}, "Solrock"))
    assert len(ways_in(known.effects["Lunatone"])) == ways


def test_too_many_groups_are_refused():
    facts = {
        f"Fetch {at}": {"tags": ["land"], "abilities": [{"use": "sacrifice", "finds": [{"only": [f"kind{at}"]}]}]}
        for at in range(limits.GROUPS + 5)
    }
    with pytest.raises(Refusal, match=f"more than {limits.GROUPS} groups"):
        known_effects(build_deck(deck_of("mtg", facts)))


def test_the_books_cannot_be_changed_through_a_result():
    deck = build_deck(deck_of("mtg", {}, "Opt"))
    known_effects(deck).effects["Opt"]["steps"].clear()
    assert known_effects(deck).effects["Opt"]["steps"]


def test_a_game_without_a_book_has_none_and_no_game_is_refused():
    assert known_for({"game": "bss", "cards": {"Opt": 4}}).effects == {}
    with pytest.raises(Refusal, match="`game`"):
        known_effects(build_deck({"cards": {"Opt": 4}}))
