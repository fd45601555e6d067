"""What differs between two versions of a deck. Each is given as its owner would send it."""

import json
from typing import Any

from service.decks.changes import surplus

Fields = dict[str, Any]


def differing_fields(before: Fields, after: Fields) -> list[str]:
    """An empty field is the same as none. Comparing as text makes the order of cards and groups count."""
    return [name for name in after | before if _as_text(before.get(name)) != _as_text(after.get(name))]


def _as_text(value: Any) -> str:
    return json.dumps(value) if value else ""


def version_changes(before: Fields, after: Fields) -> dict[str, Any]:
    old, new = before.get("cards", {}), after.get("cards", {})
    added, removed, fields = surplus(new, old), surplus(old, new), differing_fields(before, after)
    if added or removed:
        fields.remove("cards")
    return {"added": added, "removed": removed, "fields": sorted(fields)}
