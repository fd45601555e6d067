"""What lines are, judged by their neighbours: the habits of a list settle its unclear lines."""

import re
from collections import Counter
from itertools import pairwise

from service import limits
from service.decklists.card_index import Recognised, recognise
from service.decklists.formats.text.bare_names import SENTENCE, bare_name, ends_in_a_printing, find_bare_names
from service.decklists.formats.text.card_line import BULLET
from service.decklists.formats.text.lines import Line, make_card
from service.decklists.formats.text.numbered import PLAYSET, find_numbered_headings, find_title, section_total
from service.decklists.formats.text.remarks import drop_remarks, without_remark
from service.decklists.model import MAIN, USUAL_SIZES, Entry, Source, check_length
from service.decklists.notices import Notices
from service.decklists.words import BULLETS, NOTES, POKEMON, TYPES, ZONES

_COUNTED = re.compile(r"(\d{1,3})x? (.+)")
_SECOND_DECK = re.compile(r"[\w-]+ deck", re.I)


def settle_lines(lines: list[Line], source: Source) -> list[Line]:
    """The lines with none left `loose`."""
    notices = source.notices
    lines = without_double_spacing(lines)
    _skip_notes(lines)
    _counts_that_come_last(lines, notices)
    recognised = recognise(source.index, source.game, filter(None, map(_names, lines[: limits.LIST_ENTRIES])))
    if recognised.game:
        _names_with_marks(lines, recognised)
    find_bare_names(lines, recognised, source.game, notices)
    drop_remarks(lines, recognised, source.game, notices)
    for line in lines:
        line.is_known = line.card is not None and line.card.name in recognised.names
    _runs_of_cards(lines, notices)
    _capital_x(lines)
    find_title(lines, notices)
    find_numbered_headings(lines, notices)
    _second_decks(lines, notices)
    _plain_headings(lines, notices)
    _headings_without_cards(lines, notices)
    return lines


def _skip_notes(lines: list[Line]) -> None:
    """Under "Notes", a card's name is only talk. They end at a heading of their own kind, or at a plain card line."""
    notes, has_cards = None, False
    for line, after in pairwise([*lines, Line(0, "blank")]):
        if line.key in NOTES and not line.card:
            notes = line
        elif notes and line.kind in ("card", "heading", "loose"):
            is_sibling = line.kind == "heading" and line.style == notes.style
            is_list = any(each.card and not (has_cards and BULLET.match(each.text)) for each in (line, after))
            if is_sibling or is_list or (line.kind == "heading" and (line.key in ZONES or line.key in TYPES)):
                notes = None
            else:
                line.kind, line.card = "unread", None
        has_cards |= line.kind == "card"


def _names(line: Line) -> list[str]:
    """What a card on this line might be called."""
    name = line.card.name if line.card else bare_name(line)
    heads = [head.name for head, _ in without_remark(name)]
    return [name, *heads, *(text for _, text in _literal_readings(line))] if name or _literal_readings(line) else []


def _literal_readings(line: Line) -> list[tuple[int, str]]:
    """The count and the name, if all that follows the count is the name, and if all the line is."""
    text = line.text[bullet.end() :] if (bullet := BULLET.match(line.text)) else line.text
    counted = _COUNTED.fullmatch(text)
    readings = [(int(counted[1]), counted[2])] if counted else []
    return [*readings, (1, text)] if line.kind in ("card", "loose") and not text.lstrip(BULLETS)[:1].isalpha() else []


def _names_with_marks(lines: list[Line], recognised: Recognised) -> None:
    """Only the catalogue can tell that `99 Puppies` is one card, and that `Unown [A]` has no category."""
    on_line = Counter(line.number for line in lines)
    for line in lines:
        if (line.card and line.card.name in recognised.names) or on_line[line.number] > 1:
            continue
        for count, name in _literal_readings(line):
            if name in recognised.names and not (line.card and (line.card.printing or line.card.zone != MAIN)):
                line.kind, line.label, line.card = "card", name, Entry(count, name, line=line.number)
                break


def without_double_spacing(lines: list[Line]) -> list[Line]:
    """Where a paste put a blank after every line, only a longer gap is a break."""
    filled = [line.number for line in lines if line.kind != "blank"]
    steps = [after - before for before, after in pairwise(filled) if after != before]
    if len(steps) < 2 or min(steps) == 1:
        return lines
    usual = min(steps)
    breaks = {before + 1 for before, after in pairwise(filled) if after - before > usual}
    return [line for line in lines if line.kind != "blank" or line.number in breaks]


