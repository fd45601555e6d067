"""Games of a player whose choices do not depend on the question, so that one game serves every moment."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from service.conditions.tree import AtLeast, Condition, due
from service.engine.budget import PLANS, Budget
from service.engine.chance import Result
from service.engine.checking import Checker
from service.engine.hands import Hands, Verdicts
from service.engine.land_drops import as_counts
from service.engine.sampling.dealer import Dealer, Games
from service.engine.sampling.tally import Series, tally
from service.engine.scenario import Hand, Moment, Scenario

_MOST_CELLS = 2_000_000  # counts held for one round of games


def simulate(
    scenario: Scenario, moments: Sequence[Moment], decks: Sequence[Hand], budget: Budget
) -> list[list[Result]]:
    """For each deck and moment."""
    dealer = Dealer(scenario, np.random.default_rng(scenario.question.seed or 0), budget)
    asked = [
        [_as_counts(scenario, each, turn, budget) for each in (when, scenario.given) if each] for when, turn in moments
    ]
    deadlines = [
        (turn, by) for (_, turn), both in zip(moments, asked, strict=True) for each in both for by in each.deadlines
    ]
    stops = sorted({scenario.drawn_by(due(by, turn)) for turn, by in deadlines})
    cells = len(decks[0]) * (len(stops) + 4)  # for one game

    def deal(count: int) -> Games:
        budget.will_hold(4 * count * len(decks) * cells)
        return dealer.start(np.repeat(np.array(decks, np.int16).T, count, 1), dealer.by_the_plan)

    def judge(games: Games) -> tuple[Verdicts, Verdicts | None]:
        (held, left), verdicts = dealer.play_on(games, stops), []
        for (_, turn), conditions in zip(moments, asked, strict=True):
            cards = partial(_looked_at, scenario, turn, held, left)
            checker = Checker(scenario.classes, cards, len(games.mulliganed), budget)
            verdicts.append([checker.meets(condition.tree) for condition in conditions])
        met, *given = np.array(verdicts).swapaxes(0, 1)
        return met, given[0] if given else None

    largest = max(1, min(40_000, _MOST_CELLS // cells) // len(decks))
    return tally(Series(len(decks), deal, judge, min(largest, max(8, 64 // len(decks))), largest), "simulated", budget)


def _looked_at(scenario: Scenario, turn: int, held: Mapping[int, Hands], in_reach: Hands, test: AtLeast) -> Hands:
    drawn = scenario.drawn_by(due(test.by, turn))
    return in_reach - held[drawn] if test.zone == "left" else held[drawn]


def _as_counts(scenario: Scenario, condition: Condition, turn: int, budget: Budget) -> Condition:
    draws = scenario.deck.rules.draws_per_turn
    return PLANS.get(as_counts, budget, condition, turn, draws) if condition.castables else condition
