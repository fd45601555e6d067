"""Warnings about entries that were read, but may not mean what they seem to."""

import re
from collections.abc import Collection

from service.decklists.model import MAIN, Decklist, Entry
from service.decklists.notices import Notices, excerpt
from service.messages import plural
from service.names import fold

_EXACT_NAMES = ("mtgo-dek", "cockatrice", "json")
# A second count, a price or a zone, where a name should be all that is left.
_DOUBTFUL = re.compile(
    r"(?:^|[ ,;])\d{1,2}x? [^\W\d]|[,;] ?\d{1,3}$| (?:[x×]\d{1,2}|\d{1,2}[x×])\b|[$€£] ?\d|\d ?€"
    r"|\b(?i:sideboard|maybeboard)\b|[-/] (?i:commander|leader|side|sb)$"
)
_ENDS_IN_A_NUMBER = re.compile(r" \(?\d{1,3}\)?$")
_MARK = re.compile(r"[(\[{<#¹²³]|: | [-–—] |\.$")


def check_names(decklist: Decklist, known: Collection[str], notices: Notices) -> None:
    if decklist.format in _EXACT_NAMES:
        return
    entries = [entry for entry in decklist.entries if entry.name not in known]
    numbered = [entry for entry in entries if _ENDS_IN_A_NUMBER.search(entry.name)]
    doubtful = [entry for entry in entries if _DOUBTFUL.search(entry.name)]
    doubtful += [entry for entry in entries if entry.name.startswith("X ") and not (entry.printing or entry.id)]
    for entry in doubtful + (numbered if len(numbered) * 2 > len(decklist.entries) else []):
        notices.warn(
            "doubtful_name",
            "a number, an X or a zone's word was kept as part of a name. If it is not one, give each card a line "
            "with only its count and its name.",
            entry.line,
        )
    _check_twins(entries, decklist.entries, notices)


def _check_twins(unknown: list[Entry], entries: list[Entry], notices: Notices) -> None:
    """Whatever mark the readers fail to know, it must not split a card in two unseen."""
    listed = {fold(entry.name) for entry in entries}
    for entry in unknown:
        mark = None if entry.id else _MARK.search(entry.name, 1)
        if mark and fold(head := entry.name[: mark.start()].strip()) in listed:
            notices.warn(
                "doubtful_name",
                f"{excerpt(entry.name)} is counted apart from {excerpt(head)}. If they are one card, leave only "
                "its name.",
                entry.line,
            )


def check_zones_and_totals(decklist: Decklist, notices: Notices) -> None:
    by_zone: dict[str, int] = {}
    for entry in decklist.entries:
        by_zone[entry.zone] = by_zone.get(entry.zone, 0) + entry.count
        if entry.doubt:
            notices.warn("assumed_zone", entry.doubt, entry.line)
    shuffled = by_zone.get(MAIN, 0)
    with_a_zone = (shuffled + count for zone, count in by_zone.items() if zone != MAIN)
    fitting = {*by_zone.values(), sum(by_zone.values()), *with_a_zone}
    for line, total in decklist.totals:
        if total not in fitting:
            notices.warn(
                "total_differs",
                f"this was taken for a total of {total:,}, but the list has {plural(shuffled, 'shuffled card')}. "
                "Look for a missing line or a wrong count.",
                line,
            )
