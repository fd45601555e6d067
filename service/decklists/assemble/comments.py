"""Keeps the names and costs in the comments beside a code of ids, wherever it is certain which id is which.

The comments are sorted by cost and the code by id, so their order says nothing. A wrong pair would put one
card's cost on another's type.
"""

from collections import Counter
from collections.abc import Callable, Hashable

from service import limits
from service.decklists.model import Decklist, Entry
from service.decklists.notices import Notices
from service.decks.facts import Found, Printed
from service.decks.spec import DeckSpec
from service.names import OTHER, fold


def keep_comments(spec: DeckSpec, decklist: Decklist, found: Found | None, notices: Notices) -> None:
    coded = [entry for entry in decklist.entries if entry.zone != "hero"]
    if Counter(entry.count for entry in coded) != Counter(entry.count for entry in decklist.comments):
        return  # none, or those of another deck
    printed = found.cards if found else {}
    pairs = _pairs([_as_printed(entry, printed.get(entry.id)) for entry in coded], decklist.comments)
    taken = {OTHER, *map(fold, [*spec["cards"], *spec["aliases"], *spec["groups"]])}
    names = Counter(fold(comment.name) for comment in decklist.comments)
    for card, comment in pairs.items():
        is_free = fold(comment.name) not in taken and names[fold(comment.name)] == 1
        if card in spec["cards"] and is_free and len(comment.name) <= limits.NAME_LENGTH:
            spec["aliases"][comment.name] = card
    # The catalogue's costs follow the game's patches, so only its gaps are filled, and all of them or none.
    unknown = [card for card in spec["cards"] if card not in printed]
    if all(card in pairs for card in unknown):
        spec["facts"] = {card: {"numbers": dict(pairs[card].numbers)} for card in unknown}
    else:
        notices.warn(
            "unpaired_names",
            "The comments do not say which id is which card, so some cards have no name or cost. To have the cards "
            "by name and cost, delete the line of the code and send the rest.",
        )


def _as_printed(entry: Entry, card: Printed | None) -> Entry:
    """A card of the code with its name and cost, as a comment would give them."""
    numbers = tuple(pair for pair in card.facts.get("numbers", {}).items() if pair[0] == "cost") if card else ()
    return Entry(entry.count, card.name if card else "", entry.id, numbers=numbers)


def _pairs(cards: list[Entry], comments: list[Entry]) -> dict[str, Entry]:
    """Each id's comment: the only one with its name, or else with its copies and cost, or else with its copies."""
    likenesses: list[Callable[[Entry], Hashable]] = [
        lambda entry: (entry.count, fold(entry.name)),
        lambda entry: (entry.count, entry.numbers),
        lambda entry: entry.count,
    ]
    pairs: dict[str, Entry] = {}
    for likeness in likenesses:
        among_cards, among_comments = Counter(map(likeness, cards)), Counter(map(likeness, comments))
        sure = {
            likeness(each): each
            for each in comments
            if among_cards[likeness(each)] == among_comments[likeness(each)] == 1
        }
        pairs |= {card.id: sure[likeness(card)] for card in cards if likeness(card) in sure}
        cards = [card for card in cards if likeness(card) not in sure]
        comments = [comment for comment in comments if likeness(comment) not in sure]
    return pairs
