"""A condition over classes: thresholds joined by and/or, which drawing cards makes smaller.

A cell is one class in one span, at bit `class * spans + span`, and every threshold counts the cards in a set of cells.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from service.conditions.tree import And, AtLeast, Condition, Distinct, Not, Or, Sum, Tree
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.counting.schedule import Clause
from service.engine.matching import hall
from service.engine.scenario.classes import Classes, Hand, union_of


class Threshold(NamedTuple):
    cells: int
    need: int
    different: bool  # a class counts once, however many of its cards come
    negated: bool
    worth: tuple[int, ...] = ()  # what a card of each cell adds, if that is not 1


class Join(NamedTuple):
    cells: int
    either: bool  # `or` if true, else `and`
    parts: frozenset["Threshold | Join"]


Formula = Threshold | Join | bool


def join(either: bool, parts: Iterable[Formula]) -> Formula:
    """Simplified, so that equal remainders of a condition mostly look equal."""
    thresholds: dict[tuple[int, bool, bool, tuple[int, ...]], Threshold] = {}
    joins = []
    waiting = list(parts)
    for part in waiting:
        if isinstance(part, Threshold):
            # Of two thresholds on the same cells, one implies the other.
            key = (part.cells, part.different, part.negated, part.worth)
            rival = thresholds.get(key)
            if rival is None or (part.need < rival.need) == (either != part.negated):
                thresholds[key] = part
        elif isinstance(part, bool):
            if part == either:
                return either
        elif part.either == either:
            waiting.extend(part.parts)
        else:
            joins.append(part)
    kept: set[Threshold | Join] = set(thresholds.values())
    kept.update([part for part in joins if kept.isdisjoint(part.parts)])  # a or (a and b) is a
    if len(kept) < 2:
        return kept.pop() if kept else not either
    cells = 0
    for part in kept:
        cells |= part.cells
    return Join(cells, either, frozenset(kept))


def left_unions(condition: Condition, classes: Classes) -> list[int]:
    """The sets of classes that `left()` counts."""
    return sorted({union_of(test.names, classes.of_name) for test in condition.tests if test.zone == "left"})


def _compiled(budget: Budget, part: Clause, classes: Classes, spans: int) -> Formula:
    window_of = dict(zip(part.condition.deadlines, part.windows, strict=True))
    in_all = dict(zip(left_unions(part.condition, classes), part.in_all, strict=True)) if part.in_all else {}

    def cells(test: AtLeast, more_spans: int = 0) -> int:
        covered, window = union_of(test.names, classes.of_name), window_of[test.by] | more_spans
        budget.spend(costs.compiling_a_test(covered.bit_count()))
        return covered if spans == 1 else sum([window << at * spans for at in members(covered)])

    def formula(tree: Tree, negated: bool) -> Formula:
        match tree:
            case AtLeast(zone="left"):  # so many are left unless too many have come out of the deck
                too_many = in_all[union_of(tree.names, classes.of_name)] - tree.count + 1
                return _threshold(cells(tree, part.face_down), too_many, False, not negated)
            case AtLeast():
                return _threshold(cells(tree), tree.count, tree.measure == "different", negated)
            case Not(inner):
                return formula(inner, not negated)
            case Distinct(slots):
                needs = hall([(cells(slot), slot.count) for slot in slots], budget)
                return join(negated, [_threshold(union, need, False, negated) for union, need in needs])
            case Sum(tests, least):
                worth = {cell: test.count for test in tests for cell in members(cells(test))}
                plain = _threshold(sum([1 << cell for cell in worth]), least, False, negated)
                if not isinstance(plain, Threshold) or max(worth.values()) == 1:
                    return plain
                return plain._replace(worth=tuple([worth.get(cell, 0) for cell in range(max(worth) + 1)]))
        assert isinstance(tree, And | Or), "`castable` is written as counts first"
        return join(isinstance(tree, Or) != negated, [formula(inner, negated) for inner in tree.parts])

    return formula(part.condition.tree, False)


def _threshold(cells: int, need: int, different: bool, negated: bool) -> Formula:
    if need <= 0 or not cells:
        return (need <= 0) != negated
    return Threshold(cells, need, different and need > 1, negated)


def _thresholds_in(formula: Formula) -> Iterator[Threshold]:
    waiting = [formula]
    for part in waiting:
        if isinstance(part, Join):
            waiting.extend(part.parts)
        elif isinstance(part, Threshold):
            yield part


class Outline(NamedTuple):
    """A formula with the facts that its users ask for again and again."""

    formula: Formula
    enough: Hand  # of each class: more cards than this change nothing
    helps: tuple[bool, ...]  # by class: one more can never hurt


def betters_of(budget: Budget, formula: Formula, classes: int, spans: int) -> tuple[int, ...]:
    """For each class, a mask of those whose cards do all that its own do in an opening hand, as a dual land does."""
    betters = [(1 << classes) - 1] * classes
    for cells, _, different, negated, worth in set(_thresholds_in(formula)):
        budget.spend(costs.outlining(classes))
        inside = sum([(cells >> at * spans & 1) << at for at in range(classes)])
        for at in range(classes):
            if different or worth:  # cards are not alike for these
                betters[at] &= 1 << at if inside >> at & 1 else ~inside
            elif inside >> at & 1 != negated:
                betters[at] &= ~inside if negated else inside
    return tuple(betters)


def outline_of(budget: Budget, parts: tuple[Clause, ...], classes: Classes, spans: int) -> Outline:
    formulas = [_compiled(budget, part, classes, spans) for part in parts]
    formula = formulas[0] if len(formulas) == 1 else join(False, formulas)
    enough, helps = [0] * (len(classes.piles) + 1), [True] * (len(classes.piles) + 1)
    for cells, need, different, negated, worth in _thresholds_in(formula):
        budget.spend(costs.outlining(cells.bit_count()))
        for cell in members(cells):
            at, cards = cell // spans, 1 if different else -(-need // worth[cell]) if worth else need
            enough[at], helps[at] = max(enough[at], cards), helps[at] and not negated
    return Outline(formula, tuple(enough), tuple(helps))
