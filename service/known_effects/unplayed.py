"""Notices rules text that draws, searches or makes mana, in any of the games, and that no way of the card plays."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.decks.effects import EffectSpec
from service.known_effects.books import Known
from service.known_effects.cards import DeckCard

_TRIGGER = re.compile(r"\b(?:Whenever|When|If|Each time) [^,:.]*[,:]")  # "Whenever you draw a card," draws nothing
_DOES = {
    ("draw",): r"(?<!opponent )(?<!can't )(?<!cannot )\bdraws?\b(?! step| phase)",
    ("look", "mill"): r"\b(?:scry|surveil|mills?|excavate)\b"
    r"|(?:look at|reveal|exile|send|put) (?:cards from )?the (?:top|bottom) [^.]*?(?:your|the) (?:library|deck)",
    (
        "search",
        "look",
    ): r"search(?:es)? (?:your|their)"
    r"|\b(?:from|in) your (?:hand,? (?:and/)?or |hand, )?deck",
    ("gives", "search"): r"\badds? (?:an additional |an amount of )?(?:\{|\w+ mana)|additional lands?|\btreasure token"
    r"|land card from your hand onto|mana crystal|into your inkwell|ink an additional",
}
_PATTERNS = {fields: re.compile(pattern, re.IGNORECASE) for fields, pattern in _DOES.items()}


def unplayed_text(card: DeckCard, ways: Sequence[EffectSpec]) -> Known:
    text = _TRIGGER.sub("", card.facts.text.replace(card.facts.name, "")) if card.facts else ""
    played = {field for way in ways if not way.get("spent") for part in (way, *steps_in(way)) for field in part}
    if not any(pattern.search(text) for fields, pattern in _PATTERNS.items() if played.isdisjoint(fields)):
        return Known()
    if ways:
        return Known(leaves_out=("Some of its text that draws, searches or makes mana is not played.",))
    return Known(leaves_out=("Its text draws, searches or makes mana, but its effect is not known.",))


def steps_in(part: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for step in (*part.get("steps", ()), *part.get("else", ())):
        yield step
        yield from steps_in(step)
