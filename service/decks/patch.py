"""JSON Merge Patch (RFC 7396) for decks, in which names match as they do everywhere else."""

from contextlib import suppress
from typing import Any

from marshmallow import ValidationError

from service.decks.building import build_deck
from service.decks.deck import Catalogue, Deck, open_deck
from service.decks.effects_index import index_effects
from service.decks.identity import listed_as
from service.decks.references import Renaming
from service.decks.renaming import by_key, card_successors, hidden_tags, needed_cards, renamed_definitions
from service.decks.schema import InlineDeck
from service.decks.spec import DeckSpec, as_spec
from service.messages import Refusal, listing, quoted
from service.names import fold

Fields = dict[str, Any]

_KEYED_BY_NAMES = ("cards", "groups", "list_groups", "aliases", "zones", "goals", "facts", "effects")
_DEFINING_NAMES = ("cards", "groups", "aliases", "zones", "goals")
_DECK = InlineDeck()


def patched_deck(deck: Fields, patch: Fields, catalogue: Catalogue | None = None) -> Fields:
    """What the deck already said follows a name that is removed or renamed. The patch itself is taken as it is.

    A null field stays in the result as null, so that the schema still refuses a misspelt one.
    """
    result = _applied(deck, patch)
    if _names(result) == _names(deck) and None not in _object(patch.get("cards")).values():
        return result
    before = open_deck(as_spec(deck), catalogue)
    patch = _by_listed_names(before, patch)
    result = _applied(deck, patch)
    with suppress(ValidationError):  # the caller's own check reports it
        after = as_spec(_DECK.load(result))
        followed, needed = _followed(before, after)
        result = _applied(deck | followed, patch)
        if needed:
            result["cards"] |= dict.fromkeys(needed, 0)
    return result


def build_edited(before: Deck, spec: DeckSpec) -> Deck:
    """`build_deck`, except that a group or effect which was already unusable does not block an edit elsewhere.

    That is so when the catalogue that gave its tags is not loaded, as after a restore.
    """
    with suppress(Refusal):
        return build_deck(spec, before.catalogue)
    groups, effects = dict(spec.get("groups", {})), dict(spec.get("effects", {}))
    for name, old in before.spec.get("groups", {}).items():
        new = groups.get(name)
        if new == old or (isinstance(new, list) and isinstance(old, list) and _adds_only_cards(new, old, spec)):
            try:
                before.find(name, "groups")
            except Refusal:
                groups[name] = []
    for name, effect in before.spec.get("effects", {}).items():
        if effects.get(name) == effect:
            try:
                index_effects(before, {name: effect})
            except Refusal:
                del effects[name]
    build_deck({**spec, "groups": groups, "effects": effects}, before.catalogue)
    return open_deck(spec, before.catalogue)


def _adds_only_cards(new: list[str], old: list[str], spec: DeckSpec) -> bool:
    return all(name in spec.get("cards", {}) for name in set(new) - set(old))


def _applied(deck: Fields, patch: Fields) -> Fields:
    result = dict(deck)
    for field, change in patch.items():
        if field in _KEYED_BY_NAMES:
            result[field] = {} if change is None else _merge(deck.get(field), change, field)
        elif field in ("rules", "plan"):
            result[field] = _merge_rules(deck.get(field), change)
        else:
            result[field] = "private" if field == "visibility" and change is None else change
    return result


def _object(value: Any) -> Fields:
    """The patch is not checked yet, so anything may stand where an object should."""
    return value if isinstance(value, dict) else {}


def _names(deck: Fields) -> list[list[str]]:
    in_zones = [name for zone in _object(deck.get("zones")).values() for name in _object(zone)]
    return [in_zones, *(list(_object(deck.get(field))) for field in _DEFINING_NAMES)]


