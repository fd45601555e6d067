"""Counts the draws that reach the bottom of a diagram, for one hand at a time and in integers of any size.

Each node gets a polynomial whose n-th coefficient is the number of ways to succeed with n of the
mentioned cards, so one pass answers every number of draws. A polynomial is packed into one integer,
which makes a product of two a single multiplication. With deadlines it has a variable for each span.
"""

import struct
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import comb
from operator import mul, sub

from service import limits
from service.engine import costs
from service.engine.binomials import SMALL_DECK, choose_in_turn, row, small_tails, tails
from service.engine.budget import Budget
from service.engine.counting.diagram import Diagram, Level
from service.engine.counting.remainders import Remainders
from service.engine.scenario.classes import Hand

_SHORT_BYTES = 256  # a polynomial up to this long costs about as much as a small number


class Polynomials:
    def __init__(self, diagram: Diagram | None, most_draws: Sequence[int], mentioned: int, budget: Budget) -> None:
        """`most_draws` bounds each span, and `mentioned` the cards in all classes together."""
        self.diagram = diagram
        self.budget = budget
        self.spans = len(most_draws)
        self.degrees = [draws if draws < mentioned else mentioned for draws in most_draws]
        self.slots = largest = 1
        for degree in self.degrees:
            self.slots *= degree + 1
            largest *= comb(mentioned, min(degree, mentioned // 2))
        self.width = 8 * (largest.bit_length() // 64 + 1)
        self.length = self.slots * self.width
        budget.spend(costs.new_counter(self.length))
        self.all_slots = (1 << 8 * self.length) - 1
        self.dot_cost = costs.adding_filler(self.slots, self.width, sum(most_draws))
        # Polynomials by the held and undrawn cards of the classes from some level down. Opening
        # hands mostly differ in a class or two, so they share the rest.
        self._below: dict[tuple[Hand, Hand], list[int]] = {}
        self._coefficients: dict[tuple[Hand, Hand], Sequence[int]] = {}
        self._filler_ways: dict[tuple[int, tuple[int, ...]], Sequence[int]] = {}
        self._remainders: Remainders | None = None
        self._memory = 0

    def ways(self, held: Hand, pool: Hand, draws: tuple[int, ...]) -> int:
        """Ways to draw `draws` from `pool` and succeed, given the cards `held` in each cell."""
        key, cost = (held, pool[:-1]), self.dot_cost
        coefficients = self._coefficients.get(key)
        if coefficients is None:
            polynomial, counting_cost = self._polynomial(*key)
            coefficients = self._coefficients[key] = self._unpack(polynomial)
            cost += counting_cost
        filler = self._filler_ways.get((pool[-1], draws))
        if filler is None:
            filler = self._filler_ways[pool[-1], draws] = self._fill(pool[-1], draws)
        self.budget.spend(cost)
        return sum(map(mul, coefficients, filler))

    def chances(self, held: Hand, pool: Hand, draws: Sequence[int]) -> list[Fraction]:
        """For one span and a small deck: the chance for each of some rising numbers of draws, from one pass."""
        polynomial, cost = self._polynomial(held, pool[:-1])
        self.budget.spend(cost + len(draws) * (costs.fraction(0) + self.dot_cost))
        coefficients, filler, totals = self._unpack(polynomial), row(pool[-1], draws[-1]), row(sum(pool), draws[-1])
        return [Fraction(sum(map(mul, coefficients, filler[drawn::-1])), totals[drawn]) for drawn in draws]

    def simplified(self, held: Hand, pool: Hand, draws: int) -> tuple[Hand, Hand] | None:
        """A hand and pool with the same count, which many other hands share. None if the count is 0."""
        self.budget.spend(costs.simplifying(len(held)))
        if self.diagram is None:
            return None
        if self._remainders is None:
            self._remainders = Remainders(self.diagram, self.spans, self.budget)
        held, matters, fewest = self._remainders.after(held)
        if fewest > draws:
            return None
        classes = tuple(map(mul, pool, matters))
        return held, (*classes, sum(pool) - sum(classes))

    def _polynomial(self, held: Hand, pool: Hand) -> tuple[int, float]:
        """The root's polynomial, and the small work that is still to be charged for it."""
        if self.diagram is None:
            return 0, 1
        if self._memory > limits.COUNTING_MEMORY_BYTES:
            self._below, self._coefficients, self._filler_ways, self._memory = {}, {}, {}, 0
        known, spans = self._below, self.spans
        below, start, keys = [0, 1], len(pool), []
        if self._coefficients:  # most questions count one hand, and need not remember its parts
            for at in range(1, len(pool)):
                key = (held[at * spans :], pool[at:])
                if key in known:
                    below, start = known[key], at
                    break
                keys.append(key)
        cost = costs.finding_shared_levels(len(keys), len(pool))
        degree, width, all_slots = self.degrees[0], self.width, self.all_slots
        for at in range(start - 1, -1, -1):
            if spans > 1:
                cells = slice(at * spans, (at + 1) * spans)
                below = self._add_class_by_span(self.diagram[cells], held[cells], pool[at], below)
            else:
                _, runs, cuts, branches = self.diagram[at]
                if self.length <= _SHORT_BYTES and len(cuts) <= 8:
                    ways = small_tails(pool[at], held[at], cuts, degree, width)
                    cost += costs.short_level(branches)
                else:
                    terms, bits = min(pool[at] + 1, self.slots), max(below).bit_length()
                    self.budget.spend(costs.long_level(terms, width, self.length, len(cuts), branches, bits))
                    ways = tails(pool[at], held[at], cuts, degree, width)
                above = [0]
                for node in runs:
                    polynomial = 0
                    for child, low, high in node:
                        polynomial += below[child] * (ways[low] - ways[high])
                    above.append(polynomial & all_slots)
                below = above
            if at and keys:
                known[keys[at - 1]] = below
                self._memory += 300 + 16 * len(pool) + len(below) * (40 + self.length)
        return below[1], cost

    @cached_property
    def _shifts(self) -> list[list[tuple[int, int]]]:
        """By span and cards drawn in it: the slots that still have room for them, and how far they move."""
        shifts = []
        stride = self.width
        for degree in self.degrees:
            self.budget.spend(costs.span_masks(degree, self.length))
            repeats = self.length // (stride * (degree + 1))
            masks = (
                (b"\xff" * stride * (degree + 1 - drawn) + bytes(stride * drawn)) * repeats
                for drawn in range(degree + 1)
            )
            shifts.append([(int.from_bytes(mask, "little"), 8 * stride * drawn) for drawn, mask in enumerate(masks)])
            stride *= degree + 1
        return shifts

    def _add_class_by_span(self, levels: Sequence[Level], held: Hand, cards: int, below: list[int]) -> list[int]:
        """Each span draws from what the earlier ones left of the class."""
        by_gone = [below] * (min(cards, sum(self.degrees)) + 1)
        for span in reversed(range(self.spans)):
            nodes, shifts = levels[span].nodes, self._shifts[span]
            later, by_gone = by_gone, []
            most_gone = min(cards, sum(self.degrees[:span]))
            self.budget.spend(costs.span_level(most_gone + 1, min(len(shifts), cards + 1), len(nodes), self.length))
            for gone in range(most_gone + 1):
                above = [0] * (len(nodes) + 1)
                for drawn, (fits, shift) in enumerate(shifts[: cards - gone + 1]):
                    ways, after, count = comb(cards - gone, drawn), later[gone + drawn], held[span] + drawn
                    for position, node in enumerate(nodes, 1):
                        child = after[node[count] if count < len(node) else node[-1]]
                        if child:
                            above[position] += (child & fits) * ways << shift
                by_gone.append(above)
        return by_gone[0]

    def _unpack(self, polynomial: int) -> Sequence[int]:
        data, width = polynomial.to_bytes(self.length, "little"), self.width
        self._memory += 300 + 40 * self.slots + self.length
        if width == 8:
            return struct.unpack(f"<{self.slots}Q", data)
        self.budget.spend(costs.unpacking(self.slots, self.length))
        return [int.from_bytes(data[at : at + width], "little") for at in range(0, self.length, width)]

    def _fill(self, filler: int, draws: tuple[int, ...]) -> Sequence[int]:
        """For each slot, the ways to make up the draws with cards that the question does not mention."""
        if self.spans == 1:
            if filler > SMALL_DECK or draws[0] > SMALL_DECK:
                self.budget.spend(costs.long_binomial_row(draws[0]))
            ways = row(filler, draws[0])[draws[0] :: -1][: self.slots]
        else:
            self.budget.spend(costs.filler_by_span(self.slots, self.spans, sum(draws)))
            slots = product(*[range(degree + 1) for degree in reversed(self.degrees)])
            ways = [choose_in_turn(filler, list(map(sub, draws, reversed(slot)))) for slot in slots]
        self._memory += 200 + self.slots * (40 + sum(draws))
        return ways
