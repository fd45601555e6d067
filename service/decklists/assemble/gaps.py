"""What blank lines mean, in a list that does not head its zones."""

from itertools import pairwise

from service.decklists.model import MAIN, SIDEBOARD_CARDS, USUAL_SIZES, WITHOUT_COMMANDERS, Decklist, Entry, copies
from service.decklists.notices import Notices
from service.decks.games import GAMES, Game

# What a block of cards after a blank line is, where it is no sideboard. None: there is no such zone.
SECOND_BLOCK = {"digimon": "eggs"} | dict.fromkeys(("pokemon", "pokemon-pocket", "lorcana", "hearthstone", "one-piece"))
# Games whose zones have fixed sizes, by which their blocks are known.
_FIXED_ZONES = {
    "riftbound": {"legend": 1, "champion": 1, "battlefields": 3, "runes": 12},
    "star-wars-unlimited": {"leader": 1, "base": 1},
}


def read_gaps(decklist: Decklist, given: Game | None, notices: Notices) -> None:
    """Decide whether a blank line sets a sideboard or a commander apart, or means nothing."""
    game = given or GAMES.get(decklist.game or "")
    if _read_fixed_zones(decklist, game, notices):
        return
    zone = SECOND_BLOCK.get(game.id, "sideboard") if game else "sideboard"
    entries, gaps = decklist.entries, decklist.gaps
    if not gaps or zone is None or any(entry.zone == zone for entry in entries):
        return
    first, before, last = (
        [entry for entry in part if entry.zone == MAIN]
        for part in (entries[: gaps[0]], entries[: gaps[-1]], entries[gaps[-1] :])
    )
    total = copies(before) + copies(last)
    is_plain = len(gaps) == 1 and not decklist.has_headings and len(before) + len(last) == len(entries)
    is_plain &= decklist.format != "csv"  # no tool marks a table's sideboard with an empty row
    if total == 100 and copies(before) in WITHOUT_COMMANDERS:
        _set_apart(last, "commander", notices)
    elif total == 100 and total - copies(first) in WITHOUT_COMMANDERS:
        _set_apart(first, "commander", notices)
    elif is_plain and copies(first) <= SIDEBOARD_CARDS and _is_whole(copies(last), game) and not _is_whole(total, game):
        _set_apart(first, zone, notices)
    elif _is_sideboard(copies(before), copies(last), is_plain, game):
        _set_apart(last, zone, notices)
    else:
        for gap in gaps:
            notices.warn(
                "blank_line",
                "the blank line above was taken for spacing, so the cards from here on are shuffled. If "
                'they are not, write "Sideboard" above them.',
                entries[gap].line,
            )


def _read_fixed_zones(decklist: Decklist, game: Game | None, notices: Notices) -> bool:
    """Riftbound has so many that their sizes also give the game away."""
    entries, fitting = decklist.entries, game or GAMES["riftbound"]
    if fitting.id not in _FIXED_ZONES or any(entry.zone != MAIN for entry in entries):
        return False
    blocks = [entries[start:end] for start, end in pairwise([0, *decklist.gaps, len(entries)])]
    zones = {}
    for zone, size in _FIXED_ZONES[fitting.id].items():
        if (at := next((at for at, block in enumerate(blocks) if copies(block) == size), None)) is not None:
            zones[zone] = blocks.pop(at)
    if len(blocks) > 1 and sum(map(copies, blocks[:-1])) >= fitting.size:
        zones["sideboard"] = blocks.pop()
    missing = _FIXED_ZONES[fitting.id].keys() - zones.keys()
    shuffled = sum(map(copies, blocks))
    # A list may leave its champion in the deck.
    if missing - {"champion"} or shuffled < fitting.size or (not game and shuffled != fitting.size + len(missing)):
        return False
    for zone, block in zones.items():
        _set_apart(block, zone, notices)
    if not game:
        decklist.game = fitting.id
        notices.warn(
            "assumed_game", f"By the sizes of its blocks, this was taken for {fitting.name}. Pass `game` to choose."
        )
    return True


def _is_whole(cards: int, game: Game | None) -> bool:
    if game and game.id != "mtg":
        return game.min_size <= cards <= (game.max_size or game.size)
    return cards in (60, *WITHOUT_COMMANDERS)


def _is_sideboard(before: int, last: int, is_plain: bool, game: Game | None) -> bool:
    whole = _is_whole(before, game)
    if game and game.id != "mtg":
        needed = before < game.min_size and _is_whole(before + last, game)
    else:
        needed = not whole and before + last in USUAL_SIZES and (before, last) != (40, 10)
    if is_plain:
        return not needed and (last <= before or whole or before == 40)
    return whole and last <= SIDEBOARD_CARDS


def _set_apart(entries: list[Entry], zone: str, notices: Notices) -> None:
    for entry in entries:
        entry.zone = zone
        notices.warn(
            "assumed_commander" if zone == "commander" else "assumed_sideboard",
            f'a blank line sets these cards apart, so they went to the zone "{zone}" and are not shuffled. '
            "If they should be, delete the blank line.",
            entry.line,
        )
