"""A deck's history, for its owner alone."""

import json
import re
from itertools import zip_longest
from typing import Any

from flask import Blueprint, Response

from service.api import saving
from service.api.endpoint import Call, Endpoint
from service.api.history import version_changes
from service.api.replies import json_reply, timestamp
from service.api.saved_decks import DECKS_AT_THE_COST_OF_ONE, as_fields, own_deck, show_saved
from service.api.schemas import decks as deck_schemas
from service.api.schemas import versions as schemas
from service.messages import Refusal
from service.store.decks import Address, Draft, SavedDeck
from service.store.versions import find_version, list_versions

blueprint = Blueprint("versions", __name__, url_prefix="/v1/decks")

_BLANK = {"visibility": "private"}  # what version 1 is compared with


def _number(text: str) -> int:
    """0, which no version has, for anything but a number."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else 0


def _show(version: SavedDeck, older: SavedDeck | None) -> dict[str, Any]:
    changes = None
    if version.version == 1:
        changes = version_changes(_BLANK, as_fields(version))
    elif older and older.version == version.version - 1:
        changes = version_changes(as_fields(older), as_fields(version))
    return {"version": version.version, "saved_at": timestamp(version.updated_at), "changes": changes}


@Endpoint(
    blueprint,
    "GET",
    "/<deck_id>/versions",
    "listVersions",
    "space",
    reply=schemas.VersionPage,
    query=schemas.VersionSearch(),
    errors=(403,),
)
def list_deck_versions(call: Call, deck_id: str) -> Response:
    """List a deck's versions

    Newest first, each with what it changed. Follow `next_cursor` until it is null.
    """
    deck, limit = own_deck(call, deck_id), call.query.get("limit", 50)
    newest = _number(call.query["cursor"]) if "cursor" in call.query else deck.version
    if not newest:
        raise Refusal("`cursor` must be the `next_cursor` of an earlier page.", "cursor")
    found = list_versions(call.database, deck, newest, limit + 1)
    call.will_handle(sum(len(version.document) for version in found) // DECKS_AT_THE_COST_OF_ONE)
    items = [_show(version, older) for version, older in zip_longest(found[:limit], found[1:])]
    return json_reply({"items": items, "next_cursor": str(found[limit].version) if len(found) > limit else None})


@Endpoint(
    blueprint, "GET", "/<deck_id>/versions/<version>", "getVersion", "space", reply=deck_schemas.Deck, errors=(403,)
)
def get_version(call: Call, deck_id: str, version: str) -> Response:
    """Read a deck as it was"""
    old = find_version(call.database, own_deck(call, deck_id), _number(version))
    call.will_handle(len(old.document))
    return json_reply(show_saved(call, old))


@Endpoint(
    blueprint,
    "POST",
    "/<deck_id>/versions/<version>/restore",
    "restoreVersion",
    "space",
    reply=deck_schemas.Deck,
    errors=(403,),
    etag="deck",
)
def restore_version(call: Call, deck_id: str, version: str) -> Response:
    """Save an earlier version as the newest

    `visibility` and `external_id` stay as they are now.
    """
    old = find_version(call.database, own_deck(call, deck_id), _number(version))
    call.will_handle(len(old.document))
    spec = json.loads(old.document)  # checked when it was saved, so a change of catalogue cannot block this
    written = saving.change(call, Address(deck_id), lambda now: Draft(spec, now.external_id, now.visibility))
    return saving.written_reply(call, written)
