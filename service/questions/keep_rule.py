"""Puts a guide into words: a name for each class of card, and a short condition for the hands that are kept."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service import limits
from service.conditions.grammar import name_as_written
from service.conditions.tree import Name, Names, Piles
from service.decks.piles import members
from service.engine import Budget, EveryHand, costs
from service.engine.scenario import Classes, Scenario
from service.names import OTHER

Counts = NDArray[np.int16]  # a row for each term, and a column for each hand


class _Term(NamedTuple):
    text: str
    classes: int


def class_names(scenario: Scenario, classes: Classes) -> list[list[str]]:
    """For each class, the names that add up to it. The question's own come first, and `other` is last."""
    deck = scenario.deck
    asked = {name: deck.piles_of(name, "when") & deck.filled_piles for name in _written(scenario.when.names)}
    as_asked = {piles: name if isinstance(name, str) else name.text for name, piles in reversed(asked.items())}
    own = {each.piles & deck.filled_piles: each.spelling for each in reversed(list(deck.names.values()))}

    def selector(piles: int) -> str | None:
        inside = reduce(and_, [some for some in asked.values() if some & piles], deck.filled_piles)
        tests = [name_as_written(name) for name, some in asked.items() if some & piles]
        tests += [f"not {name_as_written(name)}" for name, some in asked.items() if some & inside and not some & piles]
        text = f"cards({' and '.join(tests)})"
        is_a_name = tests and deck.has_read_its_facts and len(text) <= limits.NAME_LENGTH
        return text if is_a_name and deck.piles_if_any(text) & deck.filled_piles == piles else None

    def names(piles: int) -> list[str]:
        name = as_asked.get(piles) or selector(piles) or own.get(piles)
        return [name] if name else [own.get(1 << pile, OTHER) for pile in members(piles)]

    return [*map(names, classes.piles), [OTHER]]


def _written(names: Names) -> list[Name]:
    return [name for name in names if not isinstance(name, Piles)]


def keep_rule(scenario: Scenario, found: EveryHand, names: Sequence[Sequence[str]], budget: Budget) -> str | None:
    """The shorter of saying which hands are kept and saying which are not. None if both are too long."""
    terms = _terms(scenario, found.classes, names)
    if not terms:
        return None
    budget.spend(costs.moving_hands(len(terms) * found.hands.size))
    counts = np.array([found.hands[list(members(term.classes))].sum(0) for term in terms], np.int16)
    if found.kept.all() or not found.kept.any():
        return f"{terms[0].text} {'>=' if found.kept.all() else '<'} 0"
    kept = _said(terms, counts[:, found.kept], counts[:, ~found.kept], limits.CONDITION_LENGTH, budget)
    longest = (len(kept) if kept else limits.CONDITION_LENGTH) - len("not ()") - 1
    sent_back = _said(terms, counts[:, ~found.kept], counts[:, found.kept], longest, budget)
    return f"not ({sent_back})" if sent_back else kept


def _terms(scenario: Scenario, classes: Classes, names: Sequence[Sequence[str]]) -> list[_Term]:
    """What a rule may count, the most natural first. The classes themselves tell all hands apart."""
    deck, terms = scenario.deck, dict[int, str]()
    asked = _written(scenario.when.names)
    for some in (*([name] for name in asked), *(_written(test.names) for test in scenario.when.tests), asked):
        piles = reduce(or_, [deck.piles_of(name, "when") for name in some], 0)
        inside = [at for at, each in enumerate(classes.piles) if each & piles]
        if inside and sum(classes.piles[at] for at in inside) == piles & deck.filled_piles:
            terms.setdefault(sum(1 << at for at in inside), " + ".join(map(name_as_written, some)))
    for at, some_names in enumerate(names[:-1]):
        if OTHER not in some_names:
            terms.setdefault(1 << at, " + ".join(map(_as_a_term, some_names)))
    return [_Term(text, inside) for inside, text in terms.items()]


def _as_a_term(name: str) -> str:
    return name if name.startswith(("cards(", "sources(")) else name_as_written(name)


def _said(terms: Sequence[_Term], wanted: Counts, others: Counts, longest: int, budget: Budget) -> str | None:
    """Ranges that take in all the `wanted` hands and none of the others, joined by `or`."""
    boxes: list[tuple[str, NDArray[np.bool_]]] = []
    left = np.ones(wanted.shape[1], bool)
    while left.any():
        budget.spend(costs.moving_hands(8 * (wanted.size + others.size)) + 30 * len(terms))
        smallest = wanted[:, left][:, wanted[:, left].sum(0).argmin()]
        if (box := _widest_around(smallest, others)) is None or sum(len(text) for text, _ in boxes) > 2 * longest:
            return None
        inside = np.logical_and.reduce((box[0][:, None] <= wanted) & (wanted <= box[1][:, None]))
        boxes.append((" and ".join(_ranges(terms, *box)), inside))
        left &= ~inside
    covers = sum(inside.astype(int) for _, inside in boxes)
    texts = []
    for text, inside in boxes:
        if np.all((covers - inside)[inside]):  # later ones took in all of its hands
            covers = covers - inside
        else:
            texts.append(text)
    rule = " or ".join(f"({text})" if " and " in text and len(texts) > 1 else text for text in sorted(texts))
    return rule if len(rule) <= longest else None


def _widest_around(hand: Counts, others: Counts) -> tuple[Counts, Counts] | None:
    """The least and most of each term. It drops every bound that it can, and then stretches the rest."""
    terms, no_most = len(hand), limits.HAND
    # A most is a least of the negated count. Those come first, and so do the least natural terms.
    least, rows = np.concatenate([hand, -hand]), np.vstack([others, -others])
    loosest, order = [0] * terms + [-no_most] * terms, range(2 * terms - 1, -1, -1)
    shut_out = rows < least[:, None]
    reasons = shut_out.sum(0)
    if not reasons.all():
        return None
    for stretch in (False, True):
        for at in order:
            only_by_this = rows[at][shut_out[at] & (reasons == 1)]
            if stretch or not len(only_by_this):
                least[at] = only_by_this.max(initial=loosest[at] - 1) + 1
                reasons -= shut_out[at] & (rows[at] >= least[at])
                shut_out[at] = rows[at] < least[at]
    return least[:terms], -least[terms:]


def _ranges(terms: Sequence[_Term], lows: Counts, highs: Counts) -> Iterator[str]:
    for (text, _), low, high in zip(terms, lows.tolist(), highs.tolist(), strict=True):
        if high == limits.HAND:
            yield from [f"{text} >= {low}"] * bool(low)
        elif low == high:
            yield f"{text} = {low}"
        else:
            yield f"{text} in {low}..{high}" if low else f"{text} <= {high}"
