"""Keeps a link's question meaning what it did, while its deck is edited.

Each write rewrites the question to follow a rename. A name that comes to stand for another kind of thing, such as a tag
for a deleted group, goes into the link's `changed_names`, and the link gives no answer until the name is as it was.
"""

import json
from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property

from service.api.call import Call
from service.api.cards import catalogue_of
from service.api.question_names import renamed, uses
from service.conditions.grammar import SELECTOR
from service.decks.deck import Deck, by_facts, open_deck
from service.decks.facts import tag_named
from service.decks.references import Renaming
from service.decks.renaming import renames_between, shared_names
from service.decks.spec import DeckSpec
from service.limits import LINK_QUESTION_BYTES
from service.messages import Note, Refusal, note, quoted
from service.names import fold
from service.store.decks import as_document
from service.store.links import Link

_MEANINGS = {"alias": "card", "printed name": "card", "numbered group": "group", "selector": "group"}


def link_updater(call: Call, before: DeckSpec, after: DeckSpec) -> Callable[[Link], Link] | None:
    """What this edit does to a link. None if the deck has the same names as before, as after most edits."""
    return None if _names(before) == _names(after) else cache(_Edit(call, before, after).updated)


def _names(spec: DeckSpec) -> list[set[str]]:
    return [
        set(spec.get("cards", ())),
        set(spec.get("aliases", ())),
        set(spec.get("groups", ())),
        set(spec.get("goals", ())),
    ]


class _Meanings:
    """What kind of thing each name stands for in one deck."""

    def __init__(self, deck: Deck) -> None:
        self.deck, self._shared_by_printings = deck, shared_names(deck.spec)

    def of(self, name: str) -> str | None:
        if fold(name) in self._shared_by_printings:
            return "card"
        if SELECTOR.match(name):  # quoted, inside a condition
            return None
        named = self.deck.names.get(fold(name)) or by_facts(self.deck, name)
        return _MEANINGS.get(named.kind, named.kind) if named else None


class _Edit:
    def __init__(self, call: Call, before: DeckSpec, after: DeckSpec) -> None:
        self._specs, self._catalogue = (before, after), catalogue_of(call)

    @cached_property
    def _meanings(self) -> list[_Meanings]:
        return [_Meanings(open_deck(spec, self._catalogue)) for spec in self._specs]

    @cached_property
    def _renames(self) -> dict[str, str]:
        return renames_between(*self._specs, self._catalogue)

    def updated(self, link: Link) -> Link:
        (before, after), question = self._meanings, json.loads(link.question)
        changed: dict[str, str] = json.loads(link.changed_names)
        tags = before.deck.facts.tags  # inside `cards(...)` a tag wins over the deck's own names
        used = [use for use in uses(question) if not (use.in_selector and tag_named(use.name, tags))]

        follows = self._followed(link, [fold(use.name) for use in used], set(map(fold, changed)))
        if follows:
            question = renamed(question, Renaming({old: [new] for old, new in follows.items()}, tags))

        still_changed = {}
        for name in dict.fromkeys(use.name for use in used if not use.is_defined_here):
            meant, name_now = changed.get(name) or before.of(name), follows.get(fold(name), name)
            if meant and meant != after.of(name_now):
                still_changed[name_now] = meant
        return link._replace(question=as_document(question), changed_names=as_document(still_changed))

    def _followed(self, link: Link, names: list[str], changed: set[str]) -> dict[str, str]:
        """The renames that the question can take. None may merge two of its names, or make it too long."""
        wanted = {old: self._renames[old] for old in set(names) - changed if old in self._renames}
        taken = Counter([*set(names), *map(fold, wanted.values())])
        follows = {old: new for old, new in wanted.items() if taken[fold(new)] == 1}
        growth = sum(len(json.dumps(follows[name])) + 2 - len(name) for name in names if name in follows)
        return follows if len(link.question.encode()) + growth <= LINK_QUESTION_BYTES else {}


def link_warnings(link: Link) -> list[Note]:
    return [note("changed_name", _no_longer(*each)) for each in json.loads(link.changed_names).items()]


def check_names(link: Link, deck: Deck) -> None:
    """A name that now stands for nothing is left to the question to refuse, so a batch keeps its other answers."""
    changed = json.loads(link.changed_names)
    meanings = _Meanings(deck)
    for name, meant in changed.items():
        if meanings.of(name):
            raise Refusal(_no_longer(name, meant))


def _no_longer(name: str, meant: str) -> str:
    return (
        f"{quoted(name)} was a {meant} when the link was made, and no longer is. "
        "The deck's owner can undo that edit, or make a new link."
    )
