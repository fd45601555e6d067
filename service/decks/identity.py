"""Which of a deck's spellings, ids and printings the catalogue knows to be one card."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from service.decks.deck import Catalogue, Deck, open_deck
from service.decks.facts import Printed
from service.decks.games import Game
from service.decks.printings import split_printing
from service.decks.references import Renaming, mentions
from service.decks.spec import DeckSpec
from service.names import fold

_ID = re.compile(r"\S*\d\S*")
_SLASHES = re.compile(" ?/+ ?")


def printed_cards(spec: DeckSpec, catalogue: Catalogue | None) -> Mapping[str, Printed]:
    """By the deck's spelling. Not from `Deck.facts`: answers take a use of that for leaning on facts."""
    found = catalogue(spec) if catalogue and spec.get("game") and spec.get("cards") else None
    return found.cards if found else {}


def name_in_the_rules(spelling: str, game: Game | None, printed: Mapping[str, Printed]) -> tuple[str, Hashable]:
    """A card's name whatever its id or printing, and the form in which such names match."""
    has_printings = bool(game and game.printings)
    name = split_printing(spelling)[0] if has_printings else spelling
    name = printed[spelling].name if spelling in printed else name
    return name, (_SLASHES.sub("/", fold(name)), has_printings and name.endswith("EX"))  # Mew EX is not Mew ex


def card_keys(deck: Deck) -> dict[str, Hashable]:
    """For each of `cards`, a key that it shares with its other spellings, ids and printings.

    Pokémon of one name are different cards, so their printings stay apart.
    """
    printed = printed_cards(deck.spec, deck.catalogue)
    keys: dict[str, Hashable] = {}
    for spelling in deck.spec.get("cards", ()):
        card = printed.get(spelling)
        if card and deck.game and deck.game.printings:
            tags = tuple(card.facts.get("tags", ()))
            keys[spelling] = card.name, tags, split_printing(spelling)[1] if "pokemon" in tags else ""
        else:
            keys[spelling] = (card.name,) if card else fold(spelling)
    return keys


def listed_as(deck: Deck, names: Iterable[str]) -> dict[str, list[str]]:
    """For each name that is a card to the catalogue, the deck's own spellings of that card."""
    has_printings = deck.game and deck.game.printings
    asked = {name: 1 for name in names if not (has_printings and split_printing(name)[1])}
    known = printed_cards({"game": deck.spec.get("game"), "cards": asked}, deck.catalogue)
    spellings = defaultdict(list)
    for spelling, card in printed_cards(deck.spec, deck.catalogue if known else None).items():
        if spelling in deck.spec["cards"]:
            spellings[card.name].append(spelling)
    return {name: spellings[card.name] for name, card in known.items() if card.name in spellings}


def shown_names(deck: Deck, names: Iterable[str]) -> dict[str, str]:
    """The printed names of those that are ids of the deck's cards."""
    ids = [name for name in names if _ID.fullmatch(name)]
    printed = printed_cards(deck.spec, deck.catalogue) if ids else {}
    return {name: printed[name].name for name in ids if name in printed and printed[name].name != name}


def shown_name(deck: Deck, name: str) -> str:
    """For a label or a sentence. A reply's keys stay as the deck spells them."""
    return shown_names(deck, [name]).get(name, name)


def shown_condition(deck: Deck, text: str) -> str:
    names = shown_names(deck, (mention.name for mention in mentions(text)))
    return Renaming({fold(card_id): [name] for card_id, name in names.items()}).condition(text) if names else text


def joined_spellings(deck: Deck) -> dict[str, str]:
    """Each card that the deck has already listed another way, with that first spelling.

    Cards to which the deck gives different facts or effects were meant to differ, and stay apart.
    """
    same = defaultdict(list)
    for spelling, key in card_keys(deck).items():
        same[key].append(spelling)
    several = [spellings for spellings in same.values() if len(spellings) > 1]
    if not several:
        return {}
    own = [_by_card(deck, deck.spec.get("facts", {})), _by_card(deck, deck.spec.get("effects", {}))]
    return {
        other: spellings[0]
        for spellings in several
        if all(_agree([entries[name] for name in spellings if name in entries]) for entries in own)
        for other in spellings[1:]
    }


def with_cards_joined(deck: Deck) -> Deck:
    """The deck as a question should see it: each card is one pile, and its other spellings are aliases."""
    if len(deck.spec.get("cards", ())) < 2:
        return deck
    joined = joined_spellings(deck)
    hiding = _hiding_printings(deck, joined)
    if not joined and not hiding:
        return deck
    moved = hiding | {other: hiding.get(first, first) for other, first in joined.items()}
    spec, cards = deck.spec, Counter[str]()
    for name, copies in spec["cards"].items():
        cards[moved.get(name, name)] += copies
    aliases = moved | {alias: moved.get(card, card) for alias, card in _cards_of_aliases(deck).items()}
    to_card = Renaming({fold(name): [card] for name, card in aliases.items()})
    return open_deck(
        {
            **spec,
            "cards": dict(cards),
            "aliases": {alias: card for alias, card in aliases.items() if alias not in hiding},
            "facts": to_card.keys(spec.get("facts", {})),
            "effects": to_card.keys(spec.get("effects", {})),
        },
        deck.catalogue,
    )


def _hiding_printings(deck: Deck, joined: Mapping[str, str]) -> dict[str, str]:
    """A Pokémon that is listed by its name alone gets another, so that the name stands for all its printings."""
    if not (deck.game and deck.game.printings):
        return {}
    printed, cards = printed_cards(deck.spec, deck.catalogue), deck.spec["cards"]
    piles = defaultdict(set)
    for spelling in cards.keys() & printed.keys():
        piles[fold(printed[spelling].name)].add(joined.get(spelling, spelling))
    free = {name: f"{name} (unnumbered)" for name in cards if len(piles[fold(name)]) > 1}
    return {name: other for name, other in free.items() if fold(other) not in deck.names}


def _cards_of_aliases(deck: Deck) -> dict[str, str]:
    return {alias: deck.names[fold(card)].spelling for alias, card in deck.spec.get("aliases", {}).items()}


def _by_card(deck: Deck, entries: Mapping[str, Any]) -> dict[str, Any]:
    cards = {fold(name): name for name in deck.spec["cards"]}
    cards |= {fold(alias): card for alias, card in _cards_of_aliases(deck).items()}
    return {cards[fold(name)]: entry for name, entry in entries.items() if fold(name) in cards}


def _agree(entries: list[Any]) -> bool:
    return all(entry == entries[0] for entry in entries)
