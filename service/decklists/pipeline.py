"""From a file's bytes to a deck: decode it, find its reader, assemble the deck and check it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from service import limits
from service.decklists.assemble import assemble
from service.decklists.card_index import CardIndex
from service.decklists.decoding import decode
from service.decklists.formats import READERS
from service.decklists.model import Source
from service.decklists.notices import Notices, excerpt
from service.decks.building import build_deck
from service.decks.games import find_game
from service.decks.legality import missing_opener
from service.decks.spec import DeckSpec
from service.messages import Note, Refusal


@dataclass(frozen=True)
class Reading:
    deck: DeckSpec
    format: str
    warnings: list[Note]


def read_decklist(
    data: bytes, game: str | None = None, exclude: Sequence[str] = (), index: CardIndex | None = None
) -> Reading:
    """The deck in a file of any known format. `exclude` names cards that are not shuffled."""
    given = None if game is None else find_game(game)
    notices = Notices()
    source = Source(decode(data, notices), given.id if given else None, notices, index)
    decklist = next(filter(None, (reader(source) for reader in READERS)))
    spec = assemble(decklist, given, exclude, notices, index)
    if missing := missing_opener(build_deck(spec, index.find if index else None)):
        notices.warn("must_open_missing", missing)
    for zone, cards in spec.get("zones", {}).items():
        if max(cards.values(), default=0) > limits.DECK_CARDS:
            raise Refusal(f"The zone {excerpt(zone)} has over {limits.DECK_CARDS:,} copies of a card.", "zones")
    filled = {field: value for field, value in spec.items() if value != {} or field == "cards"}
    return Reading(cast(DeckSpec, filled), decklist.format, notices.warnings())
