"""What one line of a text list is, judged by itself: a card, a heading, a fact or something else."""

import re
from dataclasses import dataclass
from typing import Literal

from service import limits
from service.decklists.card_ids import plain_id
from service.decklists.decoding import is_readable
from service.decklists.formats.text.card_line import describe_card, read_card
from service.decklists.model import MAIN, Entry
from service.decklists.words import COSTS, DECK_NAME, METADATA, SMALL_ZONES, TOTALS, TYPES, ZONES, known, word

# A `loose` line is a name without a count, a heading or a remark: only its neighbours can tell.
LineKind = Literal["blank", "card", "heading", "comment", "name", "total", "subtotal", "loose", "unread"]


@dataclass(slots=True)
class Line:
    number: int
    kind: LineKind
    text: str = ""
    label: str = ""  # the text without its decoration and its figure
    key: str = ""  # the label as `words` knows it
    style: str = ""  # how a heading is decorated
    figure: int | None = None
    card: Entry | None = None
    is_known: bool = False  # the catalogue has a card of this name


_DECORATION = "/#=*-_~[]<>!【】■:： "
_OPENING = re.compile(r"//|#+|={2,}|\*\*|-{2,}|_{2}|~{2}|[\[<!【■]")
_FIGURE_LAST = re.compile(
    r"(?=[ (\[（:：=,])(?: ?[(\[（](\d{1,9})(?: cards?)?[)\]）]?|(?: ?[:：=,]| [-–—]|) (\d{1,9})(?: cards?)?"
    r"|[:：=](\d{1,9}))$",
    re.I,
)
_FIGURE_FIRST = re.compile(r"(\d{1,9})x? ")
_LABELLED = re.compile(r"(?:// ?|# ?)?([^:=]{1,24}?) ?[:=] ?(.+)")
_QUALIFIER = re.compile(r" ?[(:]| [-–] ")
_NEXT_CARD = re.compile(r"[,;] (?=\d{1,3}x? \D)")
MARKDOWN = re.compile(r"\*\*|\[\[|\]\]|`")
_DIGIT = re.compile(r"\d")


def read_line(number: int, text: str) -> list[Line]:
    """Usually one line; several where it holds a heading and its cards, or a run of cards."""
    if text.startswith(("LAYOUT MAIN:", "LAYOUT SIDEBOARD:")):
        return []
    if text.startswith("[") and (ids := _id_list(number, text)):
        return ids
    if len(text) > limits.LIST_LINE_LENGTH or not is_readable(text):
        return [Line(number, "unread", text)]
    if (":" in text or "=" in text) and (labelled := _labelled(number, text)) is not None:
        return labelled
    return _cards(number, text) or [read_label(number, text)]


def read_label(number: int, text: str) -> Line:
    """A line without a card on it."""
    opening = _OPENING.match(text)
    style = opening[0] if opening else ":" * text.endswith((":", "："))
    label, figure = text.strip(_DECORATION), None
    if not label:
        return Line(number, "comment" if style in ("//", "#") else "blank", text)
    if _DIGIT.search(label):
        if last := _FIGURE_LAST.search(label, max(0, len(label) - 24)):
            start = label[: last.start()].strip(_DECORATION)
            # In "Turn 2:" and "// Stage 1" the number tells one heading from the next.
            is_ordinal = (
                style and last[0].strip().isdigit() and (known(start) == "stage" or not _is_a_word(known(start)))
            )
            if not is_ordinal:
                label, figure = start, int(last[1] or last[2] or last[3])
        elif style and (first := _FIGURE_FIRST.match(label)):
            if _is_a_word(known(label[first.end() :])):
                label, figure = label[first.end() :], int(first[1])
            elif style in ("//", "#") and known(label[first.end() :]) not in COSTS:
                return Line(number, "comment", text)  # a card that was commented out
    key = known(label)
    if "board" in key and ZONES.get(start := word(_QUALIFIER.split(label, 1)[0]), MAIN) != MAIN:
        key = start  # "Sideboard (against control)"
    kind: LineKind = "heading" if style or _is_a_word(key) else "loose"
    if key in TOTALS:
        kind = "comment" if figure is None else "total"
    return Line(number, kind, text, label, key, style, figure)


def card_line(number: int, text: str, card: Entry) -> Line:
    card.line = number
    key = known(card.name)
    if key in TOTALS:  # "60 cards"
        return Line(number, "total", text, figure=card.count)
    if key in ZONES and key.endswith(("board", "deck")):  # "15 Sideboard"
        return Line(number, "heading", text, card.name, key)
    return Line(number, "card", text, card.name, key, card=card)


def make_card(line: Line, count: int, text: str) -> None:
    """Turn the line into so many of the card that the text describes."""
    card = describe_card(Entry(count, ""), text)
    if card.name:
        made = card_line(line.number, line.text, card)
        line.kind, line.card, line.key, line.figure = made.kind, made.card, made.key, made.figure


def _is_a_word(key: str) -> bool:
    return key in ZONES or key in TYPES or key in TOTALS


def _cards(number: int, text: str) -> list[Line]:
    if not _DIGIT.search(text) or text.startswith(("//", "#", "==", "--")):
        return []
    plain = MARKDOWN.sub("", text)
    if plain.endswith((":", "：")):  # "2 drops:"
        return []
    cards = [read_card(part) for part in ([plain] if '"' in plain else _NEXT_CARD.split(plain))]
    return [card_line(number, text, card) for card in cards if card] if all(cards) else []


def _id_list(number: int, text: str) -> list[Line]:
    """Tabletop Simulator's `[id,id,id]`, one id for each copy."""
    ids = [plain_id(item.strip('" ')) for item in text.strip("[]").split(",")]
    if not all(ids):
        return []
    return [Line(number, "card", card=Entry(1, "", id=card_id, line=number)) for card_id in ids]


def _labelled(number: int, text: str) -> list[Line] | None:
    """`Name: Tide Pool`, `Commander: Old Heron`, `Lands: 20 Island` and the like."""
    found = _LABELLED.fullmatch(text)
    if not found or found[1].upper() == "SB" or not (value := found[2].strip("=*_ ")):
        return None
    key, is_comment = known(found[1]), text.startswith(("//", "#"))
    if key in METADATA:
        return []
    if _FIGURE_LAST.fullmatch(f" {value}") and (key in ZONES or key not in DECK_NAME):
        return None  # a heading and its figure
    cards = [] if is_comment or not _is_a_word(key) else _cards(number, value)
    if key == "deck" and len(cards) == 1:
        return [Line(number, "unread", text)]  # "Deck: 8 Rack" is as likely a name as a card
    if key in DECK_NAME and not cards:
        return [Line(number, "name", text, value, style="//" * text.startswith("//"))]
    # As a heading, "Hero" is a type of card in other games.
    zone = "hero" if key == "hero" and not value[0].isdigit() else ZONES.get(key, MAIN)
    if (zone in SMALL_ZONES or zone == "hero") and not is_comment:
        lines = cards or [card_line(number, text, describe_card(Entry(1, ""), value))]
        for line in lines:
            if line.card:
                line.card.zone = zone
        return lines
    return [Line(number, "heading", text, found[1], key), *cards] if cards else None
