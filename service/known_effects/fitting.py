"""Rewrites a card's ways in one deck's names."""

import re
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from service.decks.effects import EffectSpec
from service.known_effects.cards import DeckCard
from service.known_effects.groups import Groups
from service.messages import listing

_GROUP = re.compile(r"\{([^{}]+)\}")  # in a condition


class _NoSuchCardsError(Exception):
    """The deck has no name for any of the cards that a way is about."""


class Fitter:
    def __init__(self, groups: Groups) -> None:
        self._groups = groups
        self.definitions: dict[str, str | list[str]] = {}  # of the groups that were named so far

    def fit(self, card: DeckCard, ways: Sequence[EffectSpec]) -> tuple[list[EffectSpec], list[str], list[str]]:
        """The ways that fit, why the others do not, and remarks on searches that can find nothing."""
        fitted, unfit = [], []
        remarks: list[str] = []
        for way in ways:
            before = dict(self.definitions)
            try:
                fitted.append(self._way(card, deepcopy(way), remarks))
            except _NoSuchCardsError as missing:
                self.definitions = before
                unfit.append(f"No card here is known to be among {missing}.")
        return fitted, unfit, remarks

    def condition(self, text: str) -> str:
        return _GROUP.sub(lambda group: " + ".join(map(_quoted, self._names([group[1]]))), text)

    def _way(self, card: DeckCard, way: EffectSpec, remarks: list[str]) -> EffectSpec:
        self._fit_steps(way.get("steps", []), remarks)
        way |= {name: self.condition(way[name]) for name in ("needs", "tapped") if isinstance(way.get(name), str)}
        rivals = [name for name in way.pop("not_with", ()) if self._has_cards(name)]
        # `once` goes by the deck's names, which may be several printings of one card.
        printings = sum(other.pile for other in self._groups.cards if other.name == card.name) if "once" in way else 0
        if printings.bit_count() > 1:
            rivals.append(self._groups.called(f"printings of {card.name}", printings))
        return way | ({"not_with": self._names(rivals)} if rivals else {})

    def _fit_steps(self, steps: list[dict[str, Any]], remarks: list[str]) -> None:
        for step in steps:
            if wanted := step.get("only"):
                step["only"] = self._names(wanted)
                if not any(map(self._has_cards, wanted)):
                    remarks.append(f"No card here is known to be among {listing(wanted, 'or')}.")
            self._fit_steps(step.get("else", []), remarks)

    def _has_cards(self, name: str) -> bool:
        return bool((group := self._groups[name]) and group.piles)

    def _names(self, wanted: list[str]) -> list[str]:
        names = []
        for group in filter(None, [self._groups[name] for name in wanted]):
            names += group.names
            self.definitions |= group.definition
        if not names:
            raise _NoSuchCardsError(listing(wanted, "or"))
        return names


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
