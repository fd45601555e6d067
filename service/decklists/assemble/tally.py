"""Adds a list's entries up into cards, zones, aliases, groups and facts."""

import re
from collections.abc import Iterable, Mapping

from service import limits
from service.decklists.card_ids import is_under_pokemon
from service.decklists.model import MAIN, Entry
from service.decklists.notices import Notices
from service.decklists.words import sure_zone
from service.decks.facts import FactSpec, Printed
from service.decks.renaming import free_name
from service.decks.spec import DeckSpec, Groups
from service.messages import Refusal, plural, quoted
from service.names import OTHER, fold

_DASH = re.compile(" [–—−] ")
_SLASHES = re.compile(r" ?/+ ?")


def tally(entries: list[Entry], printed: Mapping[str, Printed], keeps_printings: bool, notices: Notices) -> DeckSpec:
    _check_names(entries)
    _name_by_id(entries, notices)
    _rename_other(entries, notices)
    respelled = _join_spellings(entries, printed, notices)
    keys = _keys(entries)
    plain_names = _plain_names(entries, keys)
    zones: dict[str, dict[str, int]] = {MAIN: {}}
    zone_spellings = {MAIN: MAIN}
    for entry, key in zip(entries, keys, strict=True):
        cards = zones.setdefault(zone_spellings.setdefault(fold(entry.zone), entry.zone), {})
        cards[key] = cards.get(key, 0) + entry.count
    shuffled = [(entry, key) for entry, key in zip(entries, keys, strict=True) if entry.zone == MAIN]
    cards = zones.pop(MAIN)
    taken = {OTHER, *map(fold, cards)}
    aliases = {}
    ids = [(entry.id, key) for entry, key in shuffled]
    printings = [(e.printing, key) for e, key in shuffled if keeps_printings and " " in e.printing and e.name == key]
    for alias, key in [*ids, *respelled.items(), *plain_names.items(), *printings]:
        if alias and key in cards and fold(alias) not in taken:
            aliases[alias] = key
            taken.add(fold(alias))
    groups = _groups(shuffled, plain_names, taken, notices)
    facts: dict[str, FactSpec] = {key: {"numbers": dict(entry.numbers)} for entry, key in shuffled if entry.numbers}
    return {"cards": cards, "groups": groups, "aliases": aliases, "zones": zones, "facts": facts}


def _check_names(entries: list[Entry]) -> None:
    for entry in entries:
        if len(name := _full_name(entry) or entry.id) > limits.NAME_LENGTH:
            where = f" on line {entry.line}" if entry.line else ""
            raise Refusal(
                f"The name {quoted(name)}{where} is longer than {limits.NAME_LENGTH} characters. "
                "Shorten it, or give each card a line of its own."
            )


def _name_by_id(entries: list[Entry], notices: Notices) -> None:
    """The id is the identity, so all its entries take the first name that one of them gives."""
    names: dict[str, str] = {}
    for entry in entries:
        if entry.id and entry.name and fold(first := names.setdefault(entry.id, entry.name)) != fold(entry.name):
            message = f"{quoted(entry.name)} has the id of {quoted(first)} and was added to it."
            notices.warn("merged_cards", f"{message} If they differ, correct the id.", entry.line)
    for entry in entries:
        if entry.id:
            entry.name = names.get(entry.id, entry.id)


def _rename_other(entries: list[Entry], notices: Notices) -> None:
    for entry in entries:
        if len(entry.name) == len(OTHER) and fold(entry.name) == OTHER:
            entry.name += " cards"
            message = f'"other" is reserved, so these are called {quoted(entry.name)}. Rename them to choose.'
            notices.warn("renamed", message, entry.line)


