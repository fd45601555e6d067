"""The cards of one question by class: which are held, which are gone, and which a sweep may change."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from service.decks.deck import Deck
from service.engine import costs
from service.engine.budget import Budget
from service.engine.scenario.classes import Classes, Hand
from service.messages import Refusal, plural, quoted
from service.names import OTHER, fold


class Unplayable(Refusal):
    """These counts make no deck that the question can be asked of. A search passes over them."""


class Sweep(NamedTuple):
    vary: Sequence[str] = ()
    trade: str | None = None  # None: varied cards trade with those that the question does not mention
    growth: int | None = None  # if given, no card makes way: the deck may grow by so many, and `other` may be varied

    def piles(self, deck: Deck) -> int:
        piles = 0 if self.trade is None or fold(self.trade) == OTHER else deck.find(self.trade, "trade").piles
        for name in self.vary:
            piles |= self.piles_of(deck, name, "vary")
        return piles

    def piles_of(self, deck: Deck, name: str, field: str) -> int:
        is_filler = self.growth is not None and fold(name) == OTHER
        return 1 << len(deck.pile_sizes) - 1 if is_filler else deck.find(name, field).piles


NO_SWEEP = Sweep()


class Varied(NamedTuple):
    name: str
    piles: int
    at: int  # its class
    copies: int  # in the deck as it stands
    least: int  # copies that `hand` and `removed` account for


class _Known(NamedTuple):
    name: str
    field: str
    piles: int  # 0 for `other`
    cards: int


class CardCounts(NamedTuple):
    cards: Hand  # in the game: the hand included, the removed ones not
    held: Hand
    most: Hand  # of each class, in any deck that the sweep can make
    varied: tuple[Varied, ...] = ()
    trade: Varied | None = None
    slots: int = 0  # the most copies that the varied names can share
    growth: int | None = None  # the sweep's

    @property
    def giver(self) -> int:
        """The class that varied cards trade with."""
        return self.trade.at if self.trade else len(self.cards) - 1

    @property
    def trades_with(self) -> str:
        return quoted(self.trade.name) if self.trade else "cards that the question does not mention"

    def with_copies(self, copies: Sequence[int]) -> Hand:
        """The cards in the game when each varied name has so many copies."""
        if sum(copies) > self.slots:
            raise Unplayable(
                f"The deck has room for {plural(max(0, self.slots), 'copy', 'copies')} of the varied names "
                f"together, not {sum(copies):,}: they trade only with {self.trades_with}.",
                "copies",
            )
        cards = list(self.cards)
        for varied, count in zip(self.varied, copies, strict=True):
            if count < varied.least:
                raise Unplayable(_too_many(quoted(varied.name), count, "copies").message, "copies")
            cards[varied.at] += count - varied.copies
            cards[self.giver] -= count - varied.copies if self.growth is None else 0
        if any(map(int.__lt__, cards, self.held)):
            raise Unplayable("`hand` and `removed` hold more cards than the deck has. Lower them.", "copies")
        return tuple(cards)


def place_cards(
    deck: Deck,
    classes: Classes,
    hand: Mapping[str, int] | None,
    removed: Mapping[str, int] | None,
    sweep: Sweep,
    budget: Budget,
) -> CardCounts:
    whole = classes.count(deck)
    if not (hand or removed or sweep.vary):
        return CardCounts(whole, (0,) * len(whole), whole)
    budget.spend(costs.placing(len(hand or ()) + len(removed or ()) + len(sweep.vary), len(deck.pile_sizes)))
    known = _read(deck, hand, "hand") + _read(deck, removed, "removed")
    varied, trade = _read_sweep(deck, classes, sweep, known)
    changing = sum(each.piles for each in (*varied, *([trade] if trade else ())))
    other, held, cards = len(whole) - 1, [0] * len(whole), list(whole)
    for name, field, piles, count in known:
        at = class_of(deck, classes, name, field)
        held[at] += count * (field == "hand")
        cards[at] -= count * (field == "removed")
        if piles & changing:
            continue  # checked for each count that is tried
        if fold(name) != OTHER and _known_of(piles, known) + count * (not piles) > deck.copies(piles):
            raise _too_many(quoted(name), deck.copies(piles), field)
        if held[at] > cards[at] and not varied:
            what = "cards that the question does not mention" if at == other else f"cards like {quoted(name)}"
            raise _too_many(what, whole[at], field)
    if sweep.growth is not None:
        slots, most = sum(each.copies for each in varied) + sweep.growth, list(cards)
        for at in {each.at for each in varied}:
            most[at] += slots - sum(each.copies for each in varied if each.at == at)
        return CardCounts(tuple(cards), tuple(held), tuple(most), varied, None, slots, sweep.growth)
    if trade:
        slots = trade.copies - trade.least + sum(each.copies for each in varied)
    else:
        slots = cards[-1] - held[-1] + sum(each.least if each.at == other else each.copies for each in varied)
    giver, most = trade.at if trade else other, list(cards)
    for at in {each.at for each in varied}:
        most[at] += (trade.copies if trade else cards[-1]) + sum(each.copies for each in varied if each.at != at)
    most[giver] += sum(each.copies for each in varied)
    return CardCounts(tuple(cards), tuple(held), tuple(max(0, count) for count in most), varied, trade, slots)


def class_of(deck: Deck, classes: Classes, name: str, field: str) -> int:
    other, in_a_sweep = len(classes.piles), field in ("vary", "trade")
    if not in_a_sweep and fold(name) == OTHER:
        return other
    piles = 1 << len(deck.pile_sizes) - 1 if fold(name) == OTHER else deck.find(name, field).piles
    if not in_a_sweep:
        piles = piles & deck.filled_piles or piles
    found = [at for at, members in enumerate(classes.piles) if members & piles]
    if found and piles & ~classes.piles[found[0]]:
        raise Refusal(
            f"{quoted(name)} in `{field}` stands for cards that this question tells apart. "
            "Name the cards themselves, or a smaller group.",
            field,
        )
    return found[0] if found else other


def _read(deck: Deck, cards: Mapping[str, int] | None, field: str) -> list[_Known]:
    known: dict[str, _Known] = {}
    for name, count in (cards or {}).items():
        if fold(name) in known:
            raise Refusal(f"`{field}` has {quoted(name)} twice. Merge the two.", field)
        piles = 0 if fold(name) == OTHER else deck.find(name, field).piles
        known[fold(name)] = _Known(name, field, piles, count)
    return [entry for entry in known.values() if entry.cards]


def _read_sweep(
    deck: Deck, classes: Classes, sweep: Sweep, known: Sequence[_Known]
) -> tuple[tuple[Varied, ...], Varied | None]:
    taken = 0

    def read(name: str, field: str) -> Varied:
        nonlocal taken
        piles = sweep.piles_of(deck, name, field)
        if not piles:
            raise Refusal(f"{quoted(name)} in `{field}` stands for no card. Add one to the deck, with 0 copies.", field)
        if piles & taken:
            rival, advice = ("another name", "Drop one.") if field == "vary" else ("a name", "Trade with other cards.")
            raise Refusal(f"{quoted(name)} shares cards with {rival} in `vary`. {advice}", field)
        taken |= piles
        return Varied(name, piles, class_of(deck, classes, name, field), deck.copies(piles), _known_of(piles, known))

    varied = tuple(read(name, "vary") for name in sweep.vary)
    return varied, None if sweep.trade is None or fold(sweep.trade) == OTHER else read(sweep.trade, "trade")


def _known_of(piles: int, known: Sequence[_Known]) -> int:
    return sum(entry.cards for entry in known if entry.piles and entry.piles | piles == piles)


def _too_many(what: str, copies: int, field: str) -> Refusal:
    return Refusal(f"`hand` and `removed` hold more of {what} than the deck's {copies:,}. Lower them.", field)
