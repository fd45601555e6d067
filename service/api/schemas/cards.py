"""Card facts, and names from the catalogue."""

from marshmallow import fields

from service.api.schemas.shapes import Reply, by_name, many, one, text, whole
from service.decks.facts_schema import ManaAbility
from service.decks.schema import InlineDeck
from service.fields import Strict, Text, nested


class FactsRequest(Strict):
    deck = nested(InlineDeck, required=True)


class CardQuery(Strict):
    q = Text("Part of a name. Case, accents and punctuation do not matter.", required=True)


class KnownFacts(Reply):
    tags = many(text())
    numbers = by_name(whole())
    mana_cost = text(required=False)
    produces = text("For a land.", required=False)
    tapped = fields.Boolean(metadata={"description": "For a land or ramp."})
    untapped_if = text(required=False)
    abilities = many(ManaAbility, required=False)
    choose = fields.Boolean()
    bounces = fields.Boolean()


class CatalogueState(Reply):
    game = text("What to give `deckodds cards update`. Null if the deck's game has no source.", allow_none=True)
    loaded = fields.Boolean(required=True, metadata={"description": "Whether the service has this game's cards."})


class DeckFacts(Reply):
    facts = by_name(one(KnownFacts), "By card, in `cards` or a zone. They can be saved as the deck's `facts`.")
    names = by_name(text(), "Each card's printed name. A card that only the deck knows keeps its own.")
    tags = by_name(whole(), "The shuffled cards that have each tag, commonest first.")
    # A schema has an `unknown` of its own.
    unknown_cards = many(text(), "The cards without facts.", data_key="unknown")
    simplified = by_name(text(), "By card, what its facts leave out or take on trust.")
    catalogue = one(CatalogueState)


class CardName(Reply):
    name = text()


class CardNames(Reply):
    items = many(CardName, "At most 20, best first.")
    catalogue = one(CatalogueState)
