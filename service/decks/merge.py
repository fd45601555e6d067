"""Reads a new version of a list into a deck. The list replaces the cards, and all that the user set stays."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, cast

from service import limits
from service.decks.deck import Deck
from service.decks.games import find_game
from service.decks.printings import is_printing
from service.decks.references import Renaming, Successors, unique
from service.decks.renaming import (
    by_key,
    card_successors,
    free_name,
    hidden_tags,
    needed_cards,
    shared_names,
    without_lost_tags,
)
from service.decks.spec import DeckSpec
from service.messages import Note, note, plural, quoted
from service.names import fold

Spec = dict[str, Any]


class Merged(NamedTuple):
    deck: DeckSpec
    warnings: list[Note]
    dropped: dict[str, list[str]]  # the entries of `effects` and of `facts` that are gone


def merged_deck(before: Deck, deck: DeckSpec, listed: DeckSpec, warnings: list[Note]) -> Merged:
    """`before` is `deck`, opened. `listed` and `warnings` are what the reader made of the list."""
    old = cast(DeckSpec, {field: value for field, value in deck.items() if value})
    warnings = [warning for warning in warnings if warning["code"] != "short_list"]  # it tells of the list's `size`
    new = _with_needed_cards(before, old, listed, warnings)
    cards = card_successors(old, new, before.catalogue)
    aliases = _aliases(old, new, cards)
    set_aside = _set_aside(old, new, warnings)
    successors = _with_lost_aliases(cards, old, aliases) | set_aside | hidden_tags(before, new["cards"])
    renaming = Renaming(successors, before.facts.tags if successors else ())
    mine, new_names = renaming.deck(old), Renaming(set_aside)
    goals = new_names.keys(mine.get("goals", {}))
    remembered = new_names.keys(mine.get("list_groups", {}))
    groups = _groups(new_names.keys(mine.get("groups", {})), by_key(remembered), new)
    everywhere = card_successors(_with_zones(old), _with_zones(new), before.catalogue) if "facts" in old else {}
    of_facts = Renaming(_with_lost_aliases(everywhere, old, aliases))
    facts, effects = of_facts.keys(old.get("facts", {})), mine.get("effects", {})
    names = [*new["cards"], *groups, *aliases, *goals]  # they share one space
    card_of, tagged = by_key(aliases), new.get("list_groups", {})
    # The list fills in only what the deck lacks.
    merged: Spec = {**new, **mine, "cards": new["cards"], "zones": new.get("zones", {})} | {
        "groups": groups | _without(new.get("groups", {}), [*names, *remembered]),
        "list_groups": dict(list((_without(remembered, tagged) | tagged).items())[-limits.GROUPS :]),
        "aliases": aliases | _without(new.get("aliases", {}), names),
        "goals": goals | _without(new.get("goals", {}), names),
        "facts": facts | _without(new.get("facts", {}), [card_of.get(fold(name), name) for name in facts]),
        "effects": effects | _without(new.get("effects", {}), effects),
    }
    _settle_size(merged, old, warnings)
    spec = cast(DeckSpec, {field: value for field, value in merged.items() if value or field in deck})
    spec = without_lost_tags(before, spec)
    dropped = {
        "effects": _dropped(old.get("effects", {}), renaming, spec.get("effects", {})),
        "facts": _dropped(old.get("facts", {}), of_facts, facts),
    }
    return Merged(spec, warnings, {field: lost for field, lost in dropped.items() if lost})


def list_groups(listed: DeckSpec) -> dict[str, list[str]]:
    """What a deck remembers of a list's headings and tags. By it, the next merge tells the user's edits apart."""
    groups = _without(listed.get("groups", {}), shared_names(listed))
    return {name: group for name, group in groups.items() if isinstance(group, list)}


def _without(entries: Mapping[str, Any], names: Iterable[str]) -> Spec:
    taken = set(map(fold, names))
    return {name: entry for name, entry in entries.items() if fold(name) not in taken}


def _with_zones(spec: DeckSpec) -> DeckSpec:
    """Facts are about the cards in zones too, so they stay with a card that only moved."""
    names = unique(name for zone in (spec.get("cards", {}), *spec.get("zones", {}).values()) for name in zone)
    return {**spec, "cards": dict.fromkeys(names, 1), "zones": {}}


def _with_needed_cards(before: Deck, old: DeckSpec, new: DeckSpec, warnings: list[Note]) -> DeckSpec:
    leaving = {key for key, heirs in card_successors(old, new, before.catalogue).items() if not heirs}
    needed = needed_cards(before, old, leaving)
    for name in needed:
        message = f"{quoted(name)} has left, but a condition of the deck needs it, so it stays with 0 copies."
        warnings.append(note("still_named", f"{message} To be rid of it, edit that selector, `needs` or goal."))
    return {**new, "cards": new["cards"] | dict.fromkeys(needed, 0)}


def _aliases(old: DeckSpec, new: DeckSpec, successors: Successors) -> dict[str, str]:
    """An alias names one card, so it goes when its card leaves or splits, or when a card takes its name."""
    taken = set(map(fold, new["cards"])) | shared_names(new).keys()
    printings = {fold(card): fold(alias) for alias, card in new.get("aliases", {}).items() if is_printing(alias)}
    aliases = {}
    for alias, card in old.get("aliases", {}).items():
        heirs = successors.get(fold(card), [card])
        heirs = [heir for heir in heirs if fold(heir) == fold(card)] or heirs
        if len(heirs) != 1 or fold(alias) in taken:
            continue
        # A set and number decide a Pokémon's facts, so the list's replace the old ones.
        if not is_printing(alias) or printings.get(fold(heirs[0]), fold(alias)) == fold(alias):
            aliases[alias] = heirs[0]
    return aliases


def _with_lost_aliases(successors: Successors, old: DeckSpec, kept: Mapping[str, str]) -> dict[str, list[str]]:
    lost = _without(old.get("aliases", {}), kept)
    return {fold(alias): [card] for alias, card in lost.items()} | dict(successors)


def _set_aside(old: DeckSpec, new: DeckSpec, warnings: list[Note]) -> dict[str, list[str]]:
    """New names for the groups and goals whose names a card takes."""
    cards, shared = set(map(fold, new["cards"])), shared_names(old)
    taken = cards | set(map(fold, [*old.get("groups", ()), *old.get("goals", ()), *old.get("aliases", ())]))
    renames = {}
    for kind, names in (("group", old.get("groups", {})), ("goal", old.get("goals", {}))):
        for name in names:
            if fold(name) in cards and fold(name) not in shared:
                renames[fold(name)] = [other := free_name(name, taken, kind)]
                taken.add(fold(other))
                message = f"A card is now called {quoted(name)}, so the {kind} is {quoted(other)} throughout the deck."
                warnings.append(note("renamed", message))
    return renames


def _groups(mine: Spec, remembered: Spec, new: DeckSpec) -> Spec:
    """The deck's groups, with what the list has changed since the last one."""
    listed, groups = by_key(new.get("groups", {})), {}
    # Only the name that printings shared can still be a card's, and that card now stands for them.
    for name, group in _without(mine, new["cards"]).items():
        now, was = listed.get(fold(name)), remembered.get(fold(name))
        if isinstance(now, list) and isinstance(group, list):
            before = set(map(fold, was or ()))
            untagged = before - set(map(fold, now))
            kept = [member for member in group if fold(member) not in untagged]
            group = unique([*kept, *(member for member in now if fold(member) not in before)])
        elif isinstance(now, list) and isinstance(group, int) and was is None:
            group = now  # a number counted cards that had no names, and now they have
        groups[name] = group
    return groups


