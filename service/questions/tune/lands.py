"""Which lands a Magic deck may be tuned with, and what the score does not see of them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from service import limits
from service.decks.deck import Deck
from service.decks.facts import Facts, Printed, colours_in, merged_facts
from service.decks.identity import printed_cards
from service.names import fold
from service.questions.spells import commanders, spells_of

_BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}


class LandCounts(NamedTuple):
    cost_life: int
    tapped: int


def colours_of(deck: Deck) -> set[str]:
    return set(colours_in("".join(spell.mana_cost for spell in spells_of(deck))))


def _identity(facts: Facts) -> set[str]:
    """Its colours for a commander's deck. Reminder text does not count, but a basic land type does."""
    types = {colour for colour, basic in _BASICS.items() if fold(basic) in facts.tags}
    return types.union(colours_in(facts.mana_cost + re.sub(r"\(.*?\)", "", facts.text)))


def fits_the_commander(deck: Deck, card: Facts) -> bool:
    leaders = [deck.facts.cards.get(name) for name in commanders(deck)]
    if not (leaders and all(each and each.text for each in leaders)):
        return True
    return _identity(card) <= {colour for each in leaders if each for colour in _identity(each)}


def _is_just_for_mana(card: Facts) -> bool:
    """The score would misjudge one that is simplified, and flatter one that costs a land, as it tests spells alone."""
    costs_a_land = card.bounces or any(each.mana and each.use != "tap" for each in card.abilities)
    is_misjudged = card.simplified or costs_a_land or {"utility", "painful"} & set(card.tags)
    return card.is_land and not (card.mana_cost or is_misjudged)


def usual_lands(deck: Deck) -> list[str]:
    """The deck's own, and the basics of its colours."""
    cards = deck.facts.cards
    own = [name for name in deck.spec.get("cards", ()) if name in cards and _is_just_for_mana(cards[name])]
    basics = {basic: 1 for colour, basic in _BASICS.items() if colour in colours_of(deck)}
    known = printed_cards({"game": deck.spec.get("game"), "cards": basics}, deck.catalogue)
    return own + [name for name in basics if name in known and not _is_listed(deck, name)]


def _is_listed(deck: Deck, name: str) -> bool:
    return fold(name) in deck.names or fold(name) in deck.facts.printed_names


def lands_of_a_format(deck: Deck, legal: Sequence[Printed]) -> list[str]:
    """Those that the deck lacks, and that make or find two of its colours."""
    cards = deck.spec.get("cards", {})
    new = {land.name: 0 for land in legal if not _is_listed(deck, land.name)}
    printed = printed_cards({**deck.spec, "cards": cards | new}, deck.catalogue)
    lands = [merged_facts(name, {}, printed[name]) for name in new if name in printed]
    lands = [land for land in lands if commanders(deck) or "commander" not in land.text]
    colours = colours_of(deck)
    useful = [
        land
        for land in lands
        if _is_just_for_mana(land) and len(colours & set(land.produces)) > 1 and fits_the_commander(deck, land)
    ]
    # Of so many, the score can tell few apart. Lands that always enter tapped are the first to be left out.
    useful.sort(key=lambda land: (_is_slow(land), -len(colours & set(land.produces))))
    return [land.name for land in useful[: limits.FORMAT_LANDS]]


def costs_life(card: Facts | None) -> bool:
    return bool(card and {"costs life", "painful"} & set(card.tags))


def _is_slow(land: Facts) -> bool:
    """It enters tapped, or all that it does is to find a land that does."""
    finds_slowly = [any(find.tapped for find in each.finds) and not each.mana for each in land.abilities]
    return land.tapped or (bool(finds_slowly) and all(finds_slowly))


def count_lands(deck: Deck, copies: Mapping[str, int]) -> LandCounts:
    lands = [(card, copies.get(name, 0)) for name, card in deck.facts.cards.items() if card.is_land]
    return LandCounts(
        sum(count for card, count in lands if costs_life(card)), sum(count for card, count in lands if _is_slow(card))
    )


def groups_with(deck: Deck, new_lands: Iterable[str]) -> dict[str, list[str]]:
    """The deck's own lists of its lands, which a plan may count, with these lands too."""
    lands, new, groups = deck.facts.tags.get("land", 0) & deck.filled_piles, list(new_lands), {}
    for name, group in deck.spec.get("groups", {}).items():
        piles = deck.piles_if_any(name)
        missing = [land for land in new if not deck.piles_if_any(land) & piles]
        if (
            isinstance(group, list)
            and missing
            and (fold(name) in ("land", "lands") or piles & deck.filled_piles == lands)
        ):
            groups[name] = [*group, *missing]
    return groups
