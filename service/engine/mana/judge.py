"""Hands many deals at once to the search."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from service import limits
from service.conditions.tree import ManaLine
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.hands import Columns, Hands, Verdicts, running_totals
from service.engine.mana.base import ManaBase, as_generic, colour_blind
from service.engine.mana.game import Cost, ManaGame, mana_game
from service.engine.mana.goals import MOST_GOALS
from service.engine.mana.linking import Linked
from service.engine.mana.search import LineSearch, new_memo

Goals = NDArray[np.int64]  # a mask for each game
_SEARCH_BYTES = 200_000
_FIRST_TRY, _SECOND_TRY = 50, 600  # positions, after which a search leaves a deal to the next


class Deals:
    """Games as rows of cards, each card by its class. `turns` says by when each column has come."""

    def __init__(self, cards: Hands, turns: Sequence[int], totals: Hands) -> None:
        """`totals` has all the cards of each class: a column for each game, or one for all."""
        self.cards, self.turns, self._totals = np.ascontiguousarray(cards), turns, totals

    @cached_property
    def totals(self) -> Hands:
        return self._totals[:, :1] if (self._totals == self._totals[:, :1]).all() else self._totals


def deals_of(watched: Sequence[int], held_by: Callable[[int], Hands], totals: Hands, budget: Budget) -> Deals:
    """A hand that is short is filled up with cards of one more than the last class."""
    columns, turns, before = [], [], 0 * totals[:, :1]
    for turn in watched:
        ends = running_totals(held_by(turn) - before)
        most, before = int(ends[-1].max(initial=0)), held_by(turn)
        budget.spend(costs.drawing(most, *ends.shape))
        columns += [(ends <= card).sum(0, dtype=np.int16) for card in range(most)]
        turns += [turn] * most
    return Deals(np.array(columns, np.int16).reshape(len(turns), before.shape[1]).T, turns, totals)


class _Search:
    """A game's search, for deals of cards by some classes."""

    def __init__(self, game: ManaGame, turns: Sequence[int], one_line: bool, judge: "Judge") -> None:
        self.budget, self.kinds, self.last_turn = judge.budget, len(game.kinds), max(turns)
        self.search = LineSearch(Linked(game, max(turns), self.budget), turns, one_line, judge.memo, self.budget)
        of_pile = {pile: kind for kind, piles in enumerate(game.piles) for pile in members(piles)}
        self.kind_of = [*(of_pile.get(piles.bit_length() - 1, -1) for piles in judge.classes), -1, -1]

    def paid(self, goals: Goals, deals: Deals, first: int = 1, patience: int = 0, endless_deck: bool = False) -> Goals:
        """It leaves in `goals` those that it gave up on. Cards that come by turn `first` may as well start in hand."""
        self.budget.spend(costs.moving_hands(deals.totals.size + len(goals)))
        totals, paid = np.zeros((self.kinds + 1, deals.totals.shape[1]), np.int16), np.zeros_like(goals)
        np.add.at(totals, self.kind_of[: len(deals.totals)], deals.totals)
        arrives = [1 if turn <= first else turn for turn in deals.turns if turn <= self.last_turn]
        asked = (deals.cards, arrives, self.kind_of, np.ascontiguousarray(totals.T))
        self.search.judge(asked, goals, paid, patience, endless_deck)
        return paid


class _Together:
    """Lines of one cost each. One search settles nearly all of them, since a good line of play pays many."""

    def __init__(self, lines: Sequence[ManaLine], base: ManaBase, judge: "Judge") -> None:
        self.lines, self.judge = lines, judge
        wanted, turns = tuple(line.game.costs[0] for line in lines), [line.turns[0] for line in lines]
        self.search = _Search(PLANS.get(mana_game, judge.budget, base, wanted), turns, False, judge)
        generic = tuple(Cost(as_generic(payments), 0) for payments, _ in wanted)
        self.blind = _Search(mana_game(judge.budget, colour_blind(base), generic), turns, False, judge)

    def paid(self, deals: Deals, goals: Goals, roughly: bool = False) -> Goals:
        """Of each game's goals, which have a bit for each line. Judged `roughly`, the few that take long are unpaid."""
        paid = self.search.paid(goals, deals, patience=_FIRST_TRY)
        if goals.any():
            # What takes long is mostly a cost that fails for want of mana. That is far quicker to show with no colours.
            goals = self.blind.paid(goals, deals, endless_deck=True)
            paid |= self.search.paid(goals, deals, patience=_SECOND_TRY)
        for at in members(0 if roughly else int(np.bitwise_or.reduce(goals))):
            paid |= self.judge.alone(self.lines[at], deals, goals >> at & 1).astype(np.int64) << at
        return paid


class Judge:
    """Says in which deals each of some lines is paid. Its memos serve any later deals."""

    def __init__(
        self, lines: Sequence[ManaLine], classes: Sequence[int], budget: Budget, base: ManaBase | None = None
    ) -> None:
        """`classes` has the piles of each. With `base` it takes longer to set up, and is quicker for many deals."""
        self.classes, self.budget, lines = classes, budget, list(dict.fromkeys(lines))
        singles = [line for line in lines if base and len(line.turns) == 1]
        self._apart = [line for line in lines if not (base and len(line.turns) == 1)]
        self.watched = sorted(
            {
                *range(1, max((line.turns[0] for line in singles), default=0) + 1),
                *(turn for line in self._apart for turn in line.watched),
            }
        )
        self._searches: dict[ManaLine, _Search] = {}
        self.memo = new_memo() if lines else None
        groups = [singles[at : at + MOST_GOALS] for at in range(0, len(singles), MOST_GOALS)]
        budget.will_hold(_SEARCH_BYTES * (len(lines) + 2 * len(groups)))
        self._together = [_Together(group, base, self) for group in groups if base]

    def of_games(self, held_by: Callable[[int], Hands], totals: Hands) -> dict[ManaLine, Verdicts]:
        """`held_by` gives the cards held by a turn, and `totals` all that are in each game."""
        return self.paid(deals_of(self.watched, held_by, totals, self.budget)) if self.watched else {}

    def paid(self, deals: Deals) -> dict[ManaLine, Verdicts]:
        verdicts = {line: self.alone(line, deals, np.ones(len(deals.cards), np.int64)) for line in self._apart}
        for group in self._together:
            paid = group.paid(deals, np.full(len(deals.cards), (1 << len(group.lines)) - 1, np.int64))
            verdicts |= {line: paid & 1 << at != 0 for at, line in enumerate(group.lines)}
        return verdicts

    def one_each(self, deals: Deals, asked: Columns) -> Verdicts:
        """To rank builds by. Each game is roughly asked about one line of one cost, by its place among them."""
        paid = np.zeros(len(asked), bool)
        for number, group in enumerate(self._together):
            goals = (asked // MOST_GOALS == number).astype(np.int64) << asked % MOST_GOALS
            paid |= group.paid(deals, goals, roughly=True) != 0
        return paid

    def alone(self, line: ManaLine, deals: Deals, games: Goals) -> Verdicts:
        """In the games that have a 1, by a search that tells apart only what this line's costs do."""
        if line not in self._searches:
            if len(self._searches) >= limits.LINES_AT_ONCE:
                self._searches.popitem()
            self._searches[line] = _Search(line.game, line.turns, True, self)
        search, first = self._searches[line], line.watched[0]
        paid = search.paid(games, deals, first, _FIRST_TRY)
        if games.any():  # an endless deck leaves far fewer lands that are worth finding
            paid |= search.paid(search.paid(games, deals, first, endless_deck=True), deals, first)
        return paid.astype(bool)
