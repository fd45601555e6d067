"""Small random Magic decks, with lands and ramp of every shape that the facts allow."""


def count(tag):
    return lambda cards: sum(tag in tags for _, tags in cards)


MEANING = {
    "land >= 2": lambda cards: count("land")(cards) >= 2,
    "land <= 1": lambda cards: count("land")(cards) <= 1,
    "plains + island >= 1": lambda cards: any({"plains", "island"} & set(tags) for _, tags in cards),
    "creature or artifact >= 2": lambda cards: count("creature")(cards) or count("artifact")(cards) >= 2,
    "different(land) >= 2": lambda cards: len({name for name, tags in cards if "land" in tags}) >= 2,
    "c0 and not forest": lambda cards: any(name == "c0" for name, _ in cards) and not count("forest")(cards),
    "cards(basic and land)": count("basic"),
    **{tag: count(tag) for tag in ("land", "island", "forest", "creature", "artifact")},
}
CONDITIONS = list(MEANING)[:6]
BASICS = {"Plains": "W", "Island": "U", "Forest": "G"}
COSTS = [
    "{U}",
    "{W}{U}",
    "{1}{G}",
    "{2}{U}",
    "{W}{W}{1}",
    "{3}",
    "{G/U}{W}",
    "{2/W}{G}",
    "{C}{1}",
    "{3}{G}",
    "{U}{G}{W}",
]


def some(rng, chance, **fields):
    return fields if rng.random() < chance else {}


def search(rng):
    only = rng.choice([["cards(basic and land)"], ["island", "forest"], ["land"], ["land"], ["artifact"]])
    how = rng.choice([{}, {}, {"tapped": True}, {"to": "hand"}, {"untapped_if": rng.choice(CONDITIONS)}])
    return {"only": only, **how}


def ability(rng, use):
    mana = [rng.choice(["W", "U", "G", "C", "WU", "WUG"]) for _ in range(rng.choice([1, 1, 1, 2]))]
    does = rng.choice(
        [
            *[{"mana": mana, **some(rng, 0.15, only=["creature"])}] * (6 if use == "tap" else 2),
            *[{"finds": [search(rng) for _ in range(rng.choice([1, 1, 2]))]}] * (1 if use == "tap" else 3),
            {"land_drops": 1},
        ]
    )
    price = some(rng, 0.25, pay=rng.choice(["{1}", "{1}", "{G}", "{W/U}"]))
    return {"use": use, **does, **price, **some(rng, 0.2, **{"if": rng.choice(CONDITIONS)})}


def card(rng, is_land):
    uses = rng.choice(
        [
            ["tap"],
            ["tap"],
            ["tap", "tap"],
            ["sacrifice"],
            ["tap", "sacrifice"],
            ["arrival"],
            ["tap", "arrival"],
            ["tap", "hand"],
        ]
    )
    if is_land:
        facts = {"tags": ["land", *rng.choice([[], [], [], ["island"], ["creature"], ["artifact"]])]}
        facts |= some(rng, 0.08, tags=["land", "creature"], mana_cost="{1}")
    else:
        facts = {"tags": [rng.choice(["artifact", "creature", "sorcery"])]}
        facts["mana_cost"] = rng.choice(["{0}", "{1}", "{G}", "{G}", "{2}", "{1}{G}", "{2/W}"])
        uses = ["arrival"] if facts["tags"] == ["sorcery"] else uses
    facts["abilities"] = [ability(rng, use) for use in uses]
    loops = any("land_drops" in each for each in facts["abilities"])
    facts |= some(rng, 0.15, tapped=True) | some(rng, 0.2, untapped_if=rng.choice(CONDITIONS))
    return facts | some(rng, 0.2, choose=True) | some(rng, 0.1 * (not loops), bounces=True)


def random_deck(rng, ramp=True):
    facts = {
        name: {"tags": ["basic", "land", name.lower()], "produces": BASICS[name]}
        for name in rng.sample(list(BASICS), 2)
    }
    facts |= {f"c{at}": card(rng, at < 2 or not ramp) for at in range(rng.randint(2, 4))}
    facts["spell"] = {"tags": [rng.choice(["creature", "sorcery"])], "mana_cost": rng.choice(COSTS)}
    cards = {name: rng.randint(1, 2) for name in facts} | {"spell": 1}
    return {"game": "mtg", "size": max(9, sum(cards.values())), "cards": cards, "facts": facts, "rules": {"hand": 3}}
