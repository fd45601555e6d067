"""Between the store and the rest: opening a saved deck, checking one for saving, showing one."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from marshmallow import ValidationError

from service.api.auth import key_needed
from service.api.call import Call
from service.api.cards import catalogue_of
from service.api.replies import timestamp
from service.decks.building import build_deck
from service.decks.deck import Deck, open_deck
from service.decks.games import find_game
from service.decks.legality import deck_warnings
from service.decks.patch import build_edited
from service.decks.spec import as_spec
from service.limits import STORED_BYTES
from service.messages import Refusal
from service.store.decks import Address, Draft, SavedDeck, as_document, existing, find_deck, owned

DECKS_AT_THE_COST_OF_ONE = 8  # showing a stored deck in a list is cheaper than reading one of its size


def look_up(call: Call, deck_id: str | None = None, external_id: str | None = None) -> SavedDeck:
    """The deck's row, for a request that may need no more than that."""
    saved = call.deck or find_deck(call.database, call.caller, Address(deck_id, external_id))
    if saved is None and call.caller is None:  # the same reply whether the deck is private or unknown
        raise key_needed("No public deck has this id. For your own, send `Authorization: Bearer KEY`.")
    return existing(saved)


def own_deck(call: Call, deck_id: str) -> SavedDeck:
    return owned(look_up(call, deck_id), call.space)


def fetch(call: Call, deck_id: str) -> SavedDeck:
    saved = look_up(call, deck_id)
    call.will_handle(len(saved.document))
    return saved


def to_ask(call: Call, saved: SavedDeck) -> Deck:
    call.will_handle(len(saved.document))
    return known(call, saved)


def known(call: Call, saved: SavedDeck) -> Deck:
    return opened(saved).knowing(catalogue_of(call))


def opened(saved: SavedDeck) -> Deck:
    # Keyed by the text itself, so an edited deck can never get its old self.
    return (_open_small if len(saved.document) <= 8192 else _open)(saved.document)


def _open(document: str) -> Deck:
    return open_deck(json.loads(document))


_open_small = lru_cache(maxsize=128)(_open)


def sent_deck(call: Call, fields: dict[str, Any]) -> Deck:
    """A loaded `InlineDeck` that came in a body's `deck`."""
    with inside("deck"):
        return build_deck(as_spec(fields), catalogue_of(call))


def checked(call: Call, fields: dict[str, Any], before: Deck | None = None) -> Deck:
    """A loaded `InlineDeck`, checked as for saving. `before` is the deck that it is an edit of."""
    spec = as_spec(fields)
    if "game" in spec:
        spec["game"] = find_game(fields["game"]).id
    if len(as_document(spec).encode()) > STORED_BYTES:
        raise Refusal(f"A saved deck may take {STORED_BYTES:,} bytes as JSON. Remove some names.")
    return build_edited(before, spec) if before else build_deck(spec, catalogue_of(call))


def as_draft(call: Call, fields: dict[str, Any], deck: Deck | None = None) -> Draft:
    """`deck` is what `checked` gave, if it was already called."""
    return Draft((deck or checked(call, fields)).spec, fields.get("external_id"), fields.get("visibility", "private"))


def as_fields(saved: SavedDeck) -> dict[str, Any]:
    """The deck as its owner would send it."""
    return {**json.loads(saved.document), "external_id": saved.external_id, "visibility": saved.visibility}


@contextmanager
def inside(field: str) -> Iterator[None]:
    """Points an error to its place in a body that has the deck or the question in `field`."""
    try:
        yield
    except ValidationError as error:
        raise ValidationError({field: error.messages}) from None
    except Refusal as refusal:
        raise type(refusal)(refusal.message, f"{field}.{refusal.field}".rstrip(".")) from None


def show(deck: Deck) -> dict[str, Any]:
    return {
        **dict.fromkeys(("name", "game", "size", "plan")),
        **{name: {} for name in ("cards", "groups", "aliases", "zones", "rules", "goals", "facts", "effects")},
        "list_groups": {},
        **deck.spec,
        "effective_size": deck.size,
        "effective_rules": deck.rules.as_data(),
        "warnings": deck_warnings(deck),
    }


def show_saved(call: Call, saved: SavedDeck) -> dict[str, Any]:
    return {
        "id": saved.id,
        **show(known(call, saved)),
        "external_id": saved.external_id if saved.belongs_to(call.caller) else None,
        "visibility": saved.visibility,
        "version": saved.version,
        "created_at": timestamp(saved.created_at),
        "updated_at": timestamp(saved.updated_at),
    }


def show_checked(deck: Deck, fields: dict[str, Any]) -> dict[str, Any]:
    return {**show(deck), "external_id": fields.get("external_id"), "visibility": fields.get("visibility", "private")}
