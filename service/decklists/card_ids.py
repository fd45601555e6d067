"""Ids and set numbers that stand in a name without brackets: `Puddlemon BT1-010`, `Puddlet AAA 12`.

A real name can look like either, so they are cut out only when the list as a whole is written that way.
"""

import re

from service.decklists.model import Decklist, Entry
from service.decklists.words import POKEMON, known

_ID = r"(?P<id>[A-Z]{1,4}(?:\d{1,2}[A-Z]?-[A-Z]{0,2}\d{2,3}|-\d{3}))(?:[-_][Pp]\d{1,2})?"
_ID_ALONE = re.compile(_ID, re.I | re.A)
_ID_FIRST = re.compile(rf"[(\[]?{_ID}[)\]]?(?:$|(?P<colon>: ?)| - | )", re.I | re.A)
_ID_LAST = re.compile(rf"(?: \(DCG\))?(?: -)? [(\[]?{_ID}[)\]]?$", re.I | re.A)
_SET_NUMBER = re.compile(
    r" (?P<printing>(?:[A-Z][A-Z0-9]{1,7}(?:-[A-Z]{1,4})?|[AB]\d[a-z]|P-[AB]|(?<=Energy )Energy)"
    r" [A-Z]{0,4}\d{1,3}[a-z]?"
    r"|(?<=Energy )\d{1,3})(?: PH)?$"
)
_POCKET_SET = re.compile(r"(?:[AB]\d[a-z]?|P-?[AB]|PROMO-[AB]) ", re.I)
_TAIL = 40

# A game, and the ids that only it uses. Starter decks and promos are numbered alike everywhere.
_SETS = (
    ("bss", re.compile(r"BSS\d")),
    ("one-piece", re.compile(r"(?:OP|PRB)\d\d-")),
    ("gundam", re.compile(r"GD\d\d-")),
)


def plain_id(text: str) -> str:
    """The id without its mark of alternate art, or nothing if the text is no id."""
    found = _ID_ALONE.fullmatch(text)
    return found["id"].upper() if found else ""


def split_ids(entries: list[Entry]) -> None:
    splits = [_split_id(entry) for entry in entries]
    if sum(bool(card_id) for card_id, _ in splits) * 2 > len(entries):
        for entry, (card_id, name) in zip(entries, splits, strict=True):
            entry.id, entry.name = card_id, name
            entry.tags = tuple(tag for tag in entry.tags if not plain_id(tag))


def _split_id(entry: Entry) -> tuple[str, str]:
    name = entry.name
    if entry.id:
        return entry.id, name
    if card_id := plain_id(name):
        return card_id, ""
    if first := _ID_FIRST.match(name):
        if first["colon"]:
            entry.dialect = "bss"
        return first["id"].upper(), name[first.end() :]
    if last := _ID_LAST.search(name, max(0, len(name) - _TAIL)):
        return last["id"].upper(), name[: last.start()]
    return next(filter(None, map(plain_id, entry.tags)), ""), name


def game_of_ids(entries: list[Entry]) -> str | None:
    with_ids = [entry for entry in entries if entry.id]
    for game, pattern in _SETS:
        if any(pattern.match(entry.id) for entry in with_ids):
            return game
    # Other games number their sets BT1 too, so Digimon is known by its names or its eggs.
    if sum(entry.name.endswith("mon") or entry.zone == "eggs" for entry in with_ids) * 4 > len(with_ids):
        return "digimon"
    return None


def game_of_sets(entries: list[Entry]) -> str | None:
    """`game_of_ids`, while the ids may still stand in the names."""
    return game_of_ids([Entry(1, "", _split_id(entry)[0]) for entry in entries])


def split_set_numbers(decklist: Decklist, is_pokemon: bool) -> bool:
    """Cut off Pokémon printings, and say whether this is a Pokémon list by its looks."""
    entries = decklist.entries
    found = [_SET_NUMBER.search(entry.name, max(0, len(entry.name) - _TAIL)) for entry in entries]
    numbered = sum(map(bool, found))
    mostly = numbered > 1 and numbered * 2 > len(entries)
    looks_it = any(map(is_under_pokemon, entries)) or (mostly and any(" Energy" in entry.name for entry in entries))
    if is_pokemon or looks_it or mostly:
        for entry, match in zip(entries, found, strict=True):
            if match:
                entry.name, entry.printing = entry.name[: match.start()], match["printing"]
    return looks_it


def is_under_pokemon(entry: Entry) -> bool:
    """By its heading, or by a table's column of types."""
    return any(known(label) in POKEMON for label in (entry.section, *entry.tags) if label)


def has_pocket_sets(entries: list[Entry]) -> bool:
    """Whether the list's printings are those of Pokémon Pocket. Base Set 2 is B2 too, so one is not enough."""
    return sum(bool(_POCKET_SET.match(entry.printing)) for entry in entries) * 4 > 3 * len(entries) > 0
