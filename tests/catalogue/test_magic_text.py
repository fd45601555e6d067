"""Made-up cards in the wordings that real ones have."""

import pytest

from service.catalogue.card import Card
from service.catalogue.magic import read_for_deck
from service.decks.faces import Face, join_faces
from service.decks.facts_schema import CardFacts

DUAL = "\n{T}: Add {W} or {U}."
PLAIN = "{T}: Add {C}.\n"
BASIC = ["cards(basic and land)"]
FETCH = "Search your library for a basic land card, put it onto the battlefield tapped, then shuffle."


def card(rules, types="Land", cost="", name="Quiet Cove", back=None):
    faces = [Face(name, cost, types, rules), *([back] if back else [])]
    tags = [
        word for word in f"{types} {'land' * bool(back and back.type_line == 'Land')}".lower().split() if word != "—"
    ]
    return Card(name, {"tags": list(dict.fromkeys(tags))} | ({"mana_cost": cost} if cost else {}), join_faces(faces))


def read(one, game="mtg", commander=None, **others):
    cards = {"it": one, "spell": card("", "Creature — Squid", "{W}{U}"), **others}
    deck = {"game": game, "cards": dict.fromkeys(cards, 2)} | ({"zones": {"commander": {"c": 1}}} if commander else {})
    printed = read_for_deck(cards | ({"c": commander} if commander else {}), deck)["it"]
    CardFacts().load(dict(printed.facts))
    return printed


def mana_facts(printed):
    return {name: fact for name, fact in printed.facts.items() if name not in ("tags", "numbers", "mana_cost")}


def taps(*mana, **rest):
    return {"mana": list(mana), **rest}


@pytest.mark.parametrize(
    ("rules", "facts"),
    [
        (DUAL, {"produces": "WU"}),
        ("This land enters tapped." + DUAL, {"produces": "WU", "tapped": True}),
        ("Quiet Cove enters the battlefield tapped." + DUAL, {"produces": "WU", "tapped": True}),
        ("As this land enters, you may pay 2 life. If you don't, it enters tapped." + DUAL, {"produces": "WU"}),
        *[
            (f"{entering}{DUAL}", {"produces": "WU", "untapped_if": condition})
            for entering, condition in {
                "This land enters tapped unless you control two or more other lands.": "land >= 2",
                "Quiet Cove enters the battlefield tapped unless you control two or fewer other lands.": "land <= 2",
                "If you control two or more other lands, this land enters tapped.": "land <= 1",
                "This land enters tapped unless you control a Plains or an Island.": "plains + island >= 1",
                "This land enters tapped unless you control two or more basic lands.": "cards(basic and land) >= 2",
            }.items()
        ],
        (PLAIN + "{T}: Add {B} or {G}. This land deals 1 damage to you.", {"produces": "BGC"}),
        ("{T}, Pay 1 life: Add one mana of any color.", {"produces": "WUBRG"}),
        (PLAIN + '{4}, {T}: Create a Treasure token. (It has "{T}: Add one mana of any color.")', {"produces": "C"}),
        (PLAIN + "{1}, {T}: Add one mana of any color.", {"abilities": [taps("C"), taps("WUBRG", pay="{1}")]}),
        (
            PLAIN + "{U/R}, {T}: Add {U}{U}, {U}{R}, or {R}{R}.",
            {"abilities": [taps("C"), taps("UR", "UR", pay="{U/R}")]},
        ),
        ("{T}: Add {C}{C}. This land deals 2 damage to you.", {"abilities": [taps("C", "C")]}),
        (
            "{T}: Add {B}.\n{T}: Add {R}. Activate only if you control a Swamp or a Mountain.",
            {"abilities": [taps("B"), taps("R", **{"if": "swamp + mountain >= 1"})]},
        ),
        (
            "As this land enters, choose a creature type.\n"
            + PLAIN
            + "{T}: Add one mana of any color. Spend this mana "
            "only to cast a creature spell of the chosen type, and that spell can't be countered.",
            {"abilities": [taps("C"), taps("WUBRG", only=["cards(creature and squid)"])]},
        ),
        (
            "As this land enters, choose a color.\n{T}: Add one mana of the chosen color.",
            {"choose": True, "abilities": [taps("W"), taps("U")]},
        ),
        (
            "This land enters tapped.\nWhen this land enters, return a land you control to its owner's hand.\n"
            "{T}: Add {G}{U}.",
            {"tapped": True, "bounces": True, "abilities": [taps("G", "U")]},
        ),
        (
            "{T}: Add {C}. If you control an Urza's Well and an Urza's Wind-Mill, add {C}{C} instead.",
            {"abilities": [taps("C"), taps("C", "C", **{"if": '"Urza\'s Well" and "Urza\'s Wind Mill"'})]},
        ),
        (
            "{T}, Sacrifice this land: " + FETCH + " Then if you control four or more lands, untap that land.",
            {
                "produces": "",
                "abilities": [{"use": "sacrifice", "finds": [{"only": BASIC, "untapped_if": "land >= 3"}]}],
            },
        ),
    ],
)
def test_a_land_is_read_with_nothing_left_out(rules, facts):
    printed = read(card(rules))
    assert (mana_facts(printed), printed.simplified) == (facts, "")


