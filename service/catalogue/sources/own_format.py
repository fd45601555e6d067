"""Any game, from JSON lines of `{"name", "ids", ...facts}`. Unlike a source's records, these are checked strictly."""

from typing import Any

from marshmallow import ValidationError

from service import limits
from service.catalogue.card import Card, CatalogueError, Record, tags
from service.decks.facts_schema import CardFacts
from service.fields import Several, Text


class _Line(CardFacts):
    name = Text(required=True)
    ids = Several(Text(), least=0, most=limits.CATALOGUE_IDS)


_LINE = _Line()


def read(record: Record) -> Card:
    if isinstance(record, dict) and isinstance(ids := record.get("ids"), list):
        record = record | {"ids": [str(card_id) if type(card_id) is int else card_id for card_id in ids]}
    try:
        facts = _LINE.load(record)
    except ValidationError as error:
        raise CatalogueError(_first(error.messages)) from None
    name, ids = facts.pop("name"), tuple(facts.pop("ids", ()))
    return Card(name, facts | {"tags": tags(*facts.get("tags", ()))}, ids=ids)


def _first(messages: Any, path: str = "") -> str:
    if isinstance(messages, list):
        return f"`{path[1:]}` {messages[0]}" if path else f"It {messages[0]}"
    name, inner = next(iter(messages.items()))
    return _first(inner, path if name == "_schema" else f"{path}.{name}"[:80])
