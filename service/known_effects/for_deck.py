"""The known effects of one deck's cards, in the form in which a deck saves them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from service.decks.deck import GAME_OF_A_LIST, Deck
from service.decks.effects import EffectSpec
from service.decks.effects_index import index_effects
from service.known_effects import magic
from service.known_effects.books import Book, Known, books
from service.known_effects.cards import DeckCard, cards_of, tagged
from service.known_effects.fitting import Fitter
from service.known_effects.groups import DeckGroup, of_cards, of_rule
from service.messages import Refusal

# Rules text that draws, digs, searches or ramps, in any of the games.
_MAY_MATTER = re.compile(
    r"\b(draws?|scry|surveil)\b|search your|from your deck|look at the top|\badd (\{|\w+ mana)", re.IGNORECASE
)
_UNKNOWN = Known(None, leaves_out=("Its text draws, searches or makes mana, but its effect is not known.",))


class KnownEffects(NamedTuple):
    effects: dict[str, EffectSpec]  # by the deck's own spelling of each card
    groups: dict[str, str | list[str]]  # that the effects name
    not_modelled: dict[str, list[str]]  # also says why a known card has no effect
    flattered: list[str]  # the cards whose effect is better than what is printed


def known_effects(deck: Deck, skip: Iterable[str] = ()) -> KnownEffects:
    """For the cards that have no entry of their own in the deck, and that no name in `skip` stands for."""
    if deck.game is None:
        raise Refusal(f"Known effects go by the deck's `game`, and it has none. Give it one. {GAME_OF_A_LIST}", "game")
    result = KnownEffects({}, {}, {}, [])
    book = books().get(deck.game.id)
    if book is None:
        return result

    cards = cards_of(deck, book.cards)
    own = _own_effects(deck, cards, skip)
    entries = {card: known for card, known in _entries(deck, book, cards).items() if card not in own}
    effects = own | {card: known.effect or {} for card, known in entries.items()}
    fitter = Fitter(deck, cards, lambda name: _group(deck, book, cards, entries, effects, name))
    has_mana = deck.rules.gives_mana or any(map(_is_free_mana, effects.values()))

    for card, known in entries.items():
        effect, definitions, remarks = fitter.fit(card, known)
        if effect is not None:
            result.effects[card.spelling] = effect
            result.groups.update(definitions)
            remarks += [*known.leaves_out, *(f"Better than printed. {why}" for why in known.better)]
            if effect.get("cost") and not has_mana:
                remarks.append("It cannot be paid for: no card here is known to give mana, and nor does `rules.mana`.")
            if known.better:
                result.flattered.append(card.spelling)
        if remarks:
            result.not_modelled[card.spelling] = remarks
    return result


def _own_effects(deck: Deck, cards: list[DeckCard], skip: Iterable[str]) -> dict[DeckCard, EffectSpec]:
    saved = deck.spec.get("effects", {})
    by_piles: list[tuple[int, EffectSpec]] = [(deck.find(name, f"effects.{name}").piles, {}) for name in skip]
    by_piles += [(entry.piles, saved[entry.name]) for entry in index_effects(deck, saved)]
    return {card: effect for piles, effect in by_piles for card in cards if card.pile & piles}


def _entries(deck: Deck, book: Book, cards: list[DeckCard]) -> dict[DeckCard, Known]:
    """An entry by name wins over one that follows from facts."""
    entries = {card: _UNKNOWN for card in cards if card.facts and _MAY_MATTER.search(card.facts.text)}
    for kind, rules in book.kinds.items():
        if "plain" in rules:
            entries |= dict.fromkeys(tagged(deck, cards, rules["plain"]), book.entry(kind=kind))
    if "land" in book.kinds:
        entries |= {card: known for card in cards if (known := magic.mana_source(book, card.facts))}
        entries |= {card: magic.land(book, card.facts) for card in tagged(deck, cards, "land")}
    for card in (card for card in cards if card.name in book.cards):
        known, plain = _priced(book, card), entries.get(card, _UNKNOWN)
        if known.effect is None and plain.effect is not None:  # it can still be inked or benched
            known = replace(plain, leaves_out=plain.leaves_out + known.leaves_out)
        entries[card] = known
    return {card: entries[card] for card in cards if card in entries}


def _priced(book: Book, card: DeckCard) -> Known:
    known = book.cards[card.name]
    if book.cost_from_facts and known.effect is not None and card.facts and "cost" in card.facts.numbers:
        return replace(known, effect=known.effect | {"cost": card.facts.numbers["cost"]})
    return known


def _group(
    deck: Deck,
    book: Book,
    cards: list[DeckCard],
    entries: dict[DeckCard, Known],
    effects: dict[DeckCard, EffectSpec],
    name: str,
) -> DeckGroup | None:
    if name in book.groups:
        return of_rule(deck, cards, name, book.groups[name], effects)
    # The tag takes in cards with effects of their own, and the entries those that have no facts.
    kind = next(kind for kind in book.kinds.values() if kind.get("one_a_turn") == name)
    members = {card for card, known in entries.items() if known.one_a_turn == name}
    members.update(tagged(deck, cards, kind["tag"]) if "tag" in kind else ())
    return of_cards(deck, name, [card for card in cards if card in members])


def _is_free_mana(effect: EffectSpec) -> bool:
    return bool(effect.get("stays") and effect.get("gives") and not effect.get("cost"))