def _join_spellings(entries: list[Entry], printed: Mapping[str, Printed], notices: Notices) -> dict[str, str]:
    """Give each card one spelling, whatever its slashes or dashes. Returns the others, each with the one chosen."""
    names = dict.fromkeys(entry.name for entry in entries)
    plain = {name: _SLASHES.sub("/", _DASH.sub(" - ", fold(name))) for name in names}
    first_of_card: dict[str, str] = {}
    for name in (entry.name for entry in entries if entry.name in printed and not entry.id):
        plain[name] = first_of_card.setdefault(printed[name].name, plain[name])
    chosen: dict[str, str] = {}
    for name, key in plain.items():
        if key not in chosen or (" // " in name and " // " not in chosen[key]):
            chosen[key] = _DASH.sub(" - ", name)
    by_front: dict[str, list[str]] = {}
    for name in chosen.values():
        if " // " in name:
            by_front.setdefault(fold(name.partition(" // ")[0]), []).append(name)
    respelled = {}
    for entry in entries:
        key = plain[entry.name]
        name = chosen[key]
        if len(wholes := by_front.get(key, [])) == 1:
            name = wholes[0]
            message = f"{quoted(entry.name)} was added to {quoted(name)}. If they differ, rename one."
            notices.warn("merged_cards", message, entry.line)
        if name != entry.name:
            respelled[entry.name] = name
            entry.name = name
    return respelled


def _full_name(entry: Entry) -> str:
    is_apart = entry.name and entry.version and not fold(entry.name).endswith(fold(entry.version))
    return f"{entry.name} - {entry.version}" if is_apart else entry.name


def _plain_names(entries: list[Entry], keys: list[str]) -> dict[str, str]:
    """Names that stand for one version only, and so need no group."""
    versions: dict[str, set[str]] = {}
    for entry, key in zip(entries, keys, strict=True):
        if entry.version and entry.zone == MAIN:
            versions.setdefault(entry.name, set()).add(key)
    return {name: found.pop() for name, found in versions.items() if len(found) == 1}


def _keys(entries: list[Entry]) -> list[str]:
    """Each entry's name in the deck. Cards that share a name but may differ get their id or printing."""
    marks = [entry.id or (entry.printing if entry.printing and is_under_pokemon(entry) else "") for entry in entries]
    by_name: dict[str, set[str]] = {}
    for entry, mark in zip(entries, marks, strict=True):
        if mark:
            by_name.setdefault(_full_name(entry), set()).add(mark)
    keys = []
    for entry, mark in zip(entries, marks, strict=True):
        name = _full_name(entry)
        keys.append(f"{name} {mark or '(unnumbered)'}" if len(by_name.get(name, ())) > 1 else name)
    spellings: dict[str, str] = {}
    chosen = {key: spellings.setdefault(fold(key), key) for key in dict.fromkeys(keys)}
    return [chosen[key] for key in keys]


def _groups(
    shuffled: list[tuple[Entry, str]], plain_names: dict[str, str], taken: set[str], notices: Notices
) -> Groups:
    shared_names = [(entry.name, key) for entry, key in shuffled if entry.name != key and entry.name not in plain_names]
    labels = [(label, key) for entry, key in shuffled for label in (entry.section, *entry.tags) if label]
    groups: Groups = {}
    dropped = 0
    for label, members in [*_collect(shared_names), *_collect(labels)]:
        if len(groups) == limits.GROUPS:
            dropped += 1
            continue
        name = free_name(label, taken)
        if name != label:
            notices.warn(
                "renamed",
                f"The group {quoted(label)} is called {quoted(name)}, because its name is reserved, taken or "
                "too long. Rename it in the list to choose another.",
            )
        if sure_zone(label) not in (None, MAIN):
            notices.warn(
                "assumed_zone",
                f"The cards tagged {quoted(label)} are shuffled. If they should not be, put them under a "
                "heading of that name, or pass `exclude`.",
            )
        taken.add(fold(name))
        groups[name] = members
    if dropped:
        message = f"A deck has at most {limits.GROUPS} groups, which left out the last {plural(dropped, 'tag')}."
        notices.warn("groups_left_out", f"{message} Remove those that you do not need.")
    return groups


def _collect(pairs: Iterable[tuple[str, str]]) -> list[tuple[str, list[str]]]:
    groups: dict[str, tuple[str, dict[str, None]]] = {}
    for label, key in pairs:
        groups.setdefault(fold(label), (label, {}))[1][key] = None
    return [(label, list(members)) for key, (label, members) in groups.items() if key]
