"""Merges the cards that a question cannot tell apart into classes, in an order that counts fast."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from service.conditions.tree import AtLeast, Condition, Name, Names, Piles, Tree, leaves_in, parts_of, tests_of
from service.decks.deck import Deck
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.messages import Refusal, quoted

Hand = tuple[int, ...]  # cards of each class, then the cards that the question does not mention


class _ByName(dict[Name, int]):
    """Piles that were picked out after the classes were made need no entry, if they split none."""

    def __init__(self, known: Mapping[Name, int], piles: Sequence[int]) -> None:
        super().__init__(known)
        self._piles = piles

    def __missing__(self, name: Name) -> int:
        assert isinstance(name, Piles)
        return sum([1 << at for at, piles in enumerate(self._piles) if piles & name.mask])


@dataclass(frozen=True)
class Classes:
    piles: tuple[int, ...]  # a mask for each class
    of_name: Mapping[Name, int] = field(hash=False)  # a mask of the classes that each name covers
    of_pile: tuple[tuple[int, int], ...] = field(compare=False)  # each mentioned pile, with its class

    def count(self, deck: Deck) -> Hand:
        cards, pile_sizes = [0] * len(self.piles), deck.pile_sizes
        for pile, at in self.of_pile:
            cards[at] += pile_sizes[pile]
        return (*cards, deck.size - sum(cards))

    def within(self, coarser: "Classes") -> tuple[int, ...]:
        """For each class, and then for the unmentioned cards, the coarser class that holds it."""
        other = len(coarser.piles)
        holders = (next((at for at, wide in enumerate(coarser.piles) if wide & piles), other) for piles in self.piles)
        return (*holders, other)


def find_classes(deck: Deck, asked: Sequence[tuple[Condition, str]], varied: int, budget: Budget) -> Classes:
    """`asked` pairs each condition with its field. Empty piles are left out, unless `varied`."""
    shape = []
    for condition, where in asked:
        budget.spend(costs.naming(len(condition.names)))
        shape.append((condition, tuple([deck.piles_of(name, where) for name in condition.names])))
        if "different" in condition.measures:
            _check_named_cards(deck, condition, varied, where)
    in_play = deck.filled_piles | varied
    if len(shape) == 1 and (classes := _one_for_each_name(*shape[0], in_play, budget)):
        return classes
    return PLANS.get(_merge, budget, tuple(shape), in_play)


def _one_for_each_name(condition: Condition, named: tuple[int, ...], in_play: int, budget: Budget) -> Classes | None:
    """What `_merge` gives for the usual question, `a and b >= 2`, whose names share no card."""
    tests = condition.tests
    is_flat = parts_of(condition.tree) in ((), tests) and all(len(test.names) == 1 for test in tests)
    piles = [each & in_play for each in named]
    cards = sum(map(int.bit_count, piles))
    if (
        not is_flat
        or condition.castables
        or "different" in condition.measures
        or not all(piles)
        or sum(piles).bit_count() != cards
    ):
        return None
    budget.spend(costs.indexing_classes(len(piles), 1, cards))
    of_pile = tuple([(pile, at) for at, each in enumerate(piles) for pile in members(each)])
    return Classes(tuple(piles), {name: 1 << at for at, name in enumerate(condition.names)}, of_pile)


def _check_named_cards(deck: Deck, condition: Condition, varied: int, where: str) -> None:
    cards = len(deck.spec.get("cards", ()))
    for name in {name: None for test in condition.tests if test.measure == "different" for name in test.names}:
        numbered = isinstance(name, str) and deck.find(name, where).kind == "numbered group"
        if numbered or (deck.piles_of(name, where) & (deck.filled_piles | varied)) >> cards:
            raise Refusal(
                f"`different` counts card names, but {quoted(name if isinstance(name, str) else name.text)} "
                "is, or takes in, only a number of cards. List the cards by name.",
                where,
            )


def union_of(names: Names, masks: Mapping[Name, int]) -> int:
    union = 0
    for name in names:
        union |= masks[name]
    return union


def _merge(budget: Budget, shape: tuple[tuple[Condition, tuple[int, ...]], ...], in_play: int) -> Classes:
    conditions = [condition for condition, _ in shape]
    piles_of = {
        name: piles & in_play for condition, named in shape for name, piles in zip(condition.names, named, strict=True)
    }
    tests = [test for condition in conditions for test in condition.tests]
    budget.spend(costs.merging(sum([len(test.names) for test in tests])))
    classes = [union_of(tuple(piles_of), piles_of)]
    for union, different in {(union_of(test.names, piles_of), test.measure == "different") for test in tests}:
        budget.spend(costs.splitting(len(classes), different * union.bit_count()))
        inside = [1 << pile for pile in members(union)] if different else [piles & union for piles in classes]
        classes = [piles for piles in inside + [piles & ~union for piles in classes] if piles]

    # One pile speaks for each class, so that counting bits counts classes.
    by_first_pile = {piles & -piles: piles for piles in classes}
    firsts = sum(by_first_pile)
    firsts_of = {name: piles & firsts for name, piles in piles_of.items()}
    order = _ClosingOrder(firsts_of, budget)
    ordered = [by_first_pile[1 << pile] for condition in conditions for pile in order.visit(condition.tree)]
    budget.spend(costs.indexing_classes(len(ordered), len(piles_of), sum(ordered).bit_count()))
    of_name = {
        name: sum([1 << at for at, piles in enumerate(ordered) if piles & mask]) for name, mask in piles_of.items()
    }
    return Classes(
        tuple(ordered),
        _ByName(of_name, ordered),
        tuple([(pile, at) for at, piles in enumerate(ordered) for pile in members(piles)]),
    )


class _ClosingOrder:
    """Always takes next the part of the condition with the fewest classes still to place.

    A part that is settled early need not be remembered, so 18 independent pairs cost 18 steps,
    not 2**18.
    """

    def __init__(self, classes_of: Mapping[Name, int], budget: Budget) -> None:
        self.classes_of = classes_of
        self.budget = budget
        self.placed = 0

    def visit(self, tree: Tree) -> Iterator[int]:
        if isinstance(tree, AtLeast):
            new = union_of(tree.names, self.classes_of) & ~self.placed
            self.placed |= new
            yield from members(new)
            return
        waiting = [(self._classes(part), part) for part in parts_of(tree)]
        while waiting := [(classes, part) for classes, part in waiting if classes & ~self.placed]:
            self.budget.spend(costs.picking_a_part(len(waiting)))
            unplaced = [(classes & ~self.placed).bit_count() for classes, _ in waiting]
            yield from self.visit(waiting.pop(unplaced.index(min(unplaced)))[1])

    def _classes(self, tree: Tree) -> int:
        if isinstance(tree, AtLeast):
            return union_of(tree.names, self.classes_of)
        names = tuple([name for leaf in leaves_in(tree) for test in tests_of(leaf) for name in test.names])
        self.budget.spend(costs.naming(len(names)))
        return union_of(names, self.classes_of)
