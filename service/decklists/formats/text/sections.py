"""Walks down a list and puts each card in the zone and the group of the headings above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from service.decklists.card_ids import game_of_sets
from service.decklists.formats.text.lines import Line
from service.decklists.model import MAIN, Decklist, Entry, several_decks
from service.decklists.notices import MAYBE_A_ZONE, Notices
from service.decklists.words import (
    GAME_ZONES,
    HINTS_AT_ZONE,
    POKEMON,
    SMALL_ZONES,
    TYPES,
    UNSURE_ZONES,
    ZONES,
    known,
    supertype,
)

_TITLE = re.compile(r"\bdeck(?: ?list)?\b", re.I)
_COMMENT_STYLES = ("//", "#")
_FULL_DECK = 50
_COMPLETE_DECKS = (60, 99, 100)


@dataclass
class _Walk:
    decklist: Decklist
    notices: Notices
    zone: str = MAIN
    zone_heading: Line | None = None
    group_heading: Line | None = None
    own_heading: int = 0  # the line of an unknown heading that has no card yet
    supertype: str = ""
    in_zone: int = 0  # entries since the zone's heading
    shuffled: int = 0  # cards so far
    after_gap: bool = False
    titled: bool = False
    opened_main: bool = False
    group_styles: set[str] = field(default_factory=set)
    group_keys: set[str] = field(default_factory=set)


def read_sections(lines: list[Line], format_id: str, game: str | None, notices: Notices) -> Decklist:
    walk = _Walk(Decklist(format_id, []), notices)
    _free_card_types(lines, game)
    _drop_lone_title(lines, walk)
    for line in _with_small_zones_closed(lines, notices):
        if line.card:
            _card(walk, line.card)
        elif line.kind == "blank":
            walk.after_gap = True
        elif line.kind == "heading":
            _heading(walk, line)
        elif line.kind == "name":
            if walk.decklist.name and walk.shuffled:
                raise several_decks(line.number)
            walk.decklist.name = walk.decklist.name or line.label
        elif line.kind == "total":
            walk.decklist.totals.append((line.number, line.figure or 0))
        elif line.kind not in ("comment", "subtotal"):
            notices.unread[line.number] = line.text
    _refuse_whole_decks_as_groups(walk.decklist.entries)
    return walk.decklist


def _free_card_types(lines: list[Line], game: str | None) -> None:
    """A heading that names another game's zone is a group like any other."""
    headings = [line for line in lines if line.kind == "heading" and ZONES.get(line.key) in GAME_ZONES]
    if headings and (game := game or game_of_sets([line.card for line in lines if line.card])):
        for line in headings:
            if GAME_ZONES[ZONES[line.key]] != game:
                line.key += " cards"  # no known word has a space


def _with_small_zones_closed(lines: list[Line], notices: Notices) -> Iterator[Line]:
    """Supplies the missing blank line where a whole deck runs on below `Commander` and its card."""
    has_deck = any(line.kind == "heading" and ZONES.get(line.key) == MAIN for line in lines)
    heading, earlier = None, 0
    for is_cards, group in groupby((line for line in lines if line.kind != "comment"), lambda line: bool(line.card)):
        run = list(group)
        counts = [line.card.count for line in run if line.card]
        kept = 2 if heading and heading.figure == 2 else 1
        if heading and not has_deck and sum(counts[:kept]) == kept and sum(counts[kept:]) > max(earlier, 2):
            message = 'taken for the first shuffled card. Write "Deck" above the card that really is.'
            notices.warn("assumed_zone", message, run[kept].number)
            run.insert(kept, Line(run[kept].number, "blank"))
        earlier += sum(counts)
        last = next((line for line in reversed(run) if line.kind == "heading"), None)
        heading = last if not is_cards and last and ZONES.get(last.key) in SMALL_ZONES else None
        yield from run


def _drop_lone_title(lines: list[Line], walk: _Walk) -> None:
    """A first heading that no other group follows is about the whole list."""
    groups = [line for line in lines if line.kind == "heading" and line.key not in ZONES]
    first = next((line for line in lines if line.card or line.kind == "heading"), None)
    if len(groups) != 1 or groups[0] is not first or first.key in TYPES:
        return
    if first.style.startswith("="):
        first.kind, first.label = "name", first.text.strip("= ")
    elif _TITLE.search(first.label):
        first.kind, walk.titled = "comment", True


def _card(walk: _Walk, card: Entry) -> None:
    if walk.after_gap and walk.in_zone:
        _gap(walk, card)
    if card.zone == MAIN:
        card.zone = walk.zone
    if card.zone == MAIN:
        walk.shuffled += card.count
        card.section = _group_name(walk.group_heading) if walk.group_heading else ""
        card.supertype = walk.supertype
        if walk.own_heading:
            walk.decklist.own_headings[len(walk.decklist.entries)] = walk.own_heading
            walk.own_heading = 0
    elif walk.zone in SMALL_ZONES and walk.in_zone >= 2:
        card.doubt = f'left in the zone "{walk.zone}", which rarely has so many. Write "Deck" above shuffled cards.'
    walk.in_zone += 1
    walk.after_gap = False
    walk.decklist.entries.append(card)


