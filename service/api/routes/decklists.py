"""Read the decklists that people already have, and write them back."""

from pathlib import PureWindowsPath
from typing import Any

from flask import Blueprint, Response, request

from service.api import saving
from service.api.caching import keeping
from service.api.cards import catalogue_of
from service.api.endpoint import Call, Endpoint
from service.api.kinds import EXAMPLE_DECK
from service.api.lists import IF_BLANK, merge_list, read_list
from service.api.replies import json_reply
from service.api.request_input import read_upload
from service.api.saved_decks import as_draft, as_fields, checked, fetch, opened, sent_deck, show, show_checked
from service.api.schemas import decks as schemas
from service.decklists import Reading, write_decklist
from service.decks.building import build_deck
from service.decks.changes import changes_between
from service.decks.deck import open_deck
from service.decks.schema import NO_NAME, DeckInput, InlineDeck
from service.decks.spec import as_spec
from service.limits import NAME_LENGTH
from service.store.decks import Address, Draft, SavedDeck

blueprint = Blueprint("decklists", __name__, url_prefix="/v1")

Fields = dict[str, Any]

_INLINE_DECK, _DECK = InlineDeck(), DeckInput()
_LIST = "Deck\n4 Reef Scout\n20 Island\n\nSideboard\n2 Salt Ward\n"


def _example() -> dict[str, Any]:
    return {"body": _LIST}


def _name(call: Call, reading: Reading, file_name: str | None) -> str:
    stem = PureWindowsPath((file_name or "").replace("\x00", "")).stem.strip()[:NAME_LENGTH]
    return call.query.get("name") or reading.deck.get("name") or stem or NO_NAME


@Endpoint(
    blueprint,
    "POST",
    "/decklists",
    "readDecklist",
    "open",
    reply=schemas.Decklist,
    query=schemas.DecklistOptions(),
    body_is="decklist",
    examples=_example,
)
def read(call: Call) -> Response:
    """Read a decklist

    Saves nothing. The format is detected from the content. Send files with `curl --data-binary`, since `-d`
    drops their line ends.
    """
    reading = read_list(call, read_upload(request, call.raw_body)[0], call.query)
    deck = build_deck(as_spec(_INLINE_DECK.load(reading.deck)), catalogue_of(call))
    return json_reply({"deck": show(deck), "format": reading.format, "warnings": reading.warnings})


@Endpoint(
    blueprint,
    "POST",
    "/decks/import",
    "importDeck",
    "space",
    201,
    schemas.ImportedDeck,
    query=schemas.ImportOptions(),
    body_is="decklist",
    errors=(403,),
    etag="deck",
    idempotent=True,
    examples=_example,
)
def import_deck(call: Call) -> Response:
    """Read a decklist and save it"""
    data, file_name = read_upload(request, call.raw_body)
    reading = read_list(call, data, call.query)
    draft = as_draft(call, _DECK.load({**reading.deck, "name": _name(call, reading, file_name)}))
    # Not the raw body, since a retried upload has another boundary.
    asked = (data.hex(), file_name, call.query)
    return saving.create(
        call, draft, asked, lambda deck: {"deck": deck, "format": reading.format, "warnings": reading.warnings}
    )


@Endpoint(
    blueprint,
    "POST",
    "/decklists/merge",
    "mergeDecklist",
    "open",
    reply=schemas.MergedList,
    body=schemas.MergeRequest(),
    examples=lambda: {"body": {"deck": EXAMPLE_DECK, "list": "4 Suppression\n4 Ember Drake\n2 Reef Scout\n"}},
)
def merge(call: Call) -> Response:
    """Read a decklist into a deck that is sent with it

    Saves nothing. The list replaces `cards` and `zones`, and all that the user set stays.
    """
    deck = call.body["deck"]
    sent_deck(call, IF_BLANK | deck)
    merged, after, rest = merge_list(call, deck, call.body["list"], call.body)
    return json_reply({"deck": show_checked(after, merged), **rest})


def _put_decklist(path: str, operation_id: str, may_create: bool) -> Endpoint:
    return Endpoint(
        blueprint,
        "PUT",
        f"/decks/{path}/decklist",
        operation_id,
        "space",
        reply=schemas.MergedDeck,
        query=schemas.ImportOptions() if may_create else schemas.DecklistOptions(),
        body_is="decklist",
        errors=(403,),
        etag="deck",
        may_create=may_create,
        examples=_example,
    )


@_put_decklist("external/<encoded:external_id>", "putDecklistByExternalId", may_create=True)
@_put_decklist("<deck_id>", "putDecklist", may_create=False)
def put_decklist(call: Call, **address: str) -> Response:
    """Read a decklist into a saved deck

    The list replaces `cards` and `zones`, and all that the user set stays. By `external_id`, the deck is created if
    need be; only then is `name` used.
    """
    data, file_name = read_upload(request, call.raw_body)
    rest: Fields = {}

    def edit(saved: SavedDeck) -> Draft:
        merged, after, told = merge_list(call, as_fields(saved), data, call.query)
        rest.update(told)
        return as_draft(call, merged, after)

    def create() -> Draft:
        reading = read_list(call, data, call.query)
        fields = _DECK.load({**reading.deck, "name": _name(call, reading, file_name), **address})
        deck = checked(call, fields)
        changes = changes_between(open_deck(as_spec(IF_BLANK)), deck)
        rest.update(format=reading.format, warnings=reading.warnings, changes=changes)
        return as_draft(call, fields, deck)

    saved = saving.change(call, Address(**address), edit, create if "external_id" in address else None)
    return saving.written_reply(call, saved, lambda deck: {"deck": deck, **rest})


@Endpoint(blueprint, "GET", "/decks/<deck_id>/export", "exportDeck", "optional", reply=("text/plain",))
def export_deck(call: Call, deck_id: str) -> Response:
    """Write a deck as a text list

    Importing the list gives the same deck.
    """
    saved = fetch(call, deck_id)
    return Response(write_decklist(opened(saved).spec), 200, {"Cache-Control": keeping(call, saved)}, "text/plain")
