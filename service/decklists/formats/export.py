"""deckodds' own text format, written and read. docs/decklists.md describes it.

People keep these files, so what a version means must never change: a name is the rest of its line,
or a JSON string, and none of the guesses of the other readers apply.
"""

import json
import re
from typing import Any, cast

from marshmallow import ValidationError
from marshmallow.fields import Dict

from service.decklists.decoding import is_readable, tidy
from service.decklists.formats.json_lists import load_json
from service.decklists.formats.text.card_line import read_card
from service.decklists.formats.text.lines import read_label
from service.decklists.model import MAIN, Decklist, Source, check_length, several_decks
from service.decklists.notices import Notices, excerpt
from service.decklists.words import ZONES
from service.decks.schema import InlineDeck
from service.decks.spec import DeckSpec
from service.messages import Refusal
from service.names import fold, is_storable

_FIELDS = {name: field for name, field in InlineDeck().fields.items() if name in DeckSpec.__annotations__}
# A field of names has a line for each, `// group "early": ...`. Any other has one line, `// size: ...`.
_DIRECTIVES = {
    ("alias" if name == "aliases" else name.removesuffix("s")) if isinstance(field, Dict) else name: name
    for name, field in _FIELDS.items()
    if name != "cards"
}
# Version 1 is only read. There, any later directive is a comment.
_VERSIONS = {
    "1": {word: _DIRECTIVES[word] for word in ("name", "game", "size", "rules", "group", "alias", "zone")},
    "2": _DIRECTIVES,
}

_MARK = re.compile(r"^[ \t]*+// deckodds decklist (\d{1,9})[ \t]*+$", re.M)
_DIRECTIVE = re.compile(r'// (?P<word>\w+)(?: (?P<name>"(?:[^"\\]|\\.)*+"))?: (?P<value>.*)')
_LIKE_A_DIRECTIVE = re.compile(
    r'// ?(?:(?:name|game|size|rules) ?:|(?:group|alias|zone)\b|\w+ "|\w+ ?: ?(?:[\[{"]|(?:\d+|true|false)$))', re.I
)
_CARD = re.compile(r"(\d{1,18})x?\s++(.+)")
# Other tools know these headings. They would shuffle the cards under any other, so those go in comments.
_HEADED_ZONES = ("sideboard", "commander", "companion")


def write_decklist(spec: DeckSpec) -> str:
    """A text list that `read_decklist` turns back into this deck."""
    fields = {name: value for name, value in cast(dict[str, Any], spec).items() if value not in (None, {})}
    stated = {word: field for word, field in _DIRECTIVES.items() if field in fields and field != "zones"}
    lines = ["// deckodds decklist 2"]
    for word, field in sorted(stated.items(), key=lambda pair: _has_names(pair[1])):
        if _has_names(field):
            lines += [f"// {word} {_json(name)}: {_json(value)}" for name, value in fields[field].items()]
        else:
            lines.append(f"// {word}: {_json(fields[field])}")
    lines += _card_lines(spec.get("cards", {}))
    for zone, cards in spec.get("zones", {}).items():
        if zone in _HEADED_ZONES and cards:
            lines += ["", zone.capitalize(), *_card_lines(cards)]
        else:
            lines += ["", f"// zone {_json(zone)}: {_json(cards)}"]
    return "\n".join(lines) + "\n"


def _has_names(field: str) -> bool:
    return isinstance(_FIELDS[field], Dict)


def _card_lines(cards: dict[str, int]) -> list[str]:
    return [f"{count} {name if _is_plain(name) else _json(name)}" for name, count in cards.items()]


def _is_plain(name: str) -> bool:
    """Whether any reader would take this for a name and nothing more."""
    if not name.isprintable() or name != tidy(name) or name.startswith('"'):
        return False
    card = read_card(f"1 {name}")
    return name.isdecimal() or (card is not None and (card.count, card.name) == (1, name))


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in text)


def read_export(source: Source) -> Decklist | None:
    directives = _directives(source.column)
    if directives is None:
        return None
    fields: dict[str, Any] = {name: {} for name in _FIELDS if _has_names(name)}
    spellings: dict[tuple[str, str], str] = {}
    zone, entries = MAIN, 0
    for number, raw in enumerate(source.column.split("\n"), 1):
        if not (line := raw.strip()):
            continue
        directive = _DIRECTIVE.fullmatch(line)
        field = directive and directives.get(directive["word"])
        if directive and field and _has_names(field) == bool(directive["name"]):
            _set_field(fields, field, directive, number)
        elif card := _read_card(line, number, source.notices):
            entries += 1
            check_length(entries)
            cards = fields["cards"] if zone == MAIN else fields["zones"].setdefault(zone, {})
            name = spellings.setdefault((zone, fold(card[1])), card[1])
            cards[name] = cards.get(name, 0) + card[0]
        elif len(line) < 60 and (key := read_label(number, line).key) in ZONES:
            zone = ZONES[key]
        elif not line.startswith(("//", "#")) or _LIKE_A_DIRECTIVE.match(line):
            source.notices.unread[number] = line
    deck = {name: value for name, value in fields.items() if value is not None}
    return Decklist("deckodds", [], deck=cast(DeckSpec, deck))


def _directives(text: str) -> dict[str, str] | None:
    """Those of the file's version, each with its field. None if the file is no export."""
    marks = _MARK.finditer(text)
    mark, second = next(marks, None), next(marks, None)
    if mark is None:
        return None
    if second:
        raise several_decks(text.count("\n", 0, second.start()) + 1)
    if mark[1] not in _VERSIONS:
        raise Refusal(f"The list is in version {mark[1]} of the deckodds format. Read it with a newer deckodds.")
    return _VERSIONS[mark[1]]


def _set_field(fields: dict[str, Any], field: str, directive: re.Match[str], line: int) -> None:
    value = load_json(directive["value"], line)
    if directive["name"]:
        holder, key = fields[field], load_json(directive["name"], line)
        value = _checked(field, {key: value}, line).get(key)
    else:
        holder, key = fields, field
        value = _checked(field, value, line)
    if key in holder:
        raise Refusal(f"Line {line} sets {excerpt(key)} a second time. Keep one of the two lines.")
    holder[key] = value


def _checked(field: str, value: Any, line: int) -> Any:
    """The value as the deck's schema loads it. Anyone may have edited the file."""
    try:
        loaded = _FIELDS[field].deserialize(value)
    except ValidationError as error:
        path, fault = [field], cast(Any, error.messages)
        while isinstance(fault, dict):
            step, fault = next(iter(fault.items()))
            path += [] if step == "_schema" else [excerpt(str(step)).strip('"')]
        raise Refusal(f"Line {line}: `{'.'.join(path)}` {fault[0]}", field) from None
    if not is_storable(loaded):
        raise Refusal(f"Line {line} holds a NUL character or half of a surrogate pair. Remove it.", field)
    return loaded


def _read_card(line: str, number: int, notices: Notices) -> tuple[int, str] | None:
    found = _CARD.fullmatch(line)
    if not found:
        return None
    name = found[2]
    if name.startswith('"'):
        (name,) = _checked("cards", {load_json(name, number): 0}, number)
    elif not is_readable(name.replace("\ufffd", "")):
        return None
    elif not _is_plain(name):
        notices.warn(
            "doubtful_name",
            "in an exported list, all that follows the count is the name. Remove any printing or tag, or "
            "put the name in double quotes.",
            number,
        )
    return int(found[1]), name