def _group_name(heading: Line) -> str:
    """'Trainer' for 'Trainer Cards', so that both Pokémon clients give the same groups."""
    return heading.label.removesuffix(" Cards") if heading.key in TYPES else heading.label


def _gap(walk: _Walk, card: Entry) -> None:
    if walk.zone == MAIN:
        if walk.shuffled and card.zone == MAIN:
            walk.decklist.gaps.append(len(walk.decklist.entries))
    elif walk.zone in SMALL_ZONES:
        _enter(walk, MAIN, None)
    elif card.zone == MAIN:
        closed = not walk.shuffled
        reading = "taken for the shuffled deck" if closed else f'left in the zone "{walk.zone}"'
        card.doubt = f'the cards after the blank line were {reading}. Write "Deck" or "Sideboard" above them.'
        if closed:
            _enter(walk, MAIN, None)


def _enter(walk: _Walk, zone: str, heading: Line | None) -> None:
    walk.zone, walk.zone_heading, walk.group_heading, walk.in_zone = zone, heading, None, 0
    walk.own_heading = 0


def _heading(walk: _Walk, line: Line) -> None:
    zone = ZONES.get(line.key)
    if zone:
        _zone_heading(walk, line, zone)
    elif _TITLE.search(line.label) and not walk.shuffled and walk.zone == MAIN:
        if line.style.startswith("="):
            walk.decklist.name = walk.decklist.name or line.text.strip("= ")
        walk.titled = True
        return
    elif _TITLE.search(line.label) and walk.titled and line.figure is None and not _is_remark(walk, line):
        raise several_decks(line.number)
    else:
        if walk.zone == MAIN and HINTS_AT_ZONE.search(line.label):
            walk.notices.warn("assumed_zone", MAYBE_A_ZONE, line.number)
        if _is_remark(walk, line):
            return
        _group_heading(walk, line)
    walk.decklist.has_headings = True
    walk.after_gap = False


def _zone_heading(walk: _Walk, line: Line, zone: str) -> None:
    if zone == MAIN and walk.shuffled:
        if walk.opened_main:
            raise several_decks(line.number)
        walk.notices.warn(
            "assumed_zone",
            "the cards above this heading are shuffled too. If they are not, give them a heading such as "
            '"Commander"; if one is a title, delete it.',
            line.number,
        )
    if line.key in UNSURE_ZONES:
        walk.notices.warn(
            "assumed_zone",
            f'the cards below went to the zone "{zone}". If they are shuffled, rename the heading.',
            line.number,
        )
    walk.opened_main |= zone == MAIN
    _enter(walk, zone, line)


def _is_remark(walk: _Walk, line: Line) -> bool:
    """Whether a comment is prose, which must not end the section that it stands in."""
    if line.key in TYPES:
        return False
    if not line.key or len(line.label) > 60:
        return True
    if line.style not in _COMMENT_STYLES:
        return False
    above = walk.group_heading or walk.zone_heading
    interrupts = above is not None and above.style != line.style and bool(walk.in_zone) and not walk.after_gap
    return interrupts or line.label.count(" ") > 4 or "://" in line.label


def _group_heading(walk: _Walk, line: Line) -> None:
    if walk.zone != MAIN:
        if not _leaves_zone(walk, line):
            return
        _enter(walk, MAIN, None)
    if line.key in POKEMON and line.key in walk.group_keys:
        raise several_decks(line.number)
    walk.group_heading = line
    walk.supertype = supertype(line.label) or walk.supertype
    if line.key not in TYPES:
        walk.own_heading = walk.own_heading or line.number
    walk.group_styles.add(line.style)
    walk.group_keys.add(line.key)


def _leaves_zone(walk: _Walk, line: Line) -> bool:
    """A heading inside a zone either divides it or goes back to the deck."""
    is_first = not walk.in_zone
    if walk.zone in SMALL_ZONES:
        return walk.after_gap or not is_first
    # Tools that sort their headings by name put the sideboard among the deck's groups.
    is_sibling = (
        walk.zone_heading is not None
        and line.style == walk.zone_heading.style
        and line.style in walk.group_styles
        and line.key not in walk.group_keys
        and walk.shuffled not in _COMPLETE_DECKS
    )
    if not is_sibling and (is_first or walk.zone_heading is None):
        walk.zone_heading = None  # the zone has headings of its own
        return False
    leaves = not walk.shuffled or (is_sibling and (walk.after_gap or not is_first))
    reading = "taken as shuffled" if leaves else f'left in the zone "{walk.zone}"'
    fix = "delete the heading" if leaves else "move them above that zone's heading"
    walk.notices.warn("assumed_zone", f"the cards below were {reading}. If that is wrong, {fix}.", line.number)
    return leaves


def _refuse_whole_decks_as_groups(entries: list[Entry]) -> None:
    sizes: dict[str, int] = {}
    starts: dict[str, int] = {}
    for entry in entries:
        if entry.zone == MAIN:
            sizes[entry.section] = sizes.get(entry.section, 0) + entry.count
            starts.setdefault(entry.section, entry.line)
    whole = [name for name, size in sizes.items() if size >= _FULL_DECK and known(name) not in TYPES]
    if len(whole) > 1 and len(whole) == len(sizes):
        raise several_decks(starts[whole[1]])
