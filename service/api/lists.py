"""Reads a decklist for one request, alone or into a deck."""

from typing import Any

from service.api.call import Call
from service.api.cards import card_index, catalogue_of
from service.api.saved_decks import checked
from service.decklists import Reading, read_decklist
from service.decks.changes import changes_between
from service.decks.deck import Deck, open_deck
from service.decks.games import find_game
from service.decks.merge import list_groups, merged_deck
from service.decks.schema import InlineDeck
from service.decks.spec import as_spec
from service.limits import DECK_CARDS
from service.messages import note

Fields = dict[str, Any]

IF_BLANK = {"size": DECK_CARDS}  # a deck with no cards and no game has no size of its own
_INLINE_DECK = InlineDeck()


def read_list(call: Call, data: bytes, options: Fields) -> Reading:
    reading = read_decklist(data, options.get("game"), options.get("exclude", ()), card_index(call))
    if reading.format != "deckodds" and (tagged := list_groups(reading.deck)):  # an export states its own
        reading.deck["list_groups"] = tagged
    return reading


def merge_list(call: Call, deck: Fields, data: bytes, options: Fields) -> tuple[Fields, Deck, Fields]:
    """The deck with the list read into it, as fields and as checked, and the rest of the reply."""
    game, asked = deck.get("game"), options.get("game")
    reading = read_list(call, data, {**options, "game": game or asked})
    before = open_deck(as_spec(IF_BLANK | deck), catalogue_of(call))
    spec, warnings, dropped = merged_deck(before, as_spec(deck), reading.deck, reading.warnings)
    if game and asked and find_game(asked) != find_game(game):
        warnings.append(note("game_kept", f"The deck's `game` stays {game}. PATCH the deck to change it."))
    merged = _INLINE_DECK.load(deck | spec)
    after = checked(call, merged, before)
    changes = changes_between(before, after, dropped)
    return merged, after, {"format": reading.format, "warnings": warnings, "changes": changes}