def _counts_that_come_last(lines: list[Line], notices: Notices) -> None:
    """`Reef Scout 4` and `Reef Scout (4)` are cards where the list has no other way of counting."""
    if any(line.card and not line.text[-1:].isdigit() for line in lines):
        return
    loose = [line for line in lines if line.kind == "loose" and line.figure is not None]
    loose = [line for line in loose if any(map(str.isalpha, line.label))]
    if len(loose) < 2 or len(loose) * 2 <= sum(line.kind in ("loose", "unread", "card") for line in lines):
        return
    if sum(ends_in_a_printing(line) and (line.figure or 0) > PLAYSET for line in loose) * 2 > len(loose):
        return
    check_length(len(loose))
    for line in loose:
        make_card(line, line.figure or 0, line.label)
    for at, line in enumerate(lines):
        is_type = line.kind == "heading" and line.key in TYPES and not line.style
        if is_type and line.figure is not None and line.figure != section_total(lines, at):
            make_card(line, line.figure, line.label)  # "Lands: 24" with no lands under it
            loose.append(line)
    for line in loose:
        notices.warn(
            "assumed_count",
            "the last number was taken for the count. If it is not, put the count first.",
            line.number,
        )


def _runs_of_cards(lines: list[Line], notices: Notices) -> None:
    for before, line in pairwise(lines):
        if before.number == line.number and before.card and line.card and line.card.name:
            notices.warn(
                "assumed_count",
                "a number after a comma was taken for the count of another card. If it is part of a name, "
                "put the name in double quotes.",
                line.number,
            )


def _capital_x(lines: list[Line]) -> None:
    """`4 X Reef Scout` multiplies only if the others do too, for names also start with X."""
    cards = [line.card for line in lines if line.card]
    with_x = [card for card in cards if card.name.startswith("X ")]
    if len(with_x) * 2 > len(cards):
        for card in with_x:
            card.name = card.name[2:]


def _second_decks(lines: list[Line], notices: Notices) -> None:
    """Many games have a small deck beside the shuffled one, and head it `Something Deck`."""
    above, is_titled = 0, False
    for at, line in enumerate(lines):
        if line.card:
            above += line.card.count
        elif line.kind in ("loose", "heading") and line.key not in ZONES and _SECOND_DECK.fullmatch(line.label):
            is_titled |= not above  # then this is another deck's title
            if not is_titled and above >= USUAL_SIZES[0] and 0 < 2 * section_total(lines, at) <= above:
                line.kind, line.key = "heading", "extra"
                message = 'the cards below went to the zone "extra". If they are shuffled, rename the heading.'
                notices.warn("assumed_zone", message, line.number)


def _plain_headings(lines: list[Line], notices: Notices) -> None:
    """A few words that open a block of cards are its heading. Other loose lines are unread."""
    guessed = []
    for at, (line, after) in enumerate(pairwise(lines)):
        if line.kind != "loose" or not after.card or not _could_be_heading(line):
            continue
        if line.figure and line.figure == section_total(lines, at):
            line.kind = "heading"
            guessed.append(line)
        elif at == 0 or lines[at - 1].kind in ("blank", "name") or lines[at - 1].key in ZONES:
            guessed.append(line)
    first_card = next((line.number for line in lines if line.card), 0)
    if all(line.number < first_card and line.kind == "loose" for line in guessed):
        guessed = []  # a title, or a card without a count
    for line in guessed:
        line.kind = "heading"
        notices.warn(
            "assumed_heading",
            "taken for the heading of a group of shuffled cards. If it is a card, put its count first; if "
            'the cards below are not shuffled, write "Sideboard" instead.',
            line.number,
        )
    for line in lines:
        if line.kind == "loose":
            line.kind = "unread"


def _headings_without_cards(lines: list[Line], notices: Notices) -> None:
    """`Lands: 24` may stand for cards that are not listed, and `**Old Heron**` may be a card."""
    is_pokemon = any(line.key in POKEMON for line in lines)  # whose figures count lines or cards
    following = None
    for at in reversed(range(len(lines))):
        line = lines[at]
        if line.kind == "heading" and line.key not in ZONES:
            stands_alone = line.figure and not line.style and not (following and following.card)
            is_remark = line.style in ("//", "#") or line.text.startswith("***") or line.figure == 0
            if stands_alone or following is None:
                line.kind = "comment" if is_remark else "unread"
            elif line.figure and not line.style and not is_pokemon and line.figure != section_total(lines, at):
                notices.warn(
                    "total_differs",
                    "taken for a heading, but the cards below do not add up to its number. If it stands for "
                    "cards of its own, put the number first.",
                    line.number,
                )
        if line.kind in ("card", "heading"):
            following = line


def _could_be_heading(line: Line) -> bool:
    return bool(line.key) and len(line.label) <= 40 and not SENTENCE.search(line.label)
