"""From what a reader found to a deck: add it up, settle what it leaves unsaid, and check its size."""

from collections.abc import Sequence

from service import limits
from service.decklists.assemble import checks, guesses, known_cards, sizes
from service.decklists.assemble.basics import keep_basic_for_pokemon
from service.decklists.assemble.gaps import read_gaps
from service.decklists.assemble.tally import tally
from service.decklists.assemble.zones import exclude_cards
from service.decklists.card_index import CardIndex
from service.decklists.decoding import is_readable
from service.decklists.model import Decklist
from service.decklists.notices import Notices, excerpt
from service.decks.deck import open_deck
from service.decks.games import GAMES, Game, find_game
from service.decks.spec import DeckSpec
from service.messages import Refusal


def assemble(
    decklist: Decklist, given: Game | None, exclude: Sequence[str], notices: Notices, index: CardIndex | None
) -> DeckSpec:
    if decklist.deck is None:
        return _from_entries(decklist, given, exclude, notices, index)
    spec = _as_stated(decklist.deck, given, exclude)
    sizes.check_limit(spec, GAMES.get(spec.get("game") or ""), notices)
    return spec


def _as_stated(spec: DeckSpec, given: Game | None, exclude: Sequence[str]) -> DeckSpec:
    size = exclude_cards(spec, exclude, open_deck(spec).size)
    if given:
        spec["game"] = given.id
    # Another game or fewer cards must not change the filler.
    game = spec.get("game")
    if "size" in spec or size != max(find_game(game).size if game else 0, sum(spec["cards"].values())):
        spec["size"] = size
    return spec


def _from_entries(
    decklist: Decklist, given: Game | None, exclude: Sequence[str], notices: Notices, index: CardIndex | None
) -> DeckSpec:
    guesses.recognise_game(decklist, given)
    known = known_cards.recognise_cards(decklist, given, index)
    game_id = given.id if given else decklist.game
    guesses.shuffle_card_types(decklist, game_id)
    if game_id is None or game_id.startswith("pokemon"):
        keep_basic_for_pokemon(decklist.entries, notices)
    if game_id == "flesh-and-blood":
        guesses.read_pitches(decklist.entries)
    read_gaps(decklist, given, notices)
    known_cards.move_unshuffled_types(decklist, known, GAMES.get(game_id or ""))
    guesses.find_commanders_in_the_sideboard(decklist.entries, game_id, notices)
    checks.check_names(decklist, known, notices)
    checks.check_zones_and_totals(decklist, notices)
    # Pokémon of one name differ, and the catalogue finds a translated one only by its set and number.
    keeps_printings = index and game_id in ("pokemon", "pokemon-pocket") and game_id in index.games()
    spec = tally(decklist.entries, known, bool(keeps_printings), notices)
    if not any(spec["cards"].values()):
        raise _no_cards(spec, notices)
    exclude_cards(spec, exclude, sum(spec["cards"].values()))
    game = guesses.choose_game(spec, decklist, given, notices)
    guesses.find_unmarked_cards(spec, decklist, game, notices)
    sizes.check_late_headings(decklist, game, notices)
    sizes.check_size(spec, decklist, game, notices)
    if game:
        spec["game"] = game.id
        sizes.keep_size(spec, game, notices)
        known_cards.consult(spec, decklist, game, index, notices)
    if decklist.name and is_readable(decklist.name):
        spec["name"] = decklist.name[: limits.NAME_LENGTH]
    return spec


def _no_cards(spec: DeckSpec, notices: Notices) -> Refusal:
    if spec["zones"]:
        zone = excerpt(next(iter(spec["zones"])))
        return Refusal(f'The list has cards in the zone {zone}, but none to shuffle. Write "Deck" above those.')
    first = min(notices.unread, default=0)
    cause = f" Line {first}, {excerpt(notices.unread[first])}, was not understood." if first else ""
    return Refusal(f'The list has no cards.{cause} Write one on each line, as in "4 Reef Scout".')