def _dropped(old: Mapping[str, Any], renaming: Renaming, new: Mapping[str, Any]) -> list[str]:
    inherited, left = by_key(renaming.keys(old)), set(map(fold, new))
    return [
        name
        for name, entry in old.items()
        if not any(key in left and inherited.get(key) == entry for key in map(fold, renaming.heirs(name)))
    ]


def _settle_size(merged: Spec, old: DeckSpec, warnings: list[Note]) -> None:
    """The deck's `size` stays, set or not, while the list fits. A deck with no game takes the list's."""
    if "game" in old and "size" not in old:
        merged.pop("size", None)
    cards = sum(merged["cards"].values())
    if merged.get("size", cards) < cards:
        message = f"The list has {cards:,} shuffled cards, so `size` is raised from {merged['size']:,}."
        warnings.append(note("size_raised", message))
        merged["size"] = cards
    size = merged.get("size") or (find_game(merged["game"]).size if merged.get("game") else cards)
    if (filler := size - cards - sum(group for group in merged["groups"].values() if isinstance(group, int))) > 0:
        message = f"The deck shuffles {size:,} cards, so it has {plural(filler, 'card')} that the list does not name."
        warnings.append(
            note("short_list", f"{message} If the list is the whole deck, set `size` to {size - filler:,}.")
        )
