"""Decides which lines without a count are single cards, and which are titles, headings or notes.

Each such line gets a rank, from surely a card to surely none. The list's habits say down to which rank its
lines are cards, unless the deck is complete only at another.
"""

import re
from collections import Counter
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from service import limits
from service.decklists.card_index import Recognised
from service.decklists.formats.text.card_line import BULLET, describe_card
from service.decklists.formats.text.lines import MARKDOWN, Line, make_card
from service.decklists.formats.text.remarks import reads_as_remark, without_remark
from service.decklists.model import MAIN, USUAL_SIZES, Entry
from service.decklists.notices import Notices
from service.decklists.words import BULLETS, SMALL_ZONES, ZONES
from service.decks.games import GAMES

SENTENCE = re.compile(r"[.?]$|://| [a-z]+ [a-z]+ [a-z]+ [a-z]+")

_SERIAL = re.compile(r"(?:\d{1,3}-?\d?[A-Z]|[A-Z]{1,4}-?\d)(?!ROP|OST)[A-Z\d-]*\b")  # 4-LOM, P-59; not 2-DROPS
_NAME = re.compile(
    rf"(?:{BULLET.pattern}|[{BULLETS}])?(?!.{{0,160}}(?:\S=|;))((?=[^\W\d_]|[\"']|{_SERIAL.pattern}).{{1,160}})"
)
_HEADING_FIGURE = re.compile(r"[(\[]\d+(?: cards?)?[)\]]$|[:-] \d+$")
_SET_CODE = re.compile(r"(?: \(\w{2,8}\)| [A-Z][A-Z0-9-]{1,7})$")
_LONG_WORD = re.compile(r"[^\W\d_][\w'’-]{2,}")
_MOST_LOOSE_LINES = 10 * limits.LIST_BARE_NAMES  # names and notes; it spares judging a whole book
_WITHOUT_A_COMMANDER = 99
_TITLE_LINES = 3  # a title, an event and a date
_FEWEST = 10  # fewer lines without any count are more likely a remark than a deck


class _Rank(IntEnum):
    COUNTED = 0  # or bulleted, like the counted cards
    KNOWN = 1  # to the catalogue, by its printing, or by standing where only a commander can
    INSIDE = 2  # of a block of cards
    OPENING = 3  # a block, as a heading would
    APART = 4  # above the list, as a title would
    SHOUTED = 5  # in capitals, among names that are not


class _Totals(NamedTuple):
    shuffled: int
    commanders: int
    before_last_block: int


def bare_name(line: Line) -> str:
    """The name that this line would have as a card, if it can be one."""
    text = _card_text(line)
    name = describe_card(Entry(1, ""), text).name if text else ""
    head = next((head.name for head, rest in without_remark(name) if reads_as_remark(head.name, rest)), name)
    is_sentence = SENTENCE.search(head) and not (_is_capitalised(head) and len(head.split()) < 12)
    return "" if is_sentence or "://" in head else name


def _card_text(line: Line) -> str:
    is_bold = line.kind == "heading" and line.style == "**" and line.key not in ZONES
    found = (line.kind == "loose" or is_bold) and _NAME.fullmatch(MARKDOWN.sub("", line.text))
    return found[1] if found and not _HEADING_FIGURE.search(found[1]) else ""


def ends_in_a_printing(line: Line) -> bool:
    """Whether its last number follows a set code: `Reef Scout (AAA) 12`, `Puddlet AAA 12`."""
    return line.figure is not None and bool(_SET_CODE.search(line.label)) and not line.label.isupper()


def _is_capitalised(name: str) -> bool:
    words = _LONG_WORD.findall(name) or [name]
    return not (name[0].islower() or words[-1][0].islower())


def find_bare_names(lines: list[Line], recognised: Recognised, game: str | None, notices: Notices) -> None:
    if sum(line.kind == "loose" or line.style == "**" for line in lines) > _MOST_LOOSE_LINES:
        return
    cards = [line.card for line in lines if line.card]
    names = _candidates(lines, recognised)
    if not names or len(names) > limits.LIST_BARE_NAMES:
        return
    is_mostly_bare = len(names) >= max(_FEWEST, 2 * len(cards))
    if not is_mostly_bare:
        names = {
            at: name
            for at, name in names.items()
            if _is_known(name, recognised)
            or ends_in_a_printing(lines[at])
            or (lines[at].figure is None and _is_capitalised(name.partition(" - ")[0]))
        }
    ranks = _ranks(lines, names, recognised)
    # A list that writes "1" has no need of bare names, and one that opens with a heading may go on so.
    omits_ones = len(cards) > 1 and all(card.count != 1 for card in cards)
    if is_mostly_bare:
        habit = _Rank.INSIDE if recognised.game else _Rank.OPENING
        possible = [rank for rank in _Rank if rank >= _Rank.INSIDE]
    else:
        habit = _Rank.INSIDE if omits_ones and _Rank.OPENING not in ranks.values() else _Rank.KNOWN
        possible = [rank for rank in _Rank if rank <= (_Rank.OPENING if omits_ones else _Rank.INSIDE)]
    nearest = sorted(possible, key=lambda rank: abs(rank - habit))
    chosen = next((rank for rank in nearest if _is_complete(_totals(lines, ranks, rank), game)), habit)
    lacks_commander = _totals(lines, ranks, chosen)[:2] == (_WITHOUT_A_COMMANDER, 0)
    has_two_blocks = is_mostly_bare and sum(line.kind == "blank" for line in lines) == 1
    for at, rank in ranks.items():
        leads = rank == _Rank.APART and lacks_commander and (has_two_blocks or _is_known(names[at], recognised))
        if rank <= chosen or leads:
            make_card(lines[at], 1, _card_text(lines[at]))
            notices.warn(
                "assumed_count",
                "a line without a count was taken for one card. Put a count before each card, and delete or "
                'put "//" before any other line.',
                lines[at].number,
            )
        elif rank == _Rank.SHOUTED and is_mostly_bare and at + 1 < len(lines) and lines[at + 1].kind != "blank":
            lines[at].kind = "heading"
            message = "taken for a heading, because it is in capitals. If it is a card, put its count first."
            notices.warn("assumed_heading", message, lines[at].number)


