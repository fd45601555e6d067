"""Moves cards out of a deck's shuffled cards, into a zone."""

from collections.abc import Sequence

from service.decklists.card_ids import plain_id
from service.decklists.notices import excerpt
from service.decks.references import Renaming
from service.decks.renaming import shared_names
from service.decks.spec import DeckSpec
from service.messages import Refusal
from service.names import did_you_mean, fold


def exclude_cards(spec: DeckSpec, names: Sequence[str], size: int) -> int:
    """Move out every copy of these cards, and return what is left of `size`."""
    meanings: dict[str, list[str]] = {fold(name): [] for zone in spec.get("zones", {}).values() for name in zone}
    meanings |= shared_names(spec) | {fold(alias): [card] for alias, card in spec.get("aliases", {}).items()}
    meanings |= {fold(name): [name] for name in spec["cards"]}
    moving: set[str] = set()
    for name in names:
        meant = meanings.get(fold(name), meanings.get(fold(plain_id(name) or name.lstrip("0"))))
        if meant is None:
            hint = did_you_mean(name, [*spec["cards"], *spec.get("aliases", {})])
            raise Refusal(f"The list has no card {excerpt(name)}.{hint or ' Give its name or id.'}", "exclude")
        moving.update(map(fold, meant))
    if moving and not (size := size - move_out(spec, moving, "excluded")):
        raise Refusal("`exclude` leaves no card to shuffle. Name fewer cards.", "exclude")
    return size


def move_out(spec: DeckSpec, keys: set[str], zone: str) -> int:
    """By folded name. Returns the copies that moved."""
    moved = {name: spec["cards"].pop(name) for name in list(spec["cards"]) if fold(name) in keys}
    there = spec["zones"].setdefault(next((name for name in spec["zones"] if fold(name) == zone), zone), {})
    spellings = {fold(name): name for name in there}
    for name, count in moved.items():
        spelling = spellings.get(fold(name), name)
        there[spelling] = there.get(spelling, 0) + count
    aliases = spec["aliases"]
    lost = {fold(alias): [aliases.pop(alias)] for alias, card in list(aliases.items()) if fold(card) in keys}
    spec["facts"] = Renaming(lost).keys(spec["facts"])
    spec.update(Renaming({key: [] for key in (*keys, *lost)}).deck(spec))
    return sum(moved.values())
