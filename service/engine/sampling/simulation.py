"""Seeded random games, many at a time, for a player whose choices do not depend on the question."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.conditions.tree import AtLeast, Condition, due
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.chance import Figure, Result, margin
from service.engine.checking import Checker
from service.engine.hands import Hands
from service.engine.land_drops import as_counts
from service.engine.sampling.dealer import Dealer
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Hand

MARGIN = 0.002
_MOST_CELLS = 2_000_000  # counts held for one round of games


def simulate(
    scenario: Scenario, moments: Sequence[Moment], decks: Sequence[Hand], work: float, budget: Budget
) -> list[list[Result]]:
    """For each deck and moment. Plays until every margin is small, or about `work` is spent."""
    dealer = Dealer(scenario, np.random.default_rng(scenario.question.seed or 0), budget)
    asked = [
        [_as_counts(scenario, each, turn, budget) for each in (when, scenario.given) if each] for when, turn in moments
    ]
    deadlines = [
        (turn, by) for (_, turn), both in zip(moments, asked, strict=True) for each in both for by in each.deadlines
    ]
    stops = sorted({scenario.drawn_by(due(by, turn)) for turn, by in deadlines})
    most_games = max(1, min(40_000, _MOST_CELLS // (len(decks[0]) * (len(stops) + 4))) // len(decks))
    hits, given = np.zeros((2, len(moments), len(decks)), np.int64)
    mulligans, cards_held = np.zeros((2, len(decks)), np.int64)
    played, games, begun = 0, min(most_games, max(8, 64 // len(decks))), budget.spent

    def by_deck(values: NDArray[Any]) -> NDArray[Any]:
        sums: NDArray[Any] = values.reshape(len(decks), -1).sum(1)
        return sums

    while games:
        before = budget.spent
        budget.will_hold(4 * games * len(decks) * len(decks[0]) * (len(stops) + 4))
        start = dealer.start(np.repeat(np.array(decks, np.int16).T, games, 1))
        held, left = dealer.play_on(start, stops)
        for at, ((_, turn), conditions) in enumerate(zip(moments, asked, strict=True)):
            cards = partial(_looked_at, scenario, turn, held, left)
            checker = Checker(scenario.classes, cards, len(start.mulliganed), budget)
            met, *premise = [checker.meets(condition.tree) for condition in conditions]
            hits[at] += by_deck(met & premise[0] if premise else met)
            given[at] += by_deck(premise[0]) if premise else games
        mulligans += by_deck(start.mulliganed)
        cards_held += by_deck(start.held.sum(0))
        played += games
        budget.spend(costs.fraction(0) * hits.size / 3)
        pairs = zip(hits.ravel().tolist(), given.ravel().tolist(), strict=True)
        # A `given` that has not come up in 100,000 games is not worth waiting for.
        if all(margin(won / seen, seen) <= MARGIN if seen else played >= 100_000 for won, seen in pairs):
            break
        affordable = int(games * (work - budget.spent + begun) / (budget.spent - before))
        games = max(0, min(most_games, 8 * played, affordable if affordable > played // 20 else 0))

    def result(at: int, deck: int) -> Result:
        won, seen = int(hits[at, deck]), int(given[at, deck])
        return Result(
            Figure(Fraction(won, seen), "simulated", seen) if seen else None,
            Figure(Fraction(seen, played), "simulated", played) if scenario.given else None,
            Fraction(int(mulligans[deck]), played),
            Fraction(int(cards_held[deck]), played),
        )

    return [[result(at, deck) for at in range(len(moments))] for deck in range(len(decks))]


def _looked_at(scenario: Scenario, turn: int, held: Mapping[int, Hands], in_reach: Hands, test: AtLeast) -> Hands:
    drawn = scenario.drawn_by(due(test.by, turn))
    return in_reach - held[drawn] if test.zone == "left" else held[drawn]


def _as_counts(scenario: Scenario, condition: Condition, turn: int, budget: Budget) -> Condition:
    draws = scenario.deck.rules.draws_per_turn
    return PLANS.get(as_counts, budget, condition, turn, draws) if condition.castables else condition