def _is_known(name: str, recognised: Recognised) -> bool:
    return name in recognised.names or any(head.name in recognised.names for head, _ in without_remark(name))


def _candidates(lines: list[Line], recognised: Recognised) -> dict[int, str]:
    """The bare names by position, but for those among prose."""
    names: dict[int, str] = {}
    for is_text, group in groupby(enumerate(lines), lambda pair: pair[1].kind not in ("blank", "heading")):
        block = list(group)
        found = {at: name for at, line in block if (name := bare_name(line))}
        found = {at: name for at, name in found.items() if name in recognised.names or (is_text and not name.islower())}
        prose = sum(line.kind == "loose" and at not in found for at, line in block)
        if prose * 2 <= len(block):
            names |= found
    return names


def _ranks(lines: list[Line], names: dict[int, str], recognised: Recognised) -> dict[int, _Rank]:
    filled = [at for at, line in enumerate(lines) if line.card or at in names]
    all_names = [*names.values(), *(line.card.name for line in lines if line.card)]
    is_mixed = sum(map(str.isupper, all_names)) * 2 < len(all_names)
    first_heading = next((at for at, line in enumerate(lines) if line.kind == "heading" and at not in names), 0)
    title_end = first_heading if sum(at < first_heading for at in filled) <= _TITLE_LINES else 0
    has_bulleted_cards = any(line.card and BULLET.match(line.text) for line in lines)
    ranks: dict[int, _Rank] = {}
    for at, name in names.items():
        before = lines[at - 1] if at else Line(0, "blank")
        opens = before.kind in ("blank", "name") or ZONES.get(before.key) == MAIN or ranks.get(at - 1) == _Rank.APART
        stands_apart = at == filled[0] and opens and filled[1:2] != [at + 1]
        is_shouted = is_mixed and name.isupper() and not _SERIAL.fullmatch(name)
        if has_bulleted_cards and BULLET.match(lines[at].text):
            ranks[at] = _Rank.COUNTED
        elif ZONES.get(before.key) in SMALL_ZONES and before.kind == "heading":
            ranks[at] = _Rank.KNOWN
        elif stands_apart and before.key not in ZONES:
            ranks[at] = _Rank.APART
        elif _is_known(name, recognised) or ends_in_a_printing(lines[at]):
            ranks[at] = _Rank.KNOWN
        elif at < title_end:
            ranks[at] = _Rank.APART
        elif is_shouted and (opens or _Rank.SHOUTED in ranks.values() or _shouts(lines, at)):
            ranks[at] = _Rank.SHOUTED
        else:
            ranks[at] = _Rank.OPENING if opens else _Rank.INSIDE
    return ranks


def _shouts(lines: list[Line], at: int) -> bool:
    """Whether the last heading above is in plain capitals."""
    heading = next(
        (line for line in reversed(lines[max(0, at - limits.LIST_BARE_NAMES) : at]) if line.kind == "heading"), None
    )
    return heading is not None and not heading.style and heading.text.isupper() and "." not in lines[at].text


def _totals(lines: list[Line], ranks: dict[int, _Rank], lowest: _Rank) -> _Totals:
    """With the bare names down to this rank."""
    copies: Counter[str] = Counter()
    zone, before_last_block = MAIN, 0
    for at, line in enumerate(lines):
        if line.kind == "heading" and (line.key in ZONES or zone in SMALL_ZONES):
            zone = ZONES.get(line.key, MAIN)
        elif line.kind == "blank" and zone == MAIN:
            before_last_block = copies[MAIN]
        elif line.kind == "blank" and zone in SMALL_ZONES and copies[zone]:
            zone = MAIN
        elif line.card:
            copies[zone if line.card.zone == MAIN else line.card.zone] += line.card.count
        elif at in ranks:
            copies[zone] += ranks[at] <= lowest
    return _Totals(copies[MAIN], copies["commander"], before_last_block)


def _is_complete(totals: _Totals, game: str | None) -> bool:
    """Whether they make a whole deck, with or without a last block for a sideboard."""
    if totals.commanders:
        return totals.shuffled + totals.commanders == 100
    sizes = (GAMES[game].size,) if game and game != "mtg-commander" else USUAL_SIZES
    return totals.shuffled in sizes or (totals.before_last_block == 60 and totals.shuffled <= 75)