@pytest.mark.parametrize(
    ("types", "rules", "abilities"),
    [
        ("Artifact", "{1}, {T}: Add {W}{U}.", [taps("W", "U", pay="{1}")]),
        ("Artifact", "{T}, Sacrifice this artifact: Add one mana of any color.", [taps("WUBRG", use="sacrifice")]),
        ("Creature — Elf", "{T}: Add {G}, {W}, or {U}.", [taps("WUG")]),
        ("Creature — Elf", "Haste\n{T}: Add {G}.", [taps("G"), taps("G", use="arrival")]),
        ("Creature — Ape", "Exile this card from your hand: Add {R}.", [taps("R", use="hand")]),
        ("Instant", "Add {B}{B}{B}.", [taps("B", "B", "B", use="arrival")]),
        ("Sorcery", "You may play an additional land this turn.\nDraw a card.", [{"use": "arrival", "land_drops": 1}]),
        ("Enchantment", "You may play an additional land on each of your turns.", [{"land_drops": 1}]),
        ("Sorcery", FETCH, [{"use": "arrival", "finds": [{"only": BASIC, "tapped": True}]}]),
        (
            "Sorcery",
            "Search your library for up to two basic land cards, reveal those cards, put one onto the battlefield "
            "tapped and the other into your hand, then shuffle.",
            [{"use": "arrival", "finds": [{"only": BASIC, "tapped": True}, {"only": BASIC, "to": "hand"}]}],
        ),
        (
            "Creature — Elf",
            "When Quiet Cove enters the battlefield, search your library for a Forest card, put that card onto the "
            "battlefield, then shuffle.",
            [{"use": "arrival", "finds": [{"only": ["forest"]}]}],
        ),
        (
            "Sorcery",
            "Islandcycling {1} (Reminder.)",
            [{"use": "hand", "pay": "{1}", "finds": [{"only": ["island"], "to": "hand"}]}],
        ),
        (
            "Enchantment — Aura",
            "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {G}.",
            [taps("G", **{"if": "land >= 1"})],
        ),
        ("Instant", "Exile target creature. Its controller may search their library for a basic land card.", None),
    ],
)
def test_ramp_is_read_with_nothing_left_out(types, rules, abilities):
    printed = read(card(rules, types, "{1}"))
    assert (printed.facts.get("abilities"), printed.simplified) == (abilities, "")


