"""The builds that `compare` cannot make from a deck alone: an earlier version, and a whole new list."""

import json
from dataclasses import dataclass

from service.api.call import Call
from service.api.routes.decklists import _merge
from service.decks.spec import DeckSpec
from service.messages import Note, Refusal
from service.store.decks import SavedDeck
from service.store.errors import NotFound
from service.store.versions import find_version


@dataclass(frozen=True)
class Builds:
    call: Call
    saved: SavedDeck | None = None  # None for a deck sent with the question, and for a link

    def version(self, number: int) -> DeckSpec:
        if self.saved is None or not self.saved.belongs_to(self.call.caller):
            raise Refusal("Only a saved deck's owner may compare a `version`, and not by a link.", "version")
        try:
            old = find_version(self.call.database, self.saved, number)
        except NotFound as error:
            raise Refusal(str(error), "version") from None
        self.call.will_handle(len(old.document))
        spec: DeckSpec = json.loads(old.document)
        return spec

    def merged(self, spec: DeckSpec, text: str) -> DeckSpec:
        return self.merged_with_warnings(spec, text)[0]

    def merged_with_warnings(self, spec: DeckSpec, text: str) -> tuple[DeckSpec, list[Note]]:
        """The deck with this list read into it, as PUT /decklist would, and what that route would warn of."""
        _, deck, reply = _merge(self.call, dict(spec), text.encode(), {})
        return deck.spec, reply["warnings"]
