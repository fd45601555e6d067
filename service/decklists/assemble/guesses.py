"""What a list leaves unsaid about its game and its unshuffled cards. Every guess leaves a warning."""

from service.decklists.assemble.zones import move_out
from service.decklists.card_ids import game_of_ids, has_pocket_sets, split_ids, split_set_numbers
from service.decklists.model import MAIN, WITHOUT_COMMANDERS, Decklist, Entry, copies
from service.decklists.notices import Notices
from service.decklists.words import GAME_ZONES, PITCHES
from service.decks.games import GAMES, Game
from service.decks.spec import DeckSpec
from service.messages import quoted
from service.names import fold

_XML = ("mtgo-dek", "cockatrice")
_LIMITED_SIZES = range(40, 46)
_EGGS = 5
_MAY_BE_COMMANDER = (None, "mtg", "mtg-commander")


def recognise_game(decklist: Decklist, given: Game | None) -> None:
    """Separate ids and printings from names, and see which game they point to."""
    if decklist.game not in (None, "mtg", "pokemon-pocket") or decklist.format in _XML:
        return
    split_ids(decklist.entries)
    game = game_of_ids(decklist.entries)
    if game is None and decklist.entries and all(entry.dialect == "bss" for entry in decklist.entries):
        game = "bss" if decklist.has_headings or decklist.name else None
    stated = given.id if given else decklist.game or ""
    if split_set_numbers(decklist, stated.startswith("pokemon")):
        game = "pokemon"
    if decklist.game == "pokemon-pocket" or has_pocket_sets(decklist.entries):
        game = "pokemon-pocket"
    if game:
        decklist.game = game
        if decklist.format not in ("csv", "json"):
            decklist.format = game


def shuffle_card_types(decklist: Decklist, game: str | None) -> None:
    """A Base is a zone in one game and a type of shuffled card in another."""
    if game is None or decklist.format in (*_XML, "forge"):
        return
    for entry in decklist.entries:
        if GAME_ZONES.get(entry.zone, game) != game:
            entry.zone, entry.section = MAIN, entry.zone.title()


def read_pitches(entries: list[Entry]) -> None:
    """Flesh and Blood's `Tide Strike (red)` pitches for 1."""
    for entry in entries:
        if pitch := PITCHES.get(entry.name.rpartition(" (")[2].removesuffix(")").lower()):
            entry.numbers = (("pitch", pitch),)


def find_commanders_in_the_sideboard(entries: list[Entry], game: str | None, notices: Notices) -> None:
    """XMage and MTGO keep them there."""
    shuffled, beside, commanders = ([e for e in entries if e.zone == zone] for zone in (MAIN, "sideboard", "commander"))
    is_whole = copies(shuffled) in WITHOUT_COMMANDERS and copies(shuffled + beside) == 100
    for entry in beside if is_whole and not commanders and game in _MAY_BE_COMMANDER else ():
        entry.zone = "commander"
        message = 'this sideboard completes 100 cards, so it went to the zone "commander".'
        notices.warn("assumed_commander", message, entry.line)


def choose_game(spec: DeckSpec, decklist: Decklist, given: Game | None, notices: Notices) -> Game | None:
    """Magic's formats share their lists, so among those the deck's shape decides."""
    if given:
        if decklist.game and not given.id.startswith(decklist.game):
            notices.warn(
                "game_differs",
                f"The list looks like {GAMES[decklist.game].name}, but `game` is {quoted(given.id)}, which "
                "was used. Leave `game` out to follow the list.",
            )
        return given
    size = sum(spec["cards"].values())
    if decklist.game in (None, "mtg") and "commander" in spec["zones"] and size in WITHOUT_COMMANDERS:
        return GAMES["mtg-commander"]
    if decklist.game != "mtg":
        return GAMES.get(decklist.game or "")
    is_singleton = list(spec["cards"].values()).count(1) * 4 >= len(spec["cards"]) * 3
    if size in (*WITHOUT_COMMANDERS, 100) and is_singleton:
        game = GAMES["mtg-commander"]
    elif size in _LIMITED_SIZES:
        game = GAMES["mtg-limited"]
    else:
        return GAMES["mtg"]
    notices.warn("assumed_game", f"With {size} cards, this was taken for {game.name}. Pass `game` to choose.")
    return game


def find_unmarked_cards(spec: DeckSpec, decklist: Decklist, game: Game | None, notices: Notices) -> None:
    """Leaders, commanders and eggs that are listed like any other card."""
    cards, zones = spec["cards"], spec["zones"]
    size = sum(cards.values())
    game_id = game.id if game else None
    if game and game_id == "one-piece" and size == game.size + 1 and "leader" not in zones:
        _find_leader(spec, decklist, notices)
    elif game and game_id == "digimon" and 0 < size - game.size <= _EGGS and "eggs" not in zones:
        notices.warn(
            "likely_eggs",
            f"All {size} cards are shuffled, but {size - game.size} of them are probably Digi-Eggs. Name "
            'those in `exclude`, or list them under "Egg Deck".',
        )
    elif size == 100 and game_id in _MAY_BE_COMMANDER and "commander" not in zones:
        notices.warn(
            "likely_commander",
            "All 100 cards are shuffled, but one of them is probably a commander. Name it in `exclude`, "
            'or list it under "Commander".',
        )


def _find_leader(spec: DeckSpec, decklist: Decklist, notices: Notices) -> None:
    """Lists of bare ids start with the leader; those with names may end with it."""
    names = list(spec["cards"])
    ends = [names[0], names[-1]]
    if all(entry.id and entry.name != entry.id for entry in decklist.entries):
        ends.reverse()
    leader = next((name for name in ends if spec["cards"][name] == 1), None)
    if leader is None:
        notices.warn("likely_leader", "All 51 cards are shuffled, but one is the leader. Name it in `exclude`.")
        return
    move_out(spec, {fold(leader)}, "leader")
    notices.warn(
        "assumed_leader",
        f"{quoted(leader)} was taken for the leader and is not shuffled. If another card is, name that one "
        "in `exclude`.",
    )
