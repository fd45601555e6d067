"""Writing a deck for a request: conditionally, in one step, together with its history and its links."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from flask import Response

from service.api.caching import check_before_writing, deck_etag
from service.api.call import Call
from service.api.history import differing_fields
from service.api.link_names import link_updater
from service.api.replies import json_reply
from service.api.retries import Creation, create_once
from service.api.saved_decks import as_fields, show_saved
from service.decks.spec import as_spec
from service.store import decks, links, versions
from service.store.database import writing
from service.store.decks import Address, Draft, SavedDeck

Shown = dict[str, Any]


class Written(NamedTuple):
    deck: SavedDeck
    is_new: bool = False


class _Change(NamedTuple):
    draft: Draft
    changes_it: bool = True
    update_link: Callable[[links.Link], links.Link] | None = None


def _alone(deck: Shown) -> Shown:
    return deck


def create(call: Call, draft: Draft, asked: object, around: Callable[[Shown], Shown] = _alone) -> Response:
    """`asked` is what a retry must repeat. `around` puts the deck into its reply."""

    def prepare() -> Creation:
        deck = decks.new_deck(call.space, draft)
        add = partial(decks.add_deck, deck=deck, draft=draft, quota=call.shared.settings.max_decks)
        headers = _headers(call, Written(deck, is_new=True))
        return Creation(add, around(show_saved(call, deck)), headers, deck.id)

    body, headers = create_once(call, asked, prepare)
    return json_reply(body, 201, headers)


def change(
    call: Call, address: Address, edit: Callable[[SavedDeck], Draft], create: Callable[[], Draft] | None = None
) -> Written:
    """Without `create`, the deck must exist. An edit that changes nothing writes nothing."""

    def checked_edit(saved: SavedDeck | None) -> Draft:
        if saved is None and create:
            check_before_writing(None)
            return create()
        check_before_writing(saved := decks.existing(saved))
        return edit(saved)

    def prepare(saved: SavedDeck | None) -> _Change:
        draft = checked_edit(saved)
        if saved is None:
            return _Change(draft)
        before = as_fields(saved)
        changes_it = bool(differing_fields(before, _as_fields(draft)))
        return _Change(draft, changes_it, link_updater(call, as_spec(before), draft.spec))

    # Do the work before taking the lock, so that others seldom wait for it. Only a lost race does it again there.
    seen = call.deck or decks.find_deck(call.database, call.space, address)
    if seen:
        call.will_handle(len(decks.owned(seen, call.space).document))
    planned, settings = prepare(seen), call.shared.settings
    if seen and planned.update_link:
        found = links.list_links(call.database, seen)
        call.will_handle(sum(len(link.question) for link in found))
        for link in found:
            planned.update_link(link)  # it remembers its results
    with writing(call.database) as connection:
        before = decks.lock_deck(connection, call.space, address)
        draft, changes_it, update_link = planned if before == seen else prepare(before)
        if before is None:
            deck = decks.new_deck(call.space, draft)
            decks.add_deck(connection, deck, draft, settings.max_decks)
            return Written(deck, is_new=True)
        if not changes_it:
            return Written(before)
        deck = decks.replace_deck(connection, before, draft)
        versions.keep(connection, before, settings.max_versions)
        if update_link:
            links.update_links(connection, deck, update_link)
    return Written(deck)


def _as_fields(draft: Draft) -> Shown:
    return {**draft.spec, "external_id": draft.external_id, "visibility": draft.visibility}


def written_reply(call: Call, written: Written, around: Callable[[Shown], Shown] = _alone) -> Response:
    headers = _headers(call, written)  # first: a new catalogue's tag on an old reply would never be corrected
    return json_reply(around(show_saved(call, written.deck)), 201 if written.is_new else 200, headers)


def _headers(call: Call, written: Written) -> dict[str, str]:
    location = {"Location": f"/v1/decks/{written.deck.id}"} if written.is_new else {}
    return {**location, "ETag": f'"{deck_etag(call, written.deck)}"'}
