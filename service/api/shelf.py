"""Asks a question for one request, with what it may need from beyond the deck. See questions/shelf.py."""

import json
from dataclasses import dataclass

from service.api.call import Call
from service.api.cards import card_index
from service.api.kinds import Fields, Kind
from service.api.lists import merge_list
from service.decks.deck import Deck
from service.decks.facts import Printed
from service.decks.spec import DeckSpec
from service.messages import Note, Refusal
from service.questions.answer import Answer
from service.store.decks import SavedDeck
from service.store.errors import NotFound
from service.store.versions import find_version


def ask(call: Call, kind: Kind, deck: Deck, fields: Fields, saved: SavedDeck | None = None) -> Answer:
    budget = call.budget()
    budget.top_up(budget.left * kind.budgets)
    return kind.ask(deck, fields, budget, _Shelf(call, saved))


@dataclass(frozen=True)
class _Shelf:
    call: Call
    saved: SavedDeck | None  # None for a deck sent with the question, and for a link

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

    def merged(self, spec: DeckSpec, text: str) -> tuple[DeckSpec, list[Note]]:
        _, deck, reply = merge_list(self.call, dict(spec), text.encode(), {})
        return deck.spec, reply["warnings"]

    def legal_lands(self, format_name: str) -> list[Printed]:
        return card_index(self.call).legal_lands(format_name)
