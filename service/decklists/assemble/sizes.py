"""The last check: a deck of an odd size may have shuffled in cards that were misread or belong elsewhere."""

from service.decklists.assemble.gaps import SECOND_BLOCK
from service.decklists.model import MAIN, SIDEBOARD_CARDS, USUAL_SIZES, Decklist
from service.decklists.notices import MAYBE_A_ZONE, Notices
from service.decks.deck import open_deck
from service.decks.games import Game
from service.decks.legality import size_warnings
from service.decks.spec import DeckSpec
from service.messages import plural

# Each usual size, with how far above it a list is more likely misread than meant.
_MARGINS = {40: 5, 50: 5, 60: 15, 99: 0, 100: 15}
# These give every card its zone, so their size is what the player meant.
_EXACT_FORMATS = ("mtgo-dek", "cockatrice", "forge", "xmage", "ydk", "ydke", "hearthstone")
_FIX = 'Look for a title or a subtotal counted as cards, and put unshuffled cards under "Sideboard" or in `exclude`.'


def _may_be_legal(spec: DeckSpec, size: int, game: Game) -> bool:
    """A few cards change the size of their deck."""
    return not size_warnings(open_deck({"size": size, "cards": spec["cards"], "zones": spec["zones"]}), game)


def keep_size(spec: DeckSpec, game: Game, notices: Notices) -> None:
    """Left unset, the size would fill a short list up with cards that it never named."""
    size = sum(spec["cards"].values())
    if size < game.size:
        spec["size"] = size
    if size < game.min_size and not (spec["zones"].keys() & {"base", "commander"} and _may_be_legal(spec, size, game)):
        notices.warn(
            "short_list",
            f"The list has {plural(size, 'shuffled card')}, and {game.name} wants {game.size}. `size` is set "
            f"to {size}. If the list is only part of a deck, set `size` to null to fill it up.",
        )


def check_limit(spec: DeckSpec, game: Game | None, notices: Notices) -> bool:
    """Whether the deck is larger than its game allows."""
    size = sum(spec["cards"].values())
    if game is None or game.max_size is None or size <= game.max_size or _may_be_legal(spec, size, game):
        return False
    notices.warn("long_list", f"The list has {size:,} shuffled cards, and {game.name} allows {game.max_size}. {_FIX}")
    return True


def check_size(spec: DeckSpec, decklist: Decklist, game: Game | None, notices: Notices) -> None:
    size = sum(spec["cards"].values())
    if notices.has("likely_commander", "likely_leader", "likely_eggs") or check_limit(spec, game, notices):
        return
    if notices.has("assumed_game") or _is_exact(decklist) or (game and size == game.max_size):
        return
    if game and SECOND_BLOCK.get(game.id, "sideboard") is None and not decklist.gaps:
        return  # no sideboard can have been shuffled in
    margins = {game.size: SIDEBOARD_CARDS, 100: SIDEBOARD_CARDS} if game else _MARGINS
    for usual, margin in margins.items():
        if usual < size <= usual + margin:
            notices.warn("long_list", f"The list has {size} shuffled cards, where {usual} is usual. {_FIX}")


def _is_exact(decklist: Decklist) -> bool:
    """A printing on every line shows that each is a card, and a sideboard that zones were marked."""
    entries = decklist.entries
    has_printings = all(entry.printing for entry in entries) and not decklist.own_headings
    return decklist.format in _EXACT_FORMATS or (has_printings and any(e.zone == "sideboard" for e in entries))


def check_late_headings(decklist: Decklist, game: Game | None, notices: Notices) -> None:
    """An unknown heading below a complete deck may be a zone under another name."""
    usual = (game.size,) if game else USUAL_SIZES
    complete = {*usual, *(range(game.min_size, (game.max_size or 0) + 1) if game else ())}
    total = sum(entry.count for entry in decklist.entries if entry.zone == MAIN)
    shuffled = headings = 0
    is_complete = False
    for at, entry in enumerate(decklist.entries):
        if entry.zone != MAIN:
            continue
        if line := decklist.own_headings.get(at):
            # A list that is in groups of its own throughout can pass a usual size on its way to another.
            is_complete |= shuffled in complete and not (headings and total in usual)
            headings += 1
            if is_complete:
                notices.warn("assumed_zone", MAYBE_A_ZONE, line)
        shuffled += entry.count
