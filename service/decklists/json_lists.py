"""Reads JSON lists: an array of ids or cards, or an object that holds one for each zone."""

import json
import re
from typing import Any

from service.decklists.card_ids import plain_id
from service.decklists.decoding import is_readable, tidy
from service.decklists.entries import MAIN, Decklist, Entry, check_length, several_decks
from service.decklists.report import Report, shown
from service.decklists.table import read_count
from service.decklists.words import COLUMNS, DECK_NAME, ZONES, word
from service.odds.messages import Refusal

_START = re.compile(r'\{\s*+["}]|\[\s*+["{]')
_CARD_FIELDS = ("name", "id", "count", "zone")


def load_json(text: str, first_line: int = 1) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        line = first_line + error.lineno - 1
        if error.msg == "Extra data":
            raise Refusal(f"Line {line} goes on after the JSON ends. Send one deck at a time.") from None
        raise Refusal(f"The JSON is broken on line {line}: {error.msg}.") from None
    except Refusal:
        raise
    except (ValueError, RecursionError):
        raise Refusal("The JSON is nested too deeply or has too long a number.") from None


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal(f"The JSON has the key {shown(key)} twice in one object. Merge the two.")
        fields[key] = value
    return fields


def read_json(text: str, report: Report) -> Decklist | None:
    if not _START.match(text.lstrip()):
        return None
    document = load_json(text)
    decklist = Decklist("json", [])
    if isinstance(document, list):
        if sum(isinstance(item, dict) and isinstance(item.get("cards"), list | dict) for item in document) > 1:
            raise several_decks()
        document = {"cards": document}
    if isinstance(document.get("cards"), dict) and document.keys() & {"size", "groups", "zones", "rules"}:
        raise Refusal("This is already a deck in JSON, not a decklist. Send it to POST /v1/decks.")
    for field, value in document.items():
        key = word(field)
        zone = MAIN if key == "cards" else ZONES.get(key)
        if zone and isinstance(value, list | dict):
            _read_zone(decklist, field, value, zone, report)
        elif key in DECK_NAME and isinstance(value, str):
            decklist.name = tidy(value)
        elif value and (zone or isinstance(value, list | dict)):
            report.warn("unread_entry", f"The field {shown(field)} was not understood and is left out.")
    return decklist


def _read_zone(decklist: Decklist, field: str, value: Any, zone: str, report: Report) -> None:
    check_length(len(decklist.entries) + len(value))
    items = [{"name": name, "count": n} for name, n in value.items()] if isinstance(value, dict) else value
    for position, item in enumerate(items, 1):
        if entry := _entry(item, zone):
            decklist.entries.append(entry)
        elif not (position == 1 and isinstance(item, str) and item.startswith("Exported from")):
            report.warn(
                "unread_entry",
                f"Item {position} of {shown(field)} was not understood and is left out. A card is an id, or "
                "an object with `count` and `name` or `card_id`.",
            )


def _entry(item: Any, zone: str) -> Entry | None:
    if type(item) in (str, int):
        card_id = plain_id(str(item)) or (str(item) if str(item).isdecimal() else "")
        return Entry(1, "", card_id, zone=zone) if card_id else None
    if not isinstance(item, dict):
        return None
    fields = {COLUMNS.get(word(key)): tidy(str(v)) for key, v in item.items() if type(v) in (str, int, float)}
    name, card_id, counted, section = (fields.get(meaning, "") for meaning in _CARD_FIELDS)
    card_id = plain_id(card_id) or ("" if name else card_id)
    count = read_count(counted)
    if count is None or not (name or card_id) or not is_readable(name + card_id):
        return None
    if section and word(section) not in ZONES:
        return None
    flagged = (ZONES[word(key)] for key, value in item.items() if value is True and word(key) in ZONES)
    return Entry(count, name, card_id, zone=next(flagged, ZONES.get(word(section), zone)))
