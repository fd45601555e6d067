"""Shuffles, deals, mulligans and draws for many random games at once, by class."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.hands import Hands, Verdicts, column, distinct_hands, finer_classes, firsts, running_totals
from service.engine.mulligans.plan import choices
from service.engine.scenario import Scenario
from service.engine.scenario.classes import union_of


class Games(NamedTuple):
    """A column for each game, once its mulligans are over."""

    held: Hands
    pool: Hands
    bottom: Hands
    mulliganed: Verdicts


# From hands as dealt and the mulligans taken: which hands are not shuffled back whole, and what those give up.
Choose = Callable[[Hands, int], tuple[Verdicts, Hands]]


class Dealer:
    def __init__(self, scenario: Scenario, random: np.random.Generator, budget: Budget) -> None:
        self.scenario, self.random, self.budget = scenario, random, budget
        self.mulligans = scenario.mulligans

    def draw(self, pool: Hands, counts: int | NDArray[Any]) -> Hands:
        """So many cards at random from each game's pool."""
        most = int(np.max(counts, initial=0))
        self.budget.spend(costs.drawing(most, *pool.shape))
        ends = running_totals(pool)  # laid out in order, a class's cards end here
        for number in range(most):
            picks = (self.random.random(pool.shape[1]) * ends[-1]).astype(np.int16)
            ends -= ends > (picks if isinstance(counts, int) else np.where(counts > number, picks, ends[-1]))
        return pool - np.diff(ends, axis=0, prepend=np.int16(0))

    def in_order(self, pool: Hands, count: int) -> Hands:
        """The classes of the next cards, in a row for each game."""
        self.budget.spend(costs.drawing(2 * count, *pool.shape))
        ends, rows = running_totals(pool), np.zeros((pool.shape[1], count), np.int16)
        for number in range(count):
            later = ends > (self.random.random(pool.shape[1]) * ends[-1]).astype(np.int16)
            rows[:, number] = len(pool) - later.sum(0, dtype=np.int16)
            ends -= later
        return rows

    def start(self, cards: Hands, choose: Choose) -> Games:
        """From the cards of each game's deck."""
        scenario, keep_draws = self.scenario, self.scenario.kept_whole - self.scenario.dealt
        held = column(scenario.counts.held) + self.draw(cards, scenario.dealt)
        games = Games(held, cards - held, 0 * held, np.zeros(cards.shape[1], bool))
        if scenario.opener:
            self._find_openers(games, list(members(union_of(scenario.opener.names, scenario.classes.of_name))))
        elif scenario.policy.limit:
            self._take_mulligans(games, choose, 0)
        if keep_draws:
            self._take(games, slice(None), keep_draws * (~games.mulliganed | bool(scenario.opener)))
        return games

    def start_from_the_hand(self, count: int, choose: Choose, taken: int) -> Games:
        """From the scenario's hand, as it was dealt after so many mulligans."""
        held = np.repeat(column(self.scenario.counts.held), count, 1)
        games = Games(held, column(self.scenario.counts.cards) - held, 0 * held, np.full(count, taken > 0))
        self._take_mulligans(games, choose, taken)
        self._take(games, slice(None), self.mulligans.keep_draws(taken) * ~games.mulliganed)
        return games

    def play_on(self, games: Games, stops: Sequence[int]) -> tuple[dict[int, Hands], Hands]:
        """What is looked at after each of these numbers of draws, and the cards that are either held or in the deck."""
        face_down = self.draw(games.pool, self.scenario.cards_face_down)
        held, pool = games.held, games.pool - face_down
        in_reach, seen = held + pool + games.bottom, {}
        for before, stop in zip((0, *stops), stops, strict=False):
            drawn = self.draw(pool, 0 if self.scenario.tests_face_down else stop - before)
            held, pool = held + drawn, pool - drawn
            seen[stop] = face_down if self.scenario.tests_face_down else held
        return seen, in_reach

    def _take(self, games: Games, these: Any, counts: int | NDArray[Any]) -> None:
        drawn = self.draw(games.pool[:, these], counts)
        games.held[:, these] += drawn
        games.pool[:, these] -= drawn

    def _deal_again(self, games: Games, these: Any, cards: int) -> None:
        games.pool[:, these] += games.held[:, these]
        games.held[:, these], games.mulliganed[these] = 0, True
        self._take(games, these, cards)

    def _find_openers(self, games: Games, openers: list[int]) -> None:
        lacking = np.flatnonzero(games.held[openers].sum(0) == 0)
        if self.scenario.deck.rules.must_open_by == "swap":
            swap = -self.draw(games.held[:, lacking], 1)
            swap[openers] += self.draw(games.pool[openers][:, lacking], 1)
            games.held[:, lacking] += swap
            games.pool[:, lacking] -= swap
            return
        while len(lacking):
            self.budget.spend(3 * costs.moving_hands(len(lacking) * len(games.held) * 3))
            self._deal_again(games, lacking, self.scenario.dealt)
            lacking = lacking[games.held[:, lacking][openers].sum(0) == 0]

    def _take_mulligans(self, games: Games, choose: Choose, first: int) -> None:
        mulligans, waiting = self.mulligans, np.arange(len(games.mulliganed))
        for taken in range(first, max(first, mulligans.policy.limit) + 1):
            decided, gone = choose(games.held[:, waiting], taken)
            these, waiting = waiting[decided], waiting[~decided]
            games.held[:, these] -= gone
            if mulligans.rule.starts_afresh:
                games.bottom[:, these] = gone
            else:
                games.mulliganed[these] |= gone.any(0)
                games.pool[:, these] += gone * (mulligans.rule.returned == "shuffle_first")
                self._take(games, these, gone.sum(0))
                games.pool[:, these] += gone * (mulligans.rule.returned == "shuffle_after")
            if not len(waiting):
                return
            self._deal_again(games, waiting, mulligans.drawn(taken + 1))

    def by_the_plan(self, hands: Hands, taken: int) -> tuple[Verdicts, Hands]:
        """The choices of a fixed plan."""
        classes = self.scenario.plan_classes(self.budget)
        into = self.scenario.classes.within(classes)
        inside = finer_classes(into)
        self.budget.spend(costs.numbering_hands(len(inside), hands.shape[1]) + 2 * costs.moving_hands(hands.size))
        different, of_game = distinct_hands(np.array([hands[finer].sum(0, dtype=np.int16) for finer in inside]))
        owners, kept, ways, out_of = choices(self.mulligans, classes, different, taken, self.budget)
        decided = np.isin(np.arange(different.shape[1]), owners)[of_game]
        hands, of_game = hands[:, decided], of_game[decided]
        gone = 0 * hands
        if (different[:, owners] != kept).any():
            # Each hand's choices share out one unit of this line, so a random point in that unit picks one.
            line, rank = (ways / out_of).astype(float).cumsum(), np.searchsorted(owners[firsts(owners)], of_game)
            chosen = np.searchsorted(line, rank + self.random.random(len(rank)), "right")
            chosen = np.clip(chosen, np.searchsorted(owners, of_game), np.searchsorted(owners, of_game, "right") - 1)
            self.budget.spend(costs.numbering_hands(8, len(rank)))
            for finer, counts in zip(inside, different[:, of_game] - kept[:, chosen], strict=True):
                gone[finer] = counts if len(finer) == 1 else self.draw(hands[finer], counts)
        return decided, gone
