"""What a kept hand leaves to be drawn for. Hands that leave the same thing need counting only once.

A hand that already has its two combo pieces no longer cares which other pieces it holds, or how
many are still in the deck: those are filler now.
"""

from math import inf
from typing import NamedTuple

from service.engine import costs
from service.engine.budget import Budget
from service.engine.counting.diagram import Diagram
from service.engine.scenario.classes import Hand


class Remainder(NamedTuple):
    held: Hand  # by cell: the first hand seen to leave this
    matters: Hand  # 1 for each class that can still change the outcome, else 0
    fewest: float  # cards that must still be drawn


class Remainders:
    def __init__(self, diagram: Diagram, spans: int, budget: Budget) -> None:
        self.diagram, self.spans, self.budget = diagram, spans, budget
        nodes = [node for level in diagram for node in level.nodes]
        self.cost = costs.finding_a_remainder(len(diagram), len(nodes), sum(map(len, nodes)))
        # Each different thing left to prove has a number. 0 is the lost cause, and 1 is success.
        self.numbers: dict[tuple[int, ...], int] = {}
        self.classes: list[int] = [0, 0]  # by number: a mask of the classes that it depends on
        self.fewest: list[float] = [inf, 0]
        self.by_number: dict[int, Remainder] = {}
        self.by_held: dict[Hand, Remainder] = {}

    def after(self, held: Hand) -> Remainder:
        remainder = self.by_held.get(held)
        if remainder is None:
            number = self._number(held)
            if number not in self.by_number:
                matters = tuple(self.classes[number] >> at & 1 for at in range(len(self.diagram) // self.spans))
                self.by_number[number] = Remainder(held, matters, self.fewest[number])
            remainder = self.by_held[held] = self.by_number[number]
        return remainder

    def _number(self, held: Hand) -> int:
        self.budget.spend(self.cost)
        below = [0, 1]
        for cell in reversed(range(len(self.diagram))):
            above = [0]
            for node in self.diagram[cell].nodes:
                children = [below[child] for child in node[held[cell] :] or node[-1:]]
                while len(children) > 1 and children[-1] == children[-2]:
                    children.pop()
                above.append(children[0] if len(children) == 1 else self._choice(cell, children))
            below = above
        return below[1]

    def _choice(self, cell: int, children: list[int]) -> int:
        number = self.numbers.setdefault((cell, *children), len(self.classes))
        if number == len(self.classes):
            self.budget.spend(costs.new_remainder(len(children)))
            classes = 1 << cell // self.spans
            for child in children:
                classes |= self.classes[child]
            self.classes.append(classes)
            self.fewest.append(min(drawn + self.fewest[child] for drawn, child in enumerate(children)))
        return number
