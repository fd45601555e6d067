"""The cards that this worker has lately identified. Every reply that shows a deck needs them, and decks share many."""

from collections.abc import Mapping

from service import limits
from service.catalogue.card import Card
from service.catalogue.identify import identify
from service.store.cards import Edition

_MOST_CARDS = 5_000
_MOST_ALIASES = 4

# By the catalogue's digest, so new cards are seen at once. None for an unknown spelling.
_recent: dict[tuple[str, str, str, tuple[str, ...]], Card | None] = {}


def identified(edition: Edition, asked: Mapping[str, tuple[str, ...]]) -> Mapping[str, Card | None]:
    """As `identify`. In a longer list, which ids are tried as alternate arts depends on the others."""
    if len(asked) > limits.ALTERNATE_ARTS or any(len(aliases) > _MOST_ALIASES for aliases in asked.values()):
        return identify(edition, asked)
    found, missing = {}, {}
    for name, aliases in asked.items():
        try:
            found[name] = _recent[edition.game, edition.digest, name, aliases]
        except KeyError:  # not `in`: another thread may clear it in between
            missing[name] = aliases
    known = identify(edition, missing) if missing else {}
    if len(_recent) > _MOST_CARDS:
        _recent.clear()
    for name, aliases in missing.items():
        found[name] = _recent[edition.game, edition.digest, name, aliases] = known.get(name)
    return found
