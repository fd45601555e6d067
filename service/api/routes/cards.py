"""What is known of a deck's cards, and names from the catalogue."""

from typing import Any

from flask import Blueprint, Response

from service.api.caching import cached_answer
from service.api.call import Call
from service.api.cards import card_index
from service.api.endpoint import Endpoint
from service.api.replies import json_reply
from service.api.routes.games import game_at
from service.api.saved_decks import look_up, sent_deck, to_ask
from service.api.schemas import cards as schemas
from service.catalogue.sources import SOURCES
from service.decks.building import build_deck
from service.decks.deck import Deck
from service.decks.facts import BEYOND_A_PLAIN_LAND, Facts
from service.decks.games import Game

blueprint = Blueprint("cards", __name__, url_prefix="/v1")

_EXAMPLE: Any = {
    "game": "mtg",
    "cards": {"Reef Scout": 4, "Tidal Flat": 20, "Salt Ward": 2},
    "facts": {
        "Reef Scout": {"tags": ["creature"], "mana_cost": "{1}{U}"},
        "Tidal Flat": {"tags": ["land"], "produces": "U"},
    },
}


def _state(game: Game | None, loaded: bool) -> dict[str, Any]:
    return {"game": game.catalogue if game and game.catalogue in SOURCES else None, "loaded": loaded}


def _show_card(facts: Facts) -> dict[str, Any]:
    """Never its rules text: the sources allow tools to be built on their data, but not passing it on."""
    return (
        {"tags": list(facts.tags), "numbers": facts.numbers}
        | ({"mana_cost": facts.mana_cost} if facts.mana_cost else {})
        | ({"produces": facts.produces} if facts.is_land else {})
        | ({"tapped": facts.tapped} if facts.is_land or facts.is_ramp else {})
        | {name: fact for name, fact in facts.spec.items() if name in BEYOND_A_PLAIN_LAND}
    )


def _show(deck: Deck) -> dict[str, Any]:
    cards = deck.facts.cards
    counts = [(tag, deck.copies(piles)) for tag, piles in deck.facts.tags.items()]
    return {
        "facts": {name: _show_card(facts) for name, facts in cards.items()},
        "names": {name: facts.name for name, facts in cards.items()},
        "tags": dict(sorted(counts, key=lambda pair: (-pair[1], pair[0]))),
        "unknown": list(deck.facts.unknown),
        "simplified": {name: facts.simplified for name, facts in cards.items() if facts.simplified},
        "catalogue": _state(deck.game, deck.facts.has_catalogue),
    }


def _example() -> dict[str, Any]:
    return {"reply": _show(build_deck(_EXAMPLE))}


@Endpoint(
    blueprint,
    "GET",
    "/decks/<deck_id>/facts",
    "getFacts",
    "optional",
    reply=schemas.DeckFacts,
    etag="answer",
    examples=_example,
)
def get_facts(call: Call, deck_id: str) -> Response:
    """Read the facts of a saved deck's cards

    The deck's own `facts` are laid over the catalogue's, field by field.
    """
    saved = look_up(call, deck_id)
    return cached_answer(call, saved, lambda: json_reply(_show(to_ask(call, saved))))


@Endpoint(
    blueprint,
    "POST",
    "/facts",
    "askInlineFacts",
    "open",
    reply=schemas.DeckFacts,
    body=schemas.FactsRequest(),
    examples=lambda: {"body": {"deck": _EXAMPLE}, **_example()},
)
def ask_inline_facts(call: Call) -> Response:
    """Read the facts of an unsaved deck's cards

    Saves nothing.
    """
    return json_reply(_show(sent_deck(call, call.body["deck"])))


@Endpoint(
    blueprint,
    "GET",
    "/games/<game_id>/cards",
    "completeCardName",
    "open",
    reply=schemas.CardNames,
    query=schemas.CardQuery(),
    examples=lambda: {"query": {"q": "reef sc"}},
)
def complete_card_name(call: Call, game_id: str) -> Response:
    """Complete a card's name

    Gives the names that begin with `q`, then those that hold it. If there are none, it gives names that `q` may be
    a slip for.
    """
    game = game_at(game_id)
    names = card_index(call).complete(game.id, call.query["q"])
    return json_reply({"items": [{"name": name} for name in names or ()], "catalogue": _state(game, names is not None)})
