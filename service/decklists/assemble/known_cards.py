"""What the catalogue adds to an import: the game, misspelt names, and groups that would hide a tag."""

from collections.abc import Mapping

from service.decklists.assemble.comments import keep_comments
from service.decklists.card_index import CardIndex, recognise
from service.decklists.model import MAIN, Decklist, Entry, copies
from service.decklists.notices import WARNINGS_OF_A_CODE, Notices, excerpt
from service.decklists.words import BULLETS, TYPE_ZONES
from service.decks.facts import Found, Printed, tag_named
from service.decks.games import GAMES, Game
from service.decks.renaming import free_name
from service.decks.spec import DeckSpec, Groups
from service.messages import quoted
from service.names import did_you_mean, fold

_STRAY = BULLETS + ".,:; "
_UNLISTED_ZONES = ("tokens", "hero")  # catalogues hold only what goes in a deck


def recognise_cards(decklist: Decklist, given: Game | None, index: CardIndex | None) -> Mapping[str, Printed]:
    """The names that are known. They settle a game that the format leaves open, or only suggests."""
    settled = given.id if given else None if decklist.game in (None, "mtg") else decklist.game
    shuffled = [entry for entry in decklist.entries if entry.zone == MAIN]
    game, known = recognise(index, settled, ([entry.name, entry.id] for entry in shuffled))
    names = dict(known)
    if game and game.startswith("pokemon") and not settled:  # the two games share most names
        game = "pokemon-pocket" if copies(shuffled) == GAMES["pokemon-pocket"].size else "pokemon"
    if game and not settled and game != decklist.game:
        decklist.game, decklist.game_is_guessed = game, True
    for entry in shuffled:  # the catalogue ignores punctuation, so a known name may still have a bullet
        if (card := names.get(entry.name)) and card.name == card.name.strip(_STRAY):
            entry.name = entry.name.strip(_STRAY)
            names[entry.name] = card
    return names


def move_unshuffled_types(decklist: Decklist, known: Mapping[str, Printed], game: Game | None) -> None:
    zones = TYPE_ZONES.get(game.catalogue if game else "", {})
    for entry in (entry for entry in decklist.entries if entry.zone == MAIN):
        card = known.get(entry.name or entry.id)
        if card and (tag := next((tag for tag in card.facts.get("tags", ()) if tag in zones), None)):
            entry.zone = zones[tag]
            entry.doubt = f'a card of the type "{tag}" is never shuffled, so it went to the zone "{entry.zone}".'


def consult(spec: DeckSpec, decklist: Decklist, game: Game, index: CardIndex | None, notices: Notices) -> None:
    """Hold the finished deck against the catalogue, if that has its game."""
    if decklist.game_is_guessed and not notices.has("assumed_game"):
        notices.warn("assumed_game", f"By its cards, this was taken for {game.name}. Pass `game` to choose.")
    found = index.find(spec) if index else None
    keep_comments(spec, decklist, found, notices)
    if index and found:
        _check_known(spec, decklist.entries, found, index, notices)
        _free_tags(spec, found, notices)


def _check_known(spec: DeckSpec, entries: list[Entry], found: Found, index: CardIndex, notices: Notices) -> None:
    game = GAMES[spec["game"] or ""]
    lines = {entry.name: entry.line for entry in reversed(entries)}
    zones = (cards for zone, cards in spec["zones"].items() if zone not in _UNLISTED_ZONES)
    names = dict.fromkeys(name for cards in (spec["cards"], *zones) for name in cards)
    for at, name in enumerate(name for name in names if name not in found.cards):
        is_worth_a_hint = at < WARNINGS_OF_A_CODE and not name.isdecimal()
        hint = did_you_mean(name, index.similar(game.id, name)) if is_worth_a_hint else ""
        notices.warn(
            "unknown_name",
            f"{excerpt(name)} is not among the cards of {game.name}, so nothing is known of it."
            f"{hint or ' Correct it, or give it `facts`.'}",
            lines.get(name, 0),
        )


def _free_tags(spec: DeckSpec, found: Found, notices: Notices) -> None:
    """A group hides the tag of its name. A list's `Lands` often lacks the lands that it files under `Ramp`."""
    known = {
        name: set(map(fold, found.cards[name].facts.get("tags", ()))) for name in spec["cards"] if name in found.cards
    }
    taken = {fold(name) for name in (*spec["cards"], *spec["aliases"], *spec["groups"])}
    groups: Groups = {}
    for label, members in spec["groups"].items():
        name, tag = label, tag_named(label, found.tags)
        if tag and isinstance(members, list):
            listed = set(members)
            differing = [card for card, tags in known.items() if (card in listed) != (tag in tags)]
            if differing:
                name = free_name(label, taken)
                taken.add(fold(name))
                notices.warn(
                    "renamed",
                    f"The group {quoted(label)} is called {quoted(name)}, because what is printed on "
                    f"{excerpt(differing[0])} disagrees with it. {quoted(label)} now follows the cards. "
                    "To follow the list, ask for the group, or rename it back.",
                )
        groups[name] = members
    spec["groups"] = groups
