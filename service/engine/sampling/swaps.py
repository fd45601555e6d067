"""Simulated games that several builds share. A swap changes only the games that saw the card, or could search for it.

The mulligans are taken once, so builds are weighed truly only if the plan does not tell the swapped cards apart.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.conditions.tree import AtLeast, ManaLine, due
from service.engine import costs
from service.engine.budget import Budget
from service.engine.chance import Result
from service.engine.checking import Checker
from service.engine.hands import Columns, Hands, Verdicts, changed, column
from service.engine.mana.judge import Deals, Judge, deals_of
from service.engine.sampling.dealer import Dealer, Games
from service.engine.sampling.tally import Series, tally
from service.engine.scenario import ByTurn, Dealt, Hand, Moment, Scenario

Swap = tuple[int, int]  # the varied names, by their places, of the card that goes and the one that comes
_CELLS_AT_ONCE, _MOST_CELLS = 500_000, 6_000_000  # of cards that are dealt in one round, and that are kept
_FIRST_GAMES, _FOR_DEALING = 3_000, 1 / 5  # the second is of the work that is left
_ENDLESS = 100  # searches


class Gain(NamedTuple):
    mean: float
    variance: float  # of that mean


def can_share_deals(scenario: Scenario) -> bool:
    """Whether a game is just the cards that are seen, in their order."""
    timing, sees_the_rest = scenario.timing, "left" in scenario.when.zones or scenario.tests_face_down
    is_dealt = isinstance(timing, ByTurn) and isinstance(timing.start, Dealt) and not scenario.question.removed
    return is_dealt and scenario.chooses_blind and not (scenario.given or sees_the_rest or scenario.cards_face_down)


def mulligans_alike(scenario: Scenario, budget: Budget) -> bool:
    """Whether all the builds of a sweep do."""
    into = scenario.classes.within(scenario.plan_classes(budget))
    return not scenario.opener and len({into[each.at] for each in scenario.counts.varied}) <= 1


class _Table:
    """Deals games as rows of cards by class, swaps cards in them, and judges them."""

    def __init__(self, scenario: Scenario, moments: Sequence[Moment], stream: int, budget: Budget) -> None:
        self.scenario, self.budget = scenario, budget
        self.random = np.random.default_rng([scenario.question.seed or 0, stream])
        self.dealer = Dealer(scenario, self.random, budget)
        self.moments = [scenario.with_lines(moment, budget) for moment in moments]
        lines = [line for when, _ in self.moments for line in when.lines]
        self.judge = Judge(lines, scenario.classes.piles, budget, scenario.mana)
        self.watched = range(max(turn for _, turn in moments) + 1)
        self.turns = [0] * scenario.kept_whole
        for before, turn in pairwise(self.watched):
            self.turns += [turn] * (scenario.drawn_by(turn) - scenario.drawn_by(before))
        self.no_card = len(scenario.counts.cards)
        self.searches_for = cache(self._searches_for)

    def deal(self, cards: Hand, count: int) -> Hands:
        games = self.dealer.start(np.repeat(column(cards), count, 1), self.dealer.by_the_plan)
        rows = np.full((count, len(self.turns)), self.no_card, np.int16)
        hand = deals_of([0], lambda _: games.held, column(cards), self.budget).cards
        rows[:, : hand.shape[1]] = hand
        rows[:, self.scenario.kept_whole :] = self.dealer.in_order(games.pool, self.scenario.drawn_by(self.watched[-1]))
        return rows

    def swapped(
        self, rows: Hands, luck: NDArray[np.float32], cards: Hand, out: int, into: int
    ) -> tuple[Columns, Hands]:
        """The games that change as a card of class `out` becomes one of `into`, and their rows. `luck` picks it."""
        self.budget.spend(costs.moving_hands(rows.size) + 40)
        seen, copy = _count(rows == out), (luck * cards[out]).astype(np.int16)
        changes = copy < seen
        for at, copies in ((out, cards[out] - 1), (into, cards[into])):
            if (searches := self.searches_for(at)) is not None:
                self.budget.spend(costs.moving_hands(rows.size))
                changes |= copies - _count(rows == at) < searches[rows].sum(1)
        games = np.flatnonzero(changes)
        rows = rows[games]
        self.budget.spend(costs.moving_hands(2 * rows.size))
        is_out = rows == out
        rows[is_out & (is_out.cumsum(1, dtype=np.int16) == copy[games, None] + 1)] = into
        return games, rows

    def _searches_for(self, at: int) -> Hands | None:
        """By class, the most cards of this one that a card could take from the deck. None if there are no searches."""
        piles, sources = (*self.scenario.classes.piles, 0, 0), self.scenario.mana.sources if self.scenario.mana else ()
        searchers = reduce(or_, [some for some, each in sources if any(power.finds for power in each.powers)], 0)
        searches = np.zeros(len(piles), np.int16)
        for some, source in sources:
            for power in source.powers:
                is_repeated = power.use == "tap" or (power.use == "arrival" and source.is_land)
                most = sum(
                    _ENDLESS if is_repeated or find.only & searchers else 1
                    for find in power.finds
                    if find.only & (piles[at] | searchers)
                )
                searches[[bool(each & some) for each in piles]] += min(most, _ENDLESS)
        return searches if searches.any() else None

    def met(self, rows: Hands, cards: Hand) -> Verdicts:
        """A row for each moment."""
        paid = self.judge.paid(self.deals(rows, cards)) if self.judge.watched else {}

        def held(turn: int, test: AtLeast) -> Hands:
            return held_by(due(test.by, turn))

        @cache
        def held_by(turn: int) -> Hands:
            seen = rows[:, np.less_equal(self.turns, turn)]
            self.budget.spend(costs.moving_hands(seen.size * self.no_card // 4))
            return np.array([_count(seen == at) for at in range(self.no_card)])

        checker = partial(Checker, self.scenario.classes)
        return np.array(
            [checker(partial(held, turn), len(rows), self.budget, paid).meets(when.tree) for when, turn in self.moments]
        )

    def deals(self, rows: Hands, cards: Hand) -> Deals:
        return Deals(rows, self.turns, column(cards))


def _count(cells: Verdicts) -> Hands:
    """In each row. This is several times as quick as `sum`, for short rows."""
    counts: Hands = np.einsum("ij->i", cells.view(np.int8)).astype(np.int16)
    return counts


def _after(cards: Hand, out: int, into: int) -> Hand:
    return changed(changed(cards, out, -1), into, 1)


class SharedDeals:
    """Says what a swap would add to the weighted mean of some moments' chances, for a build that moves by swaps.

    Where there are many costs, each game is asked about only one. That tells more for the same work.
    """

    def __init__(
        self, scenario: Scenario, moments: Sequence[Moment], weights: Sequence[Fraction], cards: Hand, budget: Budget
    ) -> None:
        self.table, self.cards, self.budget = _Table(scenario, moments, 2, budget), cards, budget
        self.first_games, self.classes = range(_FIRST_GAMES), [each.at for each in scenario.counts.varied]
        self.shares = np.array(weights, float) / float(sum(weights))
        trees = [when.tree for when, _ in self.table.moments]
        places = {tree: at for at, tree in enumerate(dict.fromkeys(trees))}
        self.line_of = np.array([places[tree] for tree in trees]) if all(map(_is_one_cost, trees)) else None
        self.rows, self.luck = np.zeros((0, len(self.table.turns)), np.int16), np.zeros(0, np.float32)
        self.asked, self.won = np.zeros(0, np.int16), np.zeros(0, np.int8)  # -1 for a game not yet judged
        budget.will_hold(_MOST_CELLS)
        before = budget.spent
        self._deal(_FIRST_GAMES)
        affordable = _FIRST_GAMES * budget.left * _FOR_DEALING / (budget.spent - before)
        self.most_games = int(min(affordable, _MOST_CELLS / (len(self.table.turns) + 8)))

    def gain(self, swap: Swap, games: range) -> Gain:
        out, into = (self.classes[at] for at in swap)
        if out == into:
            return Gain(0, 0)
        self._deal(games.stop)
        some = slice(games.start, games.stop)
        these, rows = self.table.swapped(self.rows[some], self.luck[some], self.cards, out, into)
        these += games.start
        new = these[self.won[these] < 0]
        self.won[new] = self._judge(self.rows[new], self.asked[new], self.cards)
        differences = self._judge(rows, self.asked[these], _after(self.cards, out, into)) - self.won[these]
        # One more game is taken to differ, since a gain that is rare may not have come up yet.
        mean, squares = float(differences.sum()) / len(games), (np.count_nonzero(differences) + 1) / len(games)
        return Gain(mean, float(squares) / len(games))

    def make(self, swap: Swap) -> None:
        out, into = (self.classes[at] for at in swap)
        these, rows = self.table.swapped(self.rows, self.luck, self.cards, out, into)
        self.rows[these], self.won[these], self.cards = rows, -1, _after(self.cards, out, into)
        self.luck = self.table.random.random(len(self.rows), np.float32)

    def _deal(self, games: int) -> None:
        table, parts = self.table, [(self.rows, self.asked)]
        for first in range(len(self.rows), games, _CELLS_AT_ONCE // table.no_card):
            rows = table.deal(self.cards, min(games - first, _CELLS_AT_ONCE // table.no_card))
            asked = table.random.choice(len(self.shares), len(rows), p=self.shares).astype(np.int16)
            rows[np.array([turn for _, turn in table.moments])[asked, None] < table.turns] = table.no_card
            self.budget.spend(costs.moving_hands(3 * rows.size))
            parts.append((rows, asked))
        if more := max(0, games - len(self.rows)):
            self.rows, self.asked = map(np.concatenate, zip(*parts, strict=True))
            self.luck = np.concatenate([self.luck, table.random.random(more, np.float32)])
            self.won = np.concatenate([self.won, np.full(more, -1, np.int8)])

    def _judge(self, rows: Hands, asked: Hands, cards: Hand) -> NDArray[np.int8]:
        if not len(rows):
            return np.zeros(0, np.int8)
        if self.line_of is None:
            return self.table.met(rows, cards)[asked, np.arange(len(rows))].view(np.int8)
        self.budget.spend(costs.SHARED_DEALS_CALL)
        return self.table.judge.one_each(self.table.deals(rows, cards), self.line_of[asked]).view(np.int8)


def _is_one_cost(tree: object) -> bool:
    return isinstance(tree, ManaLine) and len(tree.turns) == 1


def step_by_step(
    scenario: Scenario, moments: Sequence[Moment], weights: Sequence[Fraction], swaps: Sequence[Swap], budget: Budget
) -> tuple[list[list[Result]], Gain]:
    """From fresh games: each moment's result for the deck and after each swap, and what all the swaps gain."""
    table, classes = _Table(scenario, moments, 3, budget), [each.at for each in scenario.counts.varied]
    shares, gains = np.array(weights, float) / float(sum(weights)), []

    def deal(count: int) -> Games:
        nothing = np.zeros((1, count * (len(swaps) + 1)), np.int16)  # only their number matters
        return Games(nothing, nothing, nothing, nothing[0] > 0)

    def judge(games: Games) -> tuple[Verdicts, None]:
        cards, count = scenario.counts.cards, len(games.mulliganed) // (len(swaps) + 1)
        rows = table.deal(cards, count)
        met = [table.met(rows, cards)]
        for out, into in ((classes[out], classes[into]) for out, into in swaps):
            these, some = table.swapped(rows, table.random.random(count, np.float32), cards, out, into)
            rows[these], cards = some, _after(cards, out, into)
            met.append(met[-1].copy())
            met[-1][:, these] = table.met(some, cards)
        gains.append(shares @ met[-1] - shares @ met[0])
        return np.hstack(met), None

    largest = max(64, _CELLS_AT_ONCE // (table.no_card + len(moments) * (len(swaps) + 1) // 4))
    budget.will_hold(8 * _CELLS_AT_ONCE)
    results = tally(Series(len(swaps) + 1, deal, judge, 64, largest), "simulated", budget, scenario.margin)
    by_game = np.concatenate(gains)
    return results, Gain(float(by_game.mean()), float(by_game.var()) / len(by_game))
