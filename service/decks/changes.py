"""What a new list changed in a deck, for its owner to look over."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

from service.decks.deck import Deck
from service.decks.identity import card_keys, shown_names
from service.names import fold


def changes_between(before: Deck, after: Deck, dropped: Mapping[str, list[str]] | None = None) -> dict[str, Any]:
    """A card that only has another id, art or spelling has not changed. `dropped` is as the merge gave it."""
    old_keys, new_keys = card_keys(before), card_keys(after)
    by_spelling = {fold(name): key for name, key in old_keys.items()}
    new_keys = {name: by_spelling.get(fold(name), key) for name, key in new_keys.items()}
    spellings = {key: name for name, key in [*reversed(old_keys.items()), *reversed(new_keys.items())]}
    old_cards, new_cards = _copies(before, old_keys, spellings), _copies(after, new_keys, spellings)
    old_groups, new_groups = _groups(before), _groups(after)
    grouped = 0
    for _, piles in new_groups.values():
        grouped |= piles
    sizes = {}
    for key, (name, _) in (old_groups | new_groups).items():
        was, now = (
            deck.copies(groups.get(key, ("", 0))[1]) for deck, groups in ((before, old_groups), (after, new_groups))
        )
        if was != now:
            sizes[name] = {"before": was, "after": now}
    added, removed, dropped = surplus(new_cards, old_cards), surplus(old_cards, new_cards), dropped or {}
    lost = [name for names in dropped.values() for name in names]
    return {
        "added": added,
        "removed": removed,
        "ungrouped": [
            name for name in new_cards if name not in old_cards and not after.find(name, "cards").piles & grouped
        ],
        "groups": sizes,
        "dropped": dropped,
        "names": shown_names(before, [*removed, *lost]) | shown_names(after, [*added, *removed]),
    }


def surplus(cards: Mapping[str, int], others: Mapping[str, int]) -> dict[str, int]:
    copies = {fold(name): count for name, count in others.items()}
    return {name: more for name, count in cards.items() if (more := count - copies.get(fold(name), 0)) > 0}


def _copies(deck: Deck, keys: Mapping[str, Hashable], spellings: Mapping[Hashable, str]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for name, key in keys.items():
        copies[spellings[key]] += deck.spec["cards"][name]
    return copies


def _groups(deck: Deck) -> dict[str, tuple[str, int]]:
    """Each group's spelling and piles, by folded name."""
    return {fold(name): (name, deck.piles_if_any(name)) for name in deck.spec.get("groups", {})}
