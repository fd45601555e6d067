"""Hearthstone, from HearthstoneJSON's collectible cards. A deck code lists them by `dbfId`."""

import re
from typing import Any

from service.catalogue.card import Card, Record, numbers, tags

# A minion of the race ALL is each of these.
_RACES = ("beast", "demon", "draenei", "dragon", "elemental", "mech", "murloc", "naga", "pirate", "quilboar", "totem")
_WORDS = {"MECHANICAL": ("mech",), "ALL": (*_RACES, "undead"), "DEMONHUNTER": ("demon hunter",)}
_WORDS |= {"DEATHKNIGHT": ("death knight",)}
# `<b>Battlecry:</b>`, a leading `[x]`, and the `$` or `#` before a number that other cards can raise.
_MARKUP = re.compile(r"</?[a-zA-Z]>|\[x\]|[$#][a-z]?(?=\d)")


def read(record: Record) -> Card:
    classes = record.get("classes") or [record.get("cardClass")]
    codes: list[Any] = [
        record["type"],
        *record.get("races", ()),
        record.get("spellSchool"),
        *classes,
        record.get("rarity"),
    ]
    return Card(
        record["name"],
        {
            "tags": tags(*(word for code in codes for word in _WORDS.get(code, [code]))),
            "numbers": numbers(record, ("cost", "attack", "health")),
        },
        _plain(record.get("text", "")),
        ids=(str(record["dbfId"]), *filter(None, [record.get("id")])),
        minor=record.get("id", "").startswith("HERO_"),
    )


def _plain(text: str) -> str:
    """On one line: its breaks only fit the text to the card, and `_` is a space that never breaks."""
    return " ".join(_MARKUP.sub("", text).replace("_", " ").split())
