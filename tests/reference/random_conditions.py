"""Random conditions over a deck's names."""

from dataclasses import dataclass
from random import Random

from tests.reference.conditions import (
    COMPARISONS,
    And,
    Between,
    By,
    Condition,
    Count,
    Different,
    Distinct,
    Has,
    Not,
    Or,
    Pool,
    Slot,
)
from tests.reference.questions import FILLER, NUMBERED, Deck


def random_condition(rng: Random, deck: Deck, *, timed: bool, depth: int = 2) -> Condition:
    """Half are conditions that more cards can only help, since an engine may treat those specially."""
    return _Writer(rng, deck, timed=timed and rng.random() < 0.6, rising=rng.random() < 0.5).condition(depth)


@dataclass
class _Writer:
    rng: Random
    deck: Deck
    timed: bool
    rising: bool

    def condition(self, depth: int) -> Condition:
        rng = self.rng
        if depth == 0 or rng.random() < 0.35:
            condition = self.test()
        else:
            parts = tuple(self.condition(depth - 1) for _ in range(rng.choice([2, 2, 2, 3])))
            condition = rng.choice([And, Or])(parts)
        if not self.rising and rng.random() < 0.2:
            condition = Not(condition)
        turn = self.deadline()
        return condition if turn is None else By(condition, turn)

    def test(self) -> Condition:
        rng = self.rng
        comparison = rng.choice([">=", ">=", ">"] if self.rising else list(COMPARISONS))
        number = rng.choice([1, 1, 2, 2, 3]) - (comparison in (">", "<=", "!=") and rng.random() < 0.7)
        match rng.choice(["has", "count", "count", "between", "different", "distinct", "distinct"]):
            case "has":
                return Has(self.pool(most=1))
            case "between" if not self.rising:
                low = rng.randint(0, 2)
                return Between(self.pool(), low, low + rng.randint(0, 2))
            case "different":
                return Different(self.pool(numbered=False), comparison, number)
            case "distinct":
                return Distinct(tuple(self.slot() for _ in range(rng.choice([2, 2, 2, 3]))))
        return Count(self.pool(), comparison, number)

    def slot(self) -> Slot:
        return Slot(self.pool(), self.rng.choice([1, 1, 1, 1, 2]), self.deadline())

    def pool(self, *, most: int = 2, numbered: bool = True) -> Pool:
        names = [name for name in self.deck.copies if name != FILLER and (numbered or name != NUMBERED)]
        chosen = self.rng.sample([*names, *self.deck.groups], self.rng.choice([1, 1, most]))
        return Pool(tuple(chosen), self.deck.named(*chosen))

    def deadline(self) -> int | None:
        return self.rng.choice([0, 1, 1, 2, 2, 3]) if self.timed and self.rng.random() < 0.3 else None
