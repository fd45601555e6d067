"""A request's way to the card catalogue. None of these reads the database until it is used."""

from service.api.call import Call
from service.catalogue.lookup import Cards
from service.decks.deck import Catalogue


def card_index(call: Call) -> Cards:
    """One for each request, since it remembers what it has found."""
    call.cards = call.cards or Cards(call.database)
    return call.cards


def catalogue_of(call: Call) -> Catalogue:
    return card_index(call).find


def catalogue_version(call: Call, game: str | None) -> str:
    """For an ETag. Read it before the answer: a new tag on an old answer would never be corrected."""
    return card_index(call).version(game)
