"""What import asks of a card catalogue. The catalogue implements it, and import works without one."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

from service import limits
from service.decks.facts import Found, Printed
from service.decks.spec import DeckSpec

_FEWEST_KNOWN = 3  # games share a name or two by chance


class CardIndex(Protocol):
    def games(self) -> Sequence[str]:
        """The presets whose cards are loaded. `mtg` stands for all of Magic's formats."""

    def find(self, deck: DeckSpec) -> Found | None:
        """A `Catalogue`, which also takes decks that were never checked."""

    def similar(self, game: str, name: str) -> Sequence[str]:
        """A few printed names, among which a misspelt one's may be."""


class Recognised(NamedTuple):
    game: str | None = None  # None where the catalogue cannot speak for this list
    names: Mapping[str, Printed] = {}


def recognise(index: CardIndex | None, game: str | None, cards: Iterable[Sequence[str]]) -> Recognised:
    """The names that are cards of the game, or without one, of the game that has most of them.

    Each card comes with all the names that it may go by.
    """
    if index is None:
        return Recognised()
    distinct = list(dict.fromkeys(map(tuple, islice(cards, limits.CARD_NAMES))))
    usable = (name for names in distinct for name in names if 0 < len(name) <= limits.NAME_LENGTH)
    trial = dict.fromkeys(islice(usable, 2 * limits.CARD_NAMES), 1)
    best, most = Recognised(), -1 if game else max(_FEWEST_KNOWN - 1, len(distinct) // 2)
    for candidate in [game] if game else index.games():
        found = index.find({"game": candidate, "cards": trial})
        votes = sum(any(name in found.cards for name in names) for names in distinct) if found else -1
        if found and votes > most:
            best, most = Recognised(candidate, found.cards), votes
    return best
