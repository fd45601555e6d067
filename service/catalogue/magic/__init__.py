"""Reads what Magic's cards do for mana from their rules text, by general patterns.

It happens when a deck is looked up, since some cards depend on the deck. So better patterns need no new download.
Scryfall's `produced_mana` would not do: it is empty for a fetch land, and includes restricted mana.
"""

from service.catalogue.magic.for_deck import READ_TAGS, read_for_deck

__all__ = ["READ_TAGS", "read_for_deck"]
