"""The known effects of one deck's cards, in the form in which a deck saves them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from service import limits
from service.decks.deck import GAME_OF_A_LIST, Deck
from service.decks.effects import EffectSpec, as_one_entry, ways_in
from service.decks.effects_index import index_effects
from service.known_effects import yugioh
from service.known_effects.books import FREE, Book, Known, Listed, books
from service.known_effects.cards import DeckCard, cards_of, tagged
from service.known_effects.fitting import Fitter
from service.known_effects.groups import Groups
from service.known_effects.magic import ways as magic
from service.known_effects.prices import Prices, at_price
from service.known_effects.unplayed import steps_in, unplayed_text
from service.messages import Refusal

WaysByCard = Mapping[DeckCard, Sequence[EffectSpec]]


@dataclass
class KnownEffects:
    """Cards go by the deck's own spelling."""

    effects: dict[str, EffectSpec] = field(default_factory=dict)  # of the cards that have no entry of their own
    joined: dict[str, EffectSpec] = field(default_factory=dict)  # the deck's own, where they gain a cost or a way
    groups: dict[str, str | list[str]] = field(default_factory=dict)  # that the effects name
    not_modelled: dict[str, list[str]] = field(default_factory=dict)  # also says why a card has no effect
    stronger: list[str] = field(default_factory=list)  # than printed
    weaker: list[str] = field(default_factory=list)
    unplayed: list[str] = field(default_factory=list)  # though they draw, search or make mana


def known_effects(deck: Deck, skip: Iterable[str] = ()) -> KnownEffects:
    """The cards that a name in `skip` stands for get none."""
    if deck.game is None:
        raise Refusal(f"Known effects go by the deck's `game`, and it has none. Give it one. {GAME_OF_A_LIST}", "game")
    result = KnownEffects()
    book = books().get(deck.game.id) or Book((deck.game.id,), {}, {}, {})
    cards = cards_of(deck, book.cards)
    groups, own = Groups(deck, cards, book.groups), _own_ways(deck, cards, skip)
    plain = _plain_kinds(deck, book, cards)
    entries = {card: _entry(book, groups, card, plain.get(card, "")) for card in cards if card not in own}
    inked = {card: book.entry(kind="ink").ways for card in own if plain.get(card) == "ink" and own[card]}
    ways = own | {card: known.ways for card, known in entries.items()}
    _define_groups(book, groups, ways | {card: [*own[card], *ink] for card, ink in inked.items()})
    fitter, prices = Fitter(groups), Prices(groups, ways)
    has_mana = deck.rules.gives_mana or any(map(_is_free_mana, (way for its in ways.values() for way in its)))

    def fitted(card: DeckCard, unpriced: Sequence[EffectSpec]) -> tuple[list[EffectSpec], list[str], list[str]]:
        return fitter.fit(card, [at_price(way, prices.of(card, way.get("pay"))) for way in unpriced])

    for card, known in entries.items():
        its, unfit, remarks = fitted(card, known.ways[: limits.OTHER_WAYS + 1])
        known += Known(leaves_out=tuple(unfit), assumes=tuple(remarks))
        if known.ways[limits.OTHER_WAYS + 1 :]:
            known += Known(leaves_out=("It has more ways to be played than an effect may have.",))
        if any(way.get("cost") for way in its) and not has_mana:
            why = "It cannot be paid for: no card here is known to give mana, and nor does `rules.mana`."
            known += Known(leaves_out=(why,))
        if any(prices.ignores_colours(card, way) for way in known.ways):
            known += Known(better=("With no `mana_cost` in its facts, it needs no colour.",))
        _record(result, card.spelling, its, known)
    for card, given in own.items():
        its = [_own_at_price(card, way, prices, fitter) for way in given]
        if not any(map(_is_drop, given)):
            its += fitted(card, inked.get(card, ()))[0]
        if its != given:
            result.joined[card.spelling] = as_one_entry(its)
    result.groups = fitter.definitions
    return result


