"""The costs that a search tries to pay, a bit each: which are still open, and which the cards could still pay."""

from array import array
from collections.abc import Sequence
from itertools import accumulate

from service.engine.mana import places
from service.engine.mana.board import Board
from service.engine.mana.linking import Linked
from service.engine.mana.pieces import Kind, Price, numbers

# Compiled, these are copied into C variables.
TURN, DROPS, POOL = places.TURN, places.DROPS, places.POOL
HAND, TABLE, READY, ONE = places.HAND, places.TABLE, places.READY, 1
MOST_GOALS = 62


class Goals:
    def __init__(self, linked: Linked, turns: Sequence[int], one_line: bool, board: Board) -> None:
        """`turns` says when each of the game's costs is due. In `one_line` the last is the goal, the rest tolls."""
        self.board, self.kinds, first = board, linked.kinds, len(turns) - 1 if one_line else 0
        tolls = dict(zip(turns[:first], linked.prices, strict=False))
        self.tolls = [tolls.get(turn) for turn in range(max(turns) + 1)]
        self.prices = linked.prices[first:]
        by_turn = [[goal for goal, due in enumerate(turns[first:]) if due == turn] for turn in range(max(turns) + 1)]
        self.on = array("q", [sum([ONE << goal for goal in some]) for some in by_turn])
        self.by = array("q", accumulate(self.on))
        self.in_order = numbers([goal for some in by_turn for goal in some])
        self.first = numbers(accumulate(map(len, by_turn), initial=0))  # of each turn, in that order
        self.bounded, self.bounds = numbers(linked.bounded), len(linked.bounded)
        self.least = numbers([mana for each in linked.least[first:] for mana in each])
        self.promised = [0] * 24  # three numbers for each bounded set
        self.open = 0  # not yet paid
        self.live = 0  # not yet ruled out, from this position on
        self.deal, self.arrives, self.size = numbers(()), numbers(()), 0  # each card's kind, and its turn

    def left(self) -> int:
        return self.open & self.live

    def later(self) -> int:
        return self.open & self.live & ~self.by[self.board.counts[TURN]]

    def want_mana(self) -> bool:
        turn = self.board.counts[TURN]
        return self.left() & self.on[turn] != 0 or self.tolls[turn] is not None

    def close_those_paid(self) -> None:
        turn = self.board.counts[TURN]
        for at in range(self.first[turn], self.first[turn + 1]):
            if self.left() >> self.in_order[at] & 1 and self.can_pay(self.prices[self.in_order[at]]):
                self.open ^= ONE << self.in_order[at]

    def can_pay_the_toll(self) -> bool:
        """Nothing need be taken from the pool: a cost is best paid as the turn ends."""
        prices = self.tolls[self.board.counts[TURN]]
        return prices is None or self.can_pay(prices)

    def can_pay(self, prices: list[Price]) -> bool:
        for price in prices:  # noqa: SIM110 (a generator would not compile to C)
            if self.board.affords(price):
                return True
        return False

    def in_reach_now(self) -> int:
        """The goals of this turn that ask no more than the pool has and the cards promise. See bounds.py."""
        turn = self.board.counts[TURN]
        if not self.left() & self.on[turn]:
            return 0
        self.add_up_promises(6 * self.bounds, READY)
        for bound in range(self.bounds):
            self.promised[3 * bound] += self.board.counts[POOL + self.bounded[bound]]
        return self.promised_enough(turn)

    def in_reach_later(self) -> int:
        if not self.later():
            return 0
        self.add_up_promises(0, TABLE)
        goals, card, turn = 0, 0, self.board.counts[TURN]
        while card < self.size and self.arrives[card] <= turn:
            card += 1
        while self.left() & ~self.by[turn]:
            turn, first = turn + 1, card
            while card < self.size and self.arrives[card] == turn:
                card += 1
            if self.left() & self.on[turn]:
                self.add_drawn(first, card, 6 * self.bounds, 1)  # these come on the goals' own turn
                goals |= self.promised_enough(turn)
                self.add_drawn(first, card, 6 * self.bounds, -1)
            self.add_drawn(first, card, 0, 1)
        return goals

    def add_up_promises(self, table: int, zone: int) -> None:
        for at in range(3 * self.bounds):
            self.promised[at] = 0
        seats = self.board.holding[HAND]
        while seats:
            kind = self.board.first(seats)
            self.add_promises(kind, table, self.board.counts[self.board.place(kind) + HAND])
            seats &= seats - 1
        seats = self.board.holding[zone]
        while seats:
            kind = self.board.first(seats)
            self.add_promises(kind, table + 3 * self.bounds, self.board.counts[self.board.place(kind) + zone])
            seats &= seats - 1

    def add_drawn(self, first: int, end: int, table: int, copies: int) -> None:
        for card in range(first, end):
            if self.deal[card] >= 0:
                self.add_promises(self.kinds[self.deal[card]], table, copies)

    def add_promises(self, kind: Kind, first: int, copies: int) -> None:
        for at in range(3 * self.bounds):
            self.promised[at] += copies * kind.promises[first + at]

    def promised_enough(self, turn: int) -> int:
        goals, drops = 0, self.board.counts[DROPS] + turn - self.board.counts[TURN]
        for at in range(self.first[turn], self.first[turn + 1]):
            goal, bound = self.in_order[at], 0
            if self.left() >> goal & 1:
                while bound < self.bounds and self.least[goal * self.bounds + bound] <= self.most(bound, drops):
                    bound += 1
                goals |= ONE << goal if bound == self.bounds else 0
        return goals

    def most(self, bound: int, drops: int) -> int:
        return self.promised[3 * bound] + min(self.promised[3 * bound + 1], drops + self.promised[3 * bound + 2])
