"""Making a deck, a link or a key only once, however often a request with an Idempotency-Key is retried."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, NamedTuple

from flask import request
from sqlalchemy import Connection
from werkzeug.http import unquote_header_value

from service.api.call import Call
from service.api.problems import Problem
from service.limits import IDEMPOTENCY_KEY_LENGTH
from service.store import receipts
from service.store.database import writing
from service.store.decks import as_document
from service.store.receipts import Receipt
from service.store.users import lock_user

Reply = tuple[dict[str, Any], dict[str, str]]  # a body and its headers


class Creation(NamedTuple):
    write: Callable[[Connection], None]  # called with the user locked
    body: dict[str, Any]
    headers: dict[str, str]
    deck_id: str | None = None  # if it makes a deck


def create_once(call: Call, asked: object, prepare: Callable[[], Creation]) -> Reply:
    """The reply of the first request with this Idempotency-Key. `asked` is what a retry must repeat."""
    key = _idempotency_key()
    receipt_id, request_digest = _sha256(call.space, key), _sha256(request.path, asked)

    def earlier(connection: Connection) -> Reply | None:
        first = receipts.find(connection, receipt_id) if key else None
        if first and first.request_digest != request_digest:
            raise bad_idempotency_key("was already used for another request. Give each request a new key.")
        return first and (json.loads(first.body), json.loads(first.headers))

    if key:  # before `prepare`, which may refuse today what it allowed the first time
        with call.database.connect() as connection:
            if reply := earlier(connection):
                return reply
    made = prepare()
    with writing(call.database) as connection:
        lock_user(connection, call.space.user_id)
        if reply := earlier(connection):  # a retry raced with this request
            return reply
        made.write(connection)
        if key:
            receipt = Receipt(receipt_id, request_digest, json.dumps(made.headers), as_document(made.body))
            receipts.keep(connection, call.space, made.deck_id, receipt)
    return made.body, made.headers


def _idempotency_key() -> str | None:
    """The IETF's draft puts the key in quotes, and most clients leave them out."""
    if "Idempotency-Key" not in request.headers:
        return None
    key = unquote_header_value(request.headers["Idempotency-Key"].strip())
    if not 0 < len(key.strip()) <= IDEMPOTENCY_KEY_LENGTH:
        raise bad_idempotency_key(f"must have 1 to {IDEMPOTENCY_KEY_LENGTH} bytes. A random UUID will do.")
    return key


def bad_idempotency_key(message: str) -> Problem:
    return Problem("invalid", f"Idempotency-Key {message}", [("Idempotency-Key", message)])


def _sha256(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()
