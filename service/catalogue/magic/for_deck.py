"""A deck's cards with their mana facts. Some depend on its colours, creatures, commanders or other lands."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import reduce
from operator import or_

from service.catalogue.card import Card
from service.catalogue.magic.phrases import ANY_COLOUR, LAND_TYPES, Setting
from service.catalogue.magic.reading import read_card
from service.conditions.mana_costs import COLOURS
from service.decks.deck_facts import DeckFacts, gather_facts
from service.decks.facts import COLOUR_NAMES, Facts, FactSpec, Found, Printed, colours_in, in_order
from service.decks.spec import DeckSpec
from service.names import fold

_FETCHES = [f"fetches {word}" for word in ("basic", *LAND_TYPES)]
READ_TAGS = frozenset({"utility", "painful", "costs life", "discounted", "borrower", "fetch", *_FETCHES})
_NO_CREATURE_TYPE = {
    *("creature", "artifact", "enchantment", "land", "legendary", "snow", "kindred", "tribal"),
    *("multicolored", "colorless", *COLOUR_NAMES.values(), *READ_TAGS),
}


def read_for_deck(cards: Mapping[str, Card], deck: DeckSpec) -> dict[str, Printed]:
    """`cards` are by the deck's spelling. One with no text, from a file of facts, has just those."""
    setting = _setting(cards, deck)
    printed = {name: _read(card, setting) for name, card in cards.items()}
    leaning = [name for name, card in printed.items() if {"fetch", "borrower"} & set(card.facts.get("tags", ()))]
    if leaning:
        facts = gather_facts(deck, Found(printed, frozenset()))
        shuffled = sum(1 << pile for pile, copies in enumerate(deck.get("cards", {}).values()) if copies)
        for name in leaning:
            # One with no copies stays a source of all that is listed, so a sweep down to none still stands for it.
            among = shuffled if deck.get("cards", {}).get(name) else -1
            produces = _colours_through(facts.cards[name], facts, among)
            printed[name] = printed[name]._replace(facts=printed[name].facts | {"produces": produces})
    return printed


def _read(card: Card, setting: Setting) -> Printed:
    if not card.text.strip():
        return Printed(card.name, card.facts)
    tags = tuple(tag for tag in card.facts.get("tags", ()) if tag not in READ_TAGS)
    reading = read_card(card.name, tags, card.facts.get("mana_cost", ""), card.text, setting)
    facts: FactSpec = {"tags": [*tags, *reading.tags]}
    if "mana_cost" in card.facts:
        facts["mana_cost"] = card.facts["mana_cost"]
    abilities = reading.facts.get("abilities", ())
    for ability in abilities:
        if "land" in tags and ability.keys() == {"use", "finds"} and ability["use"] == "sacrifice":
            words = re.findall(r"\w+", " ".join(ability["finds"][0]["only"]))
            facts["tags"] += ["fetch", *(tag for tag in _FETCHES if tag.split()[1] in words)]
    most = max((len(each["mana"]) for each in abilities if each.keys() == {"mana"}), default=0)
    if most > ("land" in tags):
        facts["numbers"] = {"mana": most}
    return Printed(card.name, facts | reading.facts, reading.simplified, card.text, reading.stronger)


def _colours_through(card: Facts, facts: DeckFacts, among: int) -> str:
    """Its own, and those of the lands that it can find or copy."""
    if "borrower" in card.tags:
        lands = among & ~facts.tagged("borrower") & ~facts.tagged("fetch")
        return in_order([colour for colour in card.produces if facts.sources(colour) & lands])
    names = [name for each in card.abilities if not each.pay for find in each.finds for name in find.only]
    found = reduce(or_, map(facts.named, names), 0) & among
    return in_order([colour for colour in COLOURS if colour in card.produces or facts.sources(colour) & found])


def _setting(cards: Mapping[str, Card], deck: DeckSpec) -> Setting:
    leaders = [name for zone, names in deck.get("zones", {}).items() if fold(zone) == "commander" for name in names]
    copies = {name: count for name, count in deck.get("cards", {}).items() if count} | dict.fromkeys(leaders, 1)
    own = {fold(name): facts for name, facts in deck.get("facts", {}).items()}
    known = {name: (cards[name].facts if name in cards else {}) | own.get(fold(name), {}) for name in copies}
    colours = colours_in("".join(facts.get("mana_cost", "") for facts in known.values())) or ANY_COLOUR
    types: Counter[str] = Counter()
    for name, facts in known.items():
        if "creature" in facts.get("tags", ()):
            types.update({tag: copies[name] for tag in facts["tags"] if tag.isalpha() and tag not in _NO_CREATURE_TYPE})
    symbols = [known[name].get("mana_cost", "") for name in leaders]
    symbols += [re.sub(r"\(.*?\)", "", cards[name].text) for name in leaders if name in cards]
    # A commander with no mana cost, or one that the list does not mark, is taken to allow the deck's colours.
    identity = colours_in("".join(symbols)) if leaders and all(symbols[: len(leaders)]) else colours
    commonest = min(types, key=lambda tag: (-types[tag], tag), default="")
    return Setting(colours, identity, commonest, fold(deck.get("game") or "") == "mtg-commander")