def _by_listed_names(deck: Deck, patch: Fields) -> Fields:
    """A card's alias or printed name changes that card, and does not add a second beside it."""
    changes = _object(patch.get("cards"))
    redefined = {fold(name) for field in ("aliases", "groups", "goals") for name in _object(patch.get(field))}
    removed = {fold(name) for name, copies in changes.items() if copies is None}
    names = [name for name in changes if fold(name) not in redefined]
    # An id is one art of a card, so it is listed by itself.
    spellings = listed_as(deck, [name for name in names if fold(name) not in deck.names and not name.isdecimal()])
    aliases = {} if patch.get("aliases", {}) is None else by_key(deck.spec.get("aliases", {}))
    spellings |= {name: [aliases[fold(name)]] for name in names if fold(name) in aliases}
    cards: Fields = {}
    for name, copies in changes.items():
        listed = [card for card in spellings.get(name, ()) if fold(card) not in removed] or [name]
        if len(listed) > 1 and copies is not None:
            some = listing([quoted(card) for card in listed[:5]])
            raise Refusal(f"The deck lists {quoted(name)} as {some}. Name those.", "cards")
        if twice := cards.keys() & listed:
            raise Refusal(f"`cards` has {quoted(twice.pop())} twice. Merge the two.", "cards")
        cards |= dict.fromkeys(listed, copies)
    return patch | {"cards": cards} if cards else patch


def _followed(before: Deck, after: DeckSpec) -> tuple[Fields, list[str]]:
    """The old deck in terms of the new names, and the removed cards that must stay with no copies."""
    old, cards = before.spec, set(map(fold, after.get("cards", ())))
    old_aliases = by_key(old.get("aliases", {}))
    aliases = {key for key, card in by_key(after.get("aliases", {})).items() if old_aliases.get(key) != card}
    defined = cards | aliases | set(map(fold, after.get("groups", ())))
    has_lost_a_card = not cards.issuperset(map(fold, old.get("cards", ())))
    moved = card_successors(old, after, before.catalogue) if has_lost_a_card else {}
    removed = {key: heirs for key, heirs in moved.items() if fold(old_aliases.get(key, key)) not in cards}
    needed = needed_cards(before, after, {key for key, heirs in removed.items() if not heirs and key not in defined})
    staying = set(map(fold, needed))
    removed = {key: heirs for key, heirs in removed.items() if fold(old_aliases.get(key, key)) not in staying}
    gone = {key: heirs for key, heirs in removed.items() if key not in defined}
    renamed = {key: [name] for key, name in renamed_definitions(old, after).items()}
    successors = gone | renamed | hidden_tags(before, after.get("cards", {}))
    followed: Fields = dict(Renaming(successors, before.facts.tags if successors else ()).deck(old))
    if "aliases" in old:
        heirs = {alias: removed.get(fold(card), [card]) for alias, card in old["aliases"].items()}
        followed["aliases"] = {alias: names[0] for alias, names in heirs.items() if len(names) == 1}
    if "facts" in old:  # they are about the cards in zones too
        stay = _in_zones(after) | defined | staying
        to_zones = {key: [card] for key, card in old_aliases.items() if key in gone and fold(card) in stay}
        moves: dict[str, list[str]] = {key: [] for key in _in_zones(old)} | gone | to_zones
        followed["facts"] = Renaming({key: moves[key] for key in moves.keys() - stay}).keys(old["facts"])
    return followed, needed


def _in_zones(spec: DeckSpec) -> set[str]:
    return {fold(name) for zone in spec.get("zones", {}).values() for name in zone}


def _merge_rules(target: Any, patch: Any) -> Any:
    if not isinstance(patch, dict):
        return patch
    target = target if isinstance(target, dict) else {}
    return target | {name: _merge_rules(target.get(name), change) for name, change in patch.items()}


def _merge(target: Any, patch: Any, field: str) -> Any:
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    spellings = {fold(name): name for name in result}
    changed: set[str] = set()
    # Removals first, so that {"bolt": null, "Bolt": 4} respells a card.
    for name, change in sorted(patch.items(), key=lambda item: item[1] is not None):
        key = fold(name)
        if change is None:
            result.pop(spellings.pop(key, name), None)
        elif key in changed:
            raise Refusal(f"`{field}` has {quoted(name)} twice. Merge the two.", field)
        else:
            changed.add(key)
            spelling = spellings.get(key, name)
            result[spelling] = _merge(result.get(spelling), change, field)
    return result
