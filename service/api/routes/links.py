"""Links that show anyone one answer about a deck, even a private one."""

import json
from datetime import timedelta
from functools import partial
from typing import Any

from flask import Blueprint, Response
from sqlalchemy import Connection

from service.api.answering import answer_reply
from service.api.batch import BATCH
from service.api.caching import SHARED_SECONDS, answer_etag, unless_unchanged
from service.api.endpoint import Call, Endpoint
from service.api.kinds import KINDS
from service.api.link_names import check_names, link_updater, link_warnings
from service.api.linked import discreet, without_cause
from service.api.replies import empty_reply, json_reply, timestamp
from service.api.retries import Creation, create_once
from service.api.saved_decks import inside, own_deck, to_ask
from service.api.schemas import links as schemas
from service.api.shelf import ask
from service.limits import LINK_QUESTION_BYTES
from service.messages import Refusal
from service.render import FORMATS
from service.store import links
from service.store.decks import Address, as_document, existing, lock_deck
from service.store.tables import new_id, now

blueprint = Blueprint("links", __name__, url_prefix="/v1")


_KINDS = {**KINDS, BATCH.name: BATCH}
_EXAMPLE = {"kind": "turns", "question": KINDS["turns"].example, "format": "svg", "expires_in": 86_400}


def _show(link: links.Link) -> dict[str, Any]:
    return {
        "id": link.id,
        "url": f"/v1/links/{link.id}",
        "kind": link.kind,
        "question": json.loads(link.question),
        "format": link.format,
        "warnings": link_warnings(link),
        "created_at": timestamp(link.created_at),
        "expires_at": link.expires_at and timestamp(link.expires_at),
    }


@Endpoint(
    blueprint,
    "POST",
    "/decks/<deck_id>/links",
    "createLink",
    "space",
    201,
    schemas.Link,
    body=schemas.LinkRequest(),
    errors=(403,),
    idempotent=True,
    examples=lambda: {"body": _EXAMPLE},
)
def create_link(call: Call, deck_id: str) -> Response:
    """Make a link to one answer

    Anyone may GET its `url` with no key, and gets that answer for the deck as it then is. The question is asked
    once now, so a wrong one is refused.
    """
    body, headers = create_once(call, json.dumps(call.body, sort_keys=True), partial(_prepare, call, deck_id))
    return json_reply(body, 201, headers)


def _prepare(call: Call, deck_id: str) -> Creation:
    saved, kind = own_deck(call, deck_id), _KINDS[call.body["kind"]]
    asked = call.body.get("question", {})
    question, form = as_document(asked), call.body.get("format", "json")
    if len(question.encode()) > LINK_QUESTION_BYTES:
        raise Refusal(f"A link's `question` may take {LINK_QUESTION_BYTES:,} bytes as JSON. Shorten it.", "question")
    with inside("question"):
        answer_reply(ask(call, kind, to_ask(call, saved), kind.question.load(asked)), form)
    made, seconds = now(), call.body.get("expires_in")
    link = links.Link(new_id(), saved.id, kind.name, question, form, made, seconds and made + timedelta(0, seconds))

    def write(connection: Connection) -> None:
        newest = existing(lock_deck(connection, call.space, Address(saved.id)))  # it may have been edited meanwhile
        update = link_updater(call, json.loads(saved.document), json.loads(newest.document))
        links.add_link(connection, update(link) if update else link)

    shown = _show(link)
    return Creation(write, shown, {"Location": shown["url"]})


@Endpoint(blueprint, "GET", "/decks/<deck_id>/links", "listLinks", "space", reply=schemas.LinkList, errors=(403,))
def list_links(call: Call, deck_id: str) -> Response:
    """List a deck's links

    Oldest first, without those that have expired. One whose names have changed their meaning has `warnings`.
    """
    found = links.list_links(call.database, own_deck(call, deck_id))
    return json_reply({"items": [_show(link) for link in found]})


@Endpoint(blueprint, "DELETE", "/decks/<deck_id>/links/<link_id>", "revokeLink", "space", 204, errors=(403,))
def revoke_link(call: Call, deck_id: str, link_id: str) -> Response:
    """Revoke a link

    It stops working at once, but a cache may keep its answer for a minute.
    """
    links.revoke_link(call.database, call.space, deck_id, link_id)
    return empty_reply()


@Endpoint(
    blueprint,
    "GET",
    "/links/<link_id>",
    "followLink",
    "open",
    reply=(*(form.media_type for form in FORMATS.values()), "application/json"),
    query=schemas.LinkQuery(),
    errors=(503,),
    etag="answer",
)
def follow_link(call: Call, link_id: str) -> Response:
    """Get a link's answer

    In the format that the link was made with. Revoked, expired and unknown links all get 404.
    """
    link, saved = links.follow_link(call.database, link_id)

    def answer() -> Response:
        kind, deck = _KINDS[link.kind], to_ask(call, saved)
        check_names(link, deck)
        try:
            asked = kind.question.load(json.loads(link.question))
            return answer_reply(discreet(ask(call, kind, deck, asked), deck), link.format)
        except Refusal as refusal:
            raise without_cause(refusal) from None

    left = int((link.expires_at - now()).total_seconds()) if link.expires_at else SHARED_SECONDS
    etag = answer_etag(call, saved, link.id, link.question, link.changed_names)
    return unless_unchanged(etag, f"public, max-age={min(left, SHARED_SECONDS)}", answer)
