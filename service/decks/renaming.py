"""Keeps what a user said about cards true when those cards leave the deck, or go by other names."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from service.decks.deck import Deck, by_facts, open_deck
from service.decks.spec import DeckSpec
from service.names import fold

# By folded old name: the names that take its place, or none for a card that left. Any other name stays.
Successors = Mapping[str, list[str]]


def renamed(names: Iterable[str], successors: Successors) -> list[str]:
    return unique(new for name in names for new in successors.get(fold(name), [name]))


def unique(names: Iterable[str]) -> list[str]:
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(fold(name), name)
    return list(spellings.values())


def renamed_keys(entries: Mapping[str, Any], successors: Successors) -> dict[str, Any]:
    """A card's own entry beats one that it would inherit."""
    heirs = {name: successors.get(fold(name), [name]) for name in entries}
    taken = {fold(name) for name in entries if fold(name) in map(fold, heirs[name])}
    result = {}
    for name, entry in entries.items():
        for heir in heirs[name]:
            if fold(heir) == fold(name) or fold(heir) not in taken:
                taken.add(fold(heir))
                result[heir] = entry
    return result


def renamed_groups(groups: Mapping[str, Any], successors: Successors) -> dict[str, Any]:
    return {name: renamed(group, successors) if isinstance(group, list) else group for name, group in groups.items()}


def renamed_effects(effects: Mapping[str, Any], successors: Successors) -> dict[str, Any]:
    return {name: _within(effect, successors) for name, effect in renamed_keys(effects, successors).items()}


def _within(part: Mapping[str, Any], successors: Successors) -> dict[str, Any]:
    """An effect or a step. An `only` may become empty, and then no card fits: without it, any would."""
    result = dict(part)
    for field in part.keys() & {"only", "not_with"}:
        result[field] = renamed(part[field], successors)
    for field in part.keys() & {"steps", "else"}:
        result[field] = [_within(step, successors) for step in part[field]]
    return result


def without_lost_tags(before: Deck, spec: DeckSpec) -> DeckSpec:
    """A printed name, or a tag that only the deck's own facts use, leaves with the last card that has it."""
    groups, effects = spec.get("groups", {}), spec.get("effects", {})
    listed = [name for group in groups.values() if isinstance(group, list) for name in group]
    listed += [name for key, effect in effects.items() for name in (key, *_named_within(effect))]
    from_facts = [name for name in unique(listed) if fold(name) not in before.names and by_facts(before, name)]
    if not from_facts:
        return spec
    after = open_deck(spec, before.catalogue)
    lost: Successors = {fold(name): [] for name in from_facts if not after.look_up(name)}
    return {**spec, "groups": renamed_groups(groups, lost), "effects": renamed_effects(effects, lost)}


def _named_within(part: Mapping[str, Any]) -> Iterator[str]:
    yield from (*part.get("only", ()), *part.get("not_with", ()))
    for step in (*part.get("steps", ()), *part.get("else", ())):
        yield from _named_within(step)
