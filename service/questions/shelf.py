"""What `compare` and `tune` may need from beyond the deck. The API supplies it."""

from collections.abc import Sequence
from typing import Protocol

from service.decks.facts import Printed
from service.decks.spec import DeckSpec
from service.messages import Note


class Shelf(Protocol):
    def version(self, number: int) -> DeckSpec:
        """Of the saved deck that is asked about."""

    def merged(self, spec: DeckSpec, text: str) -> tuple[DeckSpec, list[Note]]:
        """The deck with a list read into it, and the list's warnings."""

    def legal_lands(self, format_name: str) -> Sequence[Printed]: ...
