"""The work budget. Work is counted as it is done, because nothing can stop a thread from outside.

A unit is about a microsecond of one core. Counting, rather than timing, gives a question the same
verdict under any load.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Any, TypeVar

from service.engine import costs
from service.limits import HEAVY_MEMORY, REPLY_CHARACTERS
from service.messages import TooComplex

WORK = 1_500_000
HEAVY_WORK = 50_000

T = TypeVar("T")


class OverBudget(TooComplex):
    """The work or the reply has passed its limit. Whoever asked knows what could be asked instead."""


class Budget:
    def __init__(self, work: float = WORK, on_heavy: Callable[[], None] | None = None, heavy: int = HEAVY_WORK) -> None:
        """`on_heavy` is called when the work passes `heavy`, or needs much memory; it may wait, or raise."""
        self.work = work
        self.spent = 0.0
        self.written = 0
        self._on_heavy, self._heavy = on_heavy, heavy
        self._next_stop = min(work, heavy) if on_heavy else work

    @property
    def left(self) -> float:
        return self.work - self.spent

    def spend(self, units: float) -> None:
        """Call before the work where its size is known, so that a refusal is quick."""
        if self.spent + units > self._next_stop:
            self.expect(units)
            self._prove_heavy()
        self.spent += units

    def will_hold(self, size: float) -> None:
        """Call before making arrays of so many bytes. They fill memory far faster than their work adds up."""
        if size > HEAVY_MEMORY:
            self._prove_heavy()

    def _prove_heavy(self) -> None:
        if self._on_heavy:
            self._on_heavy()
        self._on_heavy, self._next_stop = None, self.work

    def expect(self, units: float) -> None:
        """Refuse now if work that is sure to come cannot fit."""
        if units > self.left or units == inf:
            raise OverBudget("The answer needs more work than one request may use.")

    def top_up(self, left: float) -> None:
        """Raise the limit, if need be, so that this much work is left."""
        self.work = max(self.work, self.spent + left)

    @contextmanager
    def share(self, work: float) -> Iterator["Budget"]:
        """A part of this budget. Its work counts here even if it fails; its reply only if it succeeds."""
        part = Budget(work, self._on_heavy, self._heavy)
        part.written = self.written
        try:
            yield part
            self.written = part.written
        finally:
            self.top_up(part.spent + 1)  # the work is done, so it is too late to refuse it
            self.spend(part.spent)

    def write(self, characters: int) -> None:
        self.spend(costs.writing(characters))
        self.written += characters
        if self.written > REPLY_CHARACTERS:
            raise OverBudget(f"The answer is longer than {REPLY_CHARACTERS >> 20} MiB.")


class PlanCache:
    """Keeps the costly parts of questions between requests, keyed by all that they are made from.

    A hit is charged like the work it saves, so a verdict never depends on what was asked before.
    Work also stands in for size: costly plans are not kept, and a full cache starts again.
    """

    MOST_PER_PLAN = 20_000
    MOST_IN_ALL = 100_000  # about 9 MB, of the bulkiest kind

    def __init__(self) -> None:
        self._plans: dict[Hashable, tuple[Any, float]] = {}
        self._weight = 0.0

    def get(self, make: Callable[..., T], budget: Budget, *shape: Hashable) -> T:
        key = (make, shape)
        kept = self._plans.get(key)
        plan: T
        if kept:
            plan, cost = kept
            budget.spend(cost)
            return plan
        before = budget.spent
        plan = make(budget, *shape)
        cost = budget.spent - before
        if cost <= self.MOST_PER_PLAN:
            if self._weight > self.MOST_IN_ALL:
                self.clear()
            self._plans[key] = (plan, cost)
            self._weight += cost + 20
        return plan

    def clear(self) -> None:
        self._plans, self._weight = {}, 0.0


PLANS = PlanCache()