@pytest.mark.parametrize(
    ("rules", "facts", "stronger"),
    [
        (
            "As this land enters, you may reveal a Plains or Island card from your hand. "
            "If you don't, it enters tapped." + DUAL,
            {"produces": "WU", "tapped": True},
            False,
        ),
        (PLAIN + "{T}, Sacrifice a creature: Add {B}{B}.", {"produces": "C"}, False),
        ("{T}: Add one mana of any color that a land an opponent controls could produce.", {"produces": "C"}, False),
        (
            "This land enters with three mining counters on it.\n{T}, Remove a mining counter from this land: Add one "
            "mana of any color. If there are no mining counters on this land, sacrifice it.",
            {"produces": "WUBRG"},
            True,
        ),
    ],
)
def test_what_the_facts_cannot_say_is_named(rules, facts, stronger):
    printed = read(card(rules))
    assert (mana_facts(printed), printed.stronger) == (facts, stronger)
    assert printed.simplified.startswith("Stronger than printed") == stronger
    assert printed.simplified


def test_faces():
    pathway = card("{T}: Add {G}.", back=Face("Back", "", "Land", "{T}: Add {U}."))
    assert mana_facts(read(pathway)) == {"choose": True, "abilities": [taps("G"), taps("U")]}
    modal = card(
        "Draw a card.", "Sorcery", "{2}{U}", back=Face("Back", "", "Land", "This land enters tapped.\n{T}: Add {U}.")
    )
    assert mana_facts(read(modal)) == {"produces": "U", "tapped": True}
    giant = card("Trample", "Creature — Giant", "{6}{G}", back=Face("Steps", "{2}{G}", "Sorcery — Adventure", FETCH))
    assert read(giant).facts["abilities"] == [
        {"use": "hand", "pay": "{2}{G}", "finds": [{"only": BASIC, "tapped": True}]}
    ]


def test_some_lands_depend_on_the_deck():
    crowd = card("This land enters tapped unless you have two or more opponents." + DUAL)
    assert [read(crowd, game).facts["tapped"] for game in ("mtg", "mtg-commander")] == [True, False]
    tower = card("{T}: Add one mana of any color in your commander's color identity.")
    leader = card("{R}: Fly. (Extort {W/B})", "Legendary Creature", "{2}{G}")
    assert read(tower, commander=leader).facts["produces"] == "RG"
    island = card("({T}: Add {U}.)", "Basic Land — Island", name="Island")
    assert read(card("{T}, Sacrifice this land: " + FETCH), island=island).facts["produces"] == "U"
    assert (
        read(card("{T}: Add one mana of any type that a land you control could produce."), island=island).facts[
            "produces"
        ]
        == "U"
    )


@pytest.mark.parametrize(
    ("types", "rules", "tags"),
    [
        ("Land", "This land enters tapped.\nWhen this land enters, scry 1." + DUAL + "\nCycling {2}", set()),
        ("Land", PLAIN + "{1}: This land becomes a 2/2 creature.", {"utility"}),
        ("Land", "Whenever this land becomes tapped, it deals 1 damage to you." + DUAL, {"painful", "costs life"}),
        ("Land", PLAIN + "{T}: Add {B} or {G}. This land deals 1 damage to you.", {"costs life"}),
        ("Creature", "Flying\nDelve (Reminder.)", {"discounted"}),
        ("Creature", "This spell costs {1} less to cast for each Squid you control.", {"discounted"}),
        ("Creature", "Squid spells you cast cost {1} less to cast.", set()),
    ],
)
def test_tags(types, rules, tags):
    assert set(read(card(rules, types)).facts["tags"]) - {"land", "creature"} == tags


def test_a_card_that_release_1_1_stored_is_read_afresh():
    stored = {"tags": ["land"], "produces": "WU", "tapped": False}
    slow = Card(
        "Quiet Cove",
        stored,
        "Quiet Cove enters tapped unless you control two or more other lands." + DUAL,
        "counts as untapped",
    )
    assert (read(slow).facts["untapped_if"], read(slow).simplified) == ("land >= 2", "")
    assert read(Card("Reef Pathway // Sand Pathway", stored, "{T}: Add {U}.\n{T}: Add {W}.")).facts["choose"]