def _record(result: KnownEffects, card: str, ways: list[EffectSpec], known: Known) -> None:
    if ways:
        result.effects[card] = as_one_entry(ways)
        result.weaker += [card] * bool(known.leaves_out)
        result.stronger += [card] * bool(known.better)
        remarks = [*known.leaves_out, *(f"Better than printed. {why}" for why in known.better), *known.assumes]
    else:
        result.unplayed += [card] * bool(known.leaves_out)
        remarks = [f"It is never played. {why}" for why in known.leaves_out[:1]]
    if remarks:
        result.not_modelled[card] = remarks


def _own_ways(deck: Deck, cards: list[DeckCard], skip: Iterable[str]) -> dict[DeckCard, Sequence[EffectSpec]]:
    """A card that is switched off has none."""
    saved = deck.spec.get("effects", {})
    by_piles: list[tuple[int, list[EffectSpec]]] = [(deck.find(name, f"effects.{name}").piles, []) for name in skip]
    by_piles += [(entry.piles, [] if entry.off else ways_in(saved[entry.name])) for entry in index_effects(deck, saved)]
    return {card: ways for piles, ways in by_piles for card in cards if card.pile & piles}


def _own_at_price(card: DeckCard, way: EffectSpec, prices: Prices, fitter: Fitter) -> EffectSpec:
    if "cost" in way or _is_drop(way) or ("land" in card.tags and way.get("stays")):
        return way
    price = prices.of(card)
    return at_price(way, price | ({"needs": fitter.condition(price["needs"])} if "needs" in price else {}))


def _is_free_mana(way: EffectSpec) -> bool:
    return bool(way.get("stays") and way.get("gives") and not way.get("cost") and way.get("pay", FREE) == FREE)


def _is_drop(way: EffectSpec) -> bool:
    """Like a land or ink, which is one of its group a turn."""
    return _is_free_mana(way) and bool(way.get("not_with"))


def _plain_kinds(deck: Deck, book: Book, cards: list[DeckCard]) -> dict[DeckCard, str]:
    return {
        card: kind
        for kind, rules in book.kinds.items()
        if rules.get("plain")
        for card in tagged(deck, cards, rules["tag"])
    }


def _entry(book: Book, groups: Groups, card: DeckCard, plain: str) -> Known:
    """An entry by name wins over one that follows from facts or text. Either way the card can be inked or cycled."""
    listed, hp = book.cards.get(card.name), card.facts.numbers.get("hp") if card.facts else None
    if listed is None or listed.hp not in (None, hp):
        listed = Listed(Known())
    known = listed.known
    if "mtg" in book.games:
        if plain and "land" not in card.tags:
            return magic.land_without_facts()
        if card.facts:
            known += magic.as_land_or_ramp(groups, card) if plain or not known.ways else Known()
            known += magic.from_the_hand(groups, card)
    elif "yugioh" in book.games and not known.ways:
        known += yugioh.searches(book, groups, card)
    elif plain and plain != listed.kind:
        known = book.entry(kind=plain) + known
    return known if listed.known.ways or known.leaves_out else known + unplayed_text(card, known.ways)


def _define_groups(book: Book, groups: Groups, ways: WaysByCard) -> None:
    """The groups that no selector can state. They take in the cards that have effects of their own."""
    for name, rule in book.groups.items():
        if rule == {"like": "a Number"}:
            groups.define(name, yugioh.like_a_number_in_the_extra_deck(groups))
        elif isinstance(rule, dict):
            steps = {card: [step for way in its for step in steps_in(way)] for card, its in ways.items()}
            groups.define(name, sum(card.pile for card in ways if any(rule["step"] in step for step in steps[card])))
    for kind in book.kinds.values():
        if name := kind.get("one_a_turn", ""):
            members = {card for card, its in ways.items() if any(name in way.get("not_with", ()) for way in its)}
            members.update(tagged(groups.deck, groups.cards, kind["tag"]) if "tag" in kind else ())
            groups.define(name, sum(card.pile for card in members))
