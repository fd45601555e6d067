"""Counts the draws that reach the bottom of a diagram.

Each node gets a polynomial whose n-th coefficient is the number of ways to succeed with n of the
mentioned cards, so one pass answers every number of draws. A polynomial is packed into one integer,
which makes a product of two a single multiplication. With deadlines it has a variable for each span.
"""

import struct
from collections.abc import Sequence
from itertools import product
from math import comb
from operator import mul, sub

from service.odds.budget import Budget
from service.odds.counting.binomials import choose_in_turn, packed_row, row
from service.odds.counting.classes import Hand
from service.odds.counting.diagram import Level

_MEMORY_BYTES = 12_000_000


class Counter:
    def __init__(
        self, diagram: Sequence[Level] | None, most_draws: Sequence[int], mentioned: int, budget: Budget
    ) -> None:
        """`most_draws` bounds each span, and `mentioned` the cards in all classes together."""
        self.diagram = diagram
        self.budget = budget
        self.spans = len(most_draws)
        self.degrees = [min(draws, mentioned) for draws in most_draws]
        self.slots, largest = 1, 1
        for degree in self.degrees:
            self.slots *= degree + 1
            largest *= comb(mentioned, min(degree, mentioned // 2))
        self.width = 8 * (largest.bit_length() // 64 + 1)
        self.length = self.slots * self.width
        budget.spend(5 + self.length / 50)
        self.all_slots = (1 << 8 * self.length) - 1
        # Polynomials by the held and undrawn cards of the classes from some level down. Opening
        # hands mostly differ in a class or two, so they share the rest.
        self._tails: dict[tuple[Hand, Hand], list[int]] = {}
        self._coefficients: dict[tuple[Hand, Hand], Sequence[int]] = {}
        self._filler_ways: dict[tuple[int, tuple[int, ...]], Sequence[int]] = {}
        self._branches: dict[tuple[int, int, int], tuple[list[list[tuple[int, int]]], float]] = {}
        self._shifts = self._span_shifts() if self.spans > 1 else []
        self._memory = 0

    def ways(self, held: Sequence[int], pool: Hand, draws: tuple[int, ...]) -> int:
        """Ways to draw `draws` from `pool` and succeed, given the cards `held` in each cell."""
        if self.diagram is None:
            return 0
        key = (tuple(held), pool[:-1])
        coefficients = self._coefficients.get(key)
        if coefficients is None:
            coefficients = self._coefficients[key] = self._unpack(self._polynomial(self.diagram, *key))
        filler = self._filler_ways.get((pool[-1], draws))
        if filler is None:
            filler = self._filler_ways[pool[-1], draws] = self._fill(pool[-1], draws)
        self.budget.spend(2 + self.length * self.width / 800)
        return sum(map(mul, coefficients, filler))

    def _polynomial(self, diagram: Sequence[Level], held: Hand, pool: Hand) -> int:
        if self._memory > _MEMORY_BYTES:
            self._forget()
        tails, spans = self._tails, self.spans
        below = None
        keys = []
        for at in range(1, len(pool)):
            key = (held[at * spans :], pool[at:])
            below = tails.get(key)
            if below is not None:
                break
            keys.append(key)
        below = below or [0, 1]
        for at in range(len(keys) if pool else -1, -1, -1):
            if spans == 1:
                below = self._add_class(diagram[at], at, held[at], pool[at], below)
            else:
                cells = slice(at * spans, (at + 1) * spans)
                below = self._add_class_by_span(diagram[cells], held[cells], pool[at], below)
            if at:
                tails[keys[at - 1]] = below
            self._memory += 300 + 16 * len(pool) + len(below) * (40 + self.length)
        return below[1]

    def _forget(self) -> None:
        for known in (self._tails, self._coefficients, self._filler_ways, self._branches):
            known.clear()
        self._memory = 0

    def _add_class(self, level: Level, at: int, held: int, cards: int, below: list[int]) -> list[int]:
        known = self._branches.get((at, held, cards))
        if known is None:
            known = self._branches[at, held, cards] = self._branch(level, held, cards)
        nodes, cost = known
        if self.length > 400:
            cost *= 1 + _product_cost(max(below).bit_length() // 8, min(self.slots, cards + 1) * self.width)
        self.budget.spend(3 + cost)
        all_slots = self.all_slots
        above = [0]
        for branches in nodes:
            polynomial = 0
            for child, ways in branches:
                polynomial += below[child] * ways
            above.append(polynomial & all_slots)
        return above

    def _branch(self, level: Level, held: int, cards: int) -> tuple[list[list[tuple[int, int]]], float]:
        """For each node, its children, each with the ways to draw a count that leads there."""
        most = min(cards, self.degrees[0])
        bits = 8 * self.width
        steps = sum(map(len, level))
        self.budget.spend(2 + steps / 3 + (len(level) + 5) * most * self.width / 300)
        whole = packed_row(cards, most, self.width)
        nodes = []
        for node in level:
            children = node[held : held + most + 1] or node[-1:]
            branches = []
            start = 0
            for drawn in range(1, len(children)):
                if children[drawn] != children[start]:
                    if children[start]:
                        ways = whole & (1 << drawn * bits) - (1 << start * bits)
                        branches.append((children[start], ways))
                    start = drawn
            if children[start]:  # counts from here up collapse into one branch
                branches.append((children[start], whole >> start * bits << start * bits))
            nodes.append(branches)
        branch_count = sum(map(len, nodes))
        self._memory += 200 + branch_count * (150 + most * self.width)
        return nodes, branch_count * (0.4 + min(self.length, 400) / 300)

    def _span_shifts(self) -> list[list[tuple[int, int]]]:
        """By span and cards drawn in it: the slots that still have room for them, and how far they move."""
        shifts = []
        stride = self.width
        for degree in self.degrees:
            self.budget.spend((degree + 1) * (2 + self.length / 20))
            repeats = self.length // (stride * (degree + 1))
            masks = [
                (b"\xff" * stride * (degree + 1 - drawn) + bytes(stride * drawn)) * repeats
                for drawn in range(degree + 1)
            ]
            shifts.append([(int.from_bytes(mask, "little"), 8 * stride * drawn) for drawn, mask in enumerate(masks)])
            stride *= degree + 1
        return shifts

    def _add_class_by_span(self, levels: Sequence[Level], held: Hand, cards: int, below: list[int]) -> list[int]:
        """Each span draws from what the earlier ones left of the class."""
        by_gone = [below] * (min(cards, sum(self.degrees)) + 1)
        for span in reversed(range(self.spans)):
            level, shifts = levels[span], self._shifts[span]
            later, by_gone = by_gone, []
            for gone in range(min(cards, sum(self.degrees[:span])) + 1):
                options = shifts[: cards - gone + 1]
                self.budget.spend(1 + len(options) * (0.6 + len(level) * (0.4 + self.length / 400)))
                above = [0] * (len(level) + 1)
                for drawn, (fits, shift) in enumerate(options):
                    ways, after, count = comb(cards - gone, drawn), later[gone + drawn], held[span] + drawn
                    for position, node in enumerate(level, 1):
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
        self.budget.spend(self.slots / 3 + self.length / 200)
        return [int.from_bytes(data[at : at + width], "little") for at in range(0, self.length, width)]

    def _fill(self, filler: int, draws: tuple[int, ...]) -> Sequence[int]:
        """For each slot, the ways to make up the draws with cards that the question does not mention."""
        if self.spans == 1:
            self.budget.spend(1 + draws[0] * (filler > 250) * (0.3 + draws[0] / 2000))
            ways = row(filler, draws[0])[draws[0] :: -1][: self.slots]
        else:
            self.budget.spend(self.slots * (1.5 + self.spans / 2 + sum(draws) ** 2 / 1000))
            slots = product(*[range(degree + 1) for degree in reversed(self.degrees)])
            ways = [choose_in_turn(filler, list(map(sub, draws, reversed(slot)))) for slot in slots]
        self._memory += 200 + self.slots * (40 + sum(draws))
        return ways


def _product_cost(bytes_a: int, bytes_b: int) -> float:
    """The work in one product of big integers: Karatsuba, on pieces as long as the shorter."""
    short, long = sorted((max(bytes_a, 4), max(bytes_b, 4)))
    return float(long / 500 + long / short * 7 * (short / 260) ** (1.585 if short > 260 else 2))
