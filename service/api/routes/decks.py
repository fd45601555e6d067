"""Save, list, change and delete decks."""

import re
from datetime import datetime, timedelta
from typing import Any

from flask import Blueprint, Response

from service.api import saving
from service.api.caching import check_before_writing, check_if_match, deck_etag, keeping, unless_unchanged
from service.api.endpoint import Call, Endpoint
from service.api.kinds import EXAMPLE_DECK
from service.api.replies import empty_reply, json_reply, timestamp
from service.api.saved_decks import (
    DECKS_AT_THE_COST_OF_ONE,
    as_draft,
    as_fields,
    checked,
    known,
    look_up,
    show,
    show_checked,
    show_saved,
)
from service.api.schemas import decks as schemas
from service.decks.building import build_deck
from service.decks.games import find_game
from service.decks.patch import patched_deck
from service.decks.renaming import without_lost_tags
from service.decks.schema import DeckInput, DeckPatch, InlineDeck, NamedDeck
from service.decks.spec import as_spec
from service.messages import Refusal
from service.store import decks
from service.store.decks import Address, Draft, SavedDeck

blueprint = Blueprint("decks", __name__, url_prefix="/v1/decks")

_DECK, _PATCHED, _OWN_ID = DeckInput(), NamedDeck(), NamedDeck(only=["external_id"])
_EPOCH, _TICK = datetime(1970, 1, 1), timedelta(microseconds=1)


def _example() -> dict[str, Any]:
    times = dict.fromkeys(("created_at", "updated_at"), timestamp(datetime(2026, 1, 1)))
    saved = {"external_id": None, "visibility": "private", "version": 1, **times}
    reply = {"id": "3f" * 16, **show(build_deck(EXAMPLE_DECK)), **saved}
    return {"body": EXAMPLE_DECK, "reply": reply}


@Endpoint(
    blueprint,
    "POST",
    "",
    "createDeck",
    "space",
    201,
    schemas.Deck,
    body=_DECK,
    errors=(403, 409),
    etag="deck",
    idempotent=True,
    examples=_example,
)
def create_deck(call: Call) -> Response:
    """Save a deck"""
    draft = as_draft(call, call.body)
    return saving.create(call, draft, asked=draft)


@Endpoint(
    blueprint,
    "POST",
    "/check",
    "checkDeck",
    "open",
    reply=schemas.CheckedDeck,
    body=InlineDeck(),
    examples=lambda: {"body": EXAMPLE_DECK},
)
def check_deck(call: Call) -> Response:
    """Check a deck

    Gives the deck as it would be saved, with its warnings. Saves nothing, and needs no `name`.
    """
    return json_reply(show_checked(checked(call, call.body), call.body))


@Endpoint(blueprint, "GET", "", "listDecks", "space", reply=schemas.DeckPage, query=schemas.DeckSearch())
def list_decks(call: Call) -> Response:
    """List your decks

    Newest first. A page of very large decks may be shorter than `limit`: follow `next_cursor` until it is null.
    """
    query = call.query
    search = decks.Search(
        limit=query.get("limit", 50),
        after=_read_cursor(query["cursor"]) if "cursor" in query else None,
        game=find_game(query["game"]).id if "game" in query else None,
        q=query.get("q"),
        external_id=query.get("external_id"),
    )
    page, more = decks.list_decks(call.database, call.space, search)
    call.will_handle(sum(len(saved.document) for saved in page) // DECKS_AT_THE_COST_OF_ONE)
    cursor = f"{(page[-1].created_at - _EPOCH) // _TICK:x}-{page[-1].id}" if more else None
    return json_reply({"items": [show_saved(call, saved) for saved in page], "next_cursor": cursor})


def _read_cursor(cursor: str) -> tuple[datetime, str]:
    found = re.fullmatch("([0-9a-f]{1,14})-([0-9a-f]{32})", cursor)
    if not found:
        raise Refusal("`cursor` must be the `next_cursor` of an earlier page.", "cursor")
    return _EPOCH + int(found[1], 16) * _TICK, found[2]


@Endpoint(blueprint, "GET", "/<deck_id>", "getDeck", "optional", reply=schemas.Deck, etag="deck", examples=_example)
def get_deck(call: Call, deck_id: str) -> Response:
    """Read a deck

    By its `id`, a public deck needs no key.
    """
    saved = look_up(call, deck_id)
    check_if_match(saved)

    def whole_reply() -> Response:
        call.will_handle(len(saved.document))
        return json_reply(show_saved(call, saved))

    return unless_unchanged(deck_etag(call, saved), keeping(call, saved), whole_reply)


@Endpoint(
    blueprint,
    "PUT",
    "/<deck_id>",
    "replaceDeck",
    "space",
    reply=schemas.Deck,
    body=_DECK,
    errors=(403, 409),
    etag="deck",
    examples=_example,
)
def replace_deck(call: Call, deck_id: str) -> Response:
    """Replace a deck

    Fields left out go back to their defaults.
    """
    draft = as_draft(call, call.body)
    return saving.written_reply(call, saving.change(call, Address(deck_id), lambda _: draft))


@Endpoint(
    blueprint,
    "PUT",
    "/external/<encoded:external_id>",
    "putDeckByExternalId",
    "space",
    reply=schemas.Deck,
    body=_DECK,
    errors=(403,),
    etag="deck",
    may_create=True,
    examples=_example,
)
def put_deck(call: Call, external_id: str) -> Response:
    """Create or replace a deck

    In one step, so racing calls leave one deck. Fields left out go back to their defaults.
    """
    if call.body.get("external_id", external_id) != external_id:
        raise Refusal("`external_id` differs from the path's. Leave it out, or change it by PATCH.", "external_id")
    draft = as_draft(call, call.body | _OWN_ID.load({"external_id": external_id}))
    written = saving.change(call, Address(external_id=external_id), lambda _: draft, create=lambda: draft)
    return saving.written_reply(call, written)


@Endpoint(
    blueprint,
    "PATCH",
    "/<deck_id>",
    "patchDeck",
    "space",
    reply=schemas.Deck,
    body=DeckPatch(),
    body_is="patch",
    errors=(403, 409),
    etag="deck",
    examples=lambda: {"body": {"cards": {"Ember Drake": 3}, "visibility": "public"}},
)
def patch_deck(call: Call, deck_id: str) -> Response:
    """Change part of a deck

    The body is a JSON Merge Patch: objects merge, and null removes. A card that is removed also leaves the groups,
    aliases, facts and effects. Patches sent at the same time all survive.
    """

    def apply(saved: SavedDeck) -> Draft:
        before = known(call, saved)
        fields = _PATCHED.load(patched_deck(as_fields(saved), call.body, before.catalogue))
        if "cards" in call.body:
            fields |= without_lost_tags(before, as_spec(fields))
        return as_draft(call, fields, checked(call, fields, before))

    return saving.written_reply(call, saving.change(call, Address(deck_id), apply))


@Endpoint(blueprint, "DELETE", "/<deck_id>", "deleteDeck", "space", 204, errors=(403,), etag="deck")
def delete_deck(call: Call, deck_id: str) -> Response:
    """Delete a deck

    Its history and its links go with it.
    """
    decks.delete_deck(call.database, call.space, Address(deck_id), check_before_writing)
    return empty_reply()
