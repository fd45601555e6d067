"""A scenario's policy, run over any evaluator."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.chance import Figure, HowFound, Option
from service.engine.evaluator import Evaluator, Starts, Weighted
from service.engine.hands import Hands, Verdicts, column, dot, merged, without
from service.engine.mulligans import afresh, exchange, opening
from service.engine.mulligans.deals import few_at_a_time
from service.engine.mulligans.fixed import finer_starts, plan_ends
from service.engine.mulligans.outcomes import Outcome
from service.engine.mulligans.plan import choices
from service.engine.scenario import Classes, Hand, Scenario


def outcomes(scenario: Scenario, evaluator: Evaluator, decks: Sequence[Hand]) -> list[Outcome]:
    if scenario.follows_a_plan:
        return [_by_the_plan(scenario, evaluator, cards) for cards in decks]
    if scenario.opener:
        return [opening.with_opener(scenario, scenario.opener, evaluator, cards) for cards in decks]
    if not scenario.policy.limit:
        held, extra = scenario.counts.held, scenario.kept_whole
        return [
            Outcome(evaluator.from_hand(held, without(cards, held), extra), 0, sum(held) + extra) for cards in decks
        ]
    mulligans = scenario.mulligans
    play = afresh.play if mulligans.rule.starts_afresh else exchange.play
    batches = few_at_a_time(decks, scenario.dealt) if len(decks) > 1 else [decks]
    return [each for some in batches for each in play(mulligans, evaluator, some)]


def blind_starts(
    scenario: Scenario, classes: Classes, cards: Hand, budget: Budget
) -> tuple[Iterable[Weighted], Outcome]:
    """Where a fixed plan, or no mulligan, leads, by these coarser classes. The outcome lacks only its chance."""
    deck = merged(cards, scenario.classes.within(classes))
    if not scenario.policy.limit:
        starts = Starts(0 * column(deck), column(deck), 0 * column(deck), scenario.kept_whole)
        return [Weighted(starts, np.ones(1, int), 1)], Outcome(Fraction(0), 0, scenario.kept_whole)
    plan_classes = scenario.plan_classes(budget)
    into = classes.within(plan_classes)
    ends = PLANS.get(plan_ends, budget, scenario.mulligans, plan_classes, merged(deck, into))
    return finer_starts(ends, deck, into, budget), Outcome(Fraction(0), ends.mulligan_rate, ends.mean_hand_size)


def _by_the_plan(scenario: Scenario, evaluator: Evaluator, cards: Hand) -> Outcome:
    budget, chance = evaluator.budget, Fraction(0)
    batches, outcome = blind_starts(scenario, evaluator.classes, cards, budget)
    for starts, weights, total in batches:
        values = evaluator.weigh(starts)
        budget.spend(costs.big_sums(len(weights), total.bit_length()) + costs.mulligan_step(total.bit_length()))
        chance += Fraction(dot(weights, values.ways), total * values.total)
    return outcome._replace(chance=chance)


def keep_or_mulligan(
    scenario: Scenario, evaluator: Evaluator, hands: Sequence[Hand], taken: int, method: HowFound
) -> list[list[Option]]:
    """For each hand: the best way to keep it, and to mulligan it if that is still allowed."""
    mulligans, deck = scenario.mulligans, scenario.counts.cards
    rule = afresh if mulligans.rule.starts_afresh else exchange
    ways = [[rule.keep(mulligans, evaluator, deck, hand, taken) for hand in hands]]
    if mulligans.may_take_another(taken):
        ways.append(rule.mulligan(mulligans, evaluator, deck, hands, taken))
    return [
        [Option(Figure(chance, method), put_back, size) for chance, put_back, size in each]
        for each in zip(*ways, strict=True)
    ]


class EveryHand(NamedTuple):
    """The hands that may be dealt, likeliest first."""

    classes: Classes
    hands: Hands
    kept: Verdicts
    likeliest: list[tuple[Fraction, list[Option]]]  # for the first few: the chance of being dealt it, and its options
    keep_rate: Figure
    outcome: Figure


def every_hand(scenario: Scenario, evaluator: Evaluator, taken: int, top: int, method: HowFound) -> EveryHand:
    mulligans = scenario.mulligans
    rule = afresh if mulligans.rule.starts_afresh or not mulligans.may_take_another(taken) else exchange
    (outcome,), deals, kept = rule.decide(mulligans, evaluator, [scenario.counts.cards], taken)
    evaluator.budget.spend(costs.hands_one_by_one(len(deals.ways), 1))
    order = sorted(range(len(deals.ways)), key=deals.ways.__getitem__, reverse=True)
    hands = deals.hands[:, order]
    options = keep_or_mulligan(scenario, evaluator, list(map(tuple, hands[:, :top].T.tolist())), taken, method)
    return EveryHand(
        scenario.classes,
        hands,
        np.array(list(kept))[order],
        [(Fraction(deals.ways[at], deals.total), each) for at, each in zip(order, options, strict=False)],
        Figure(1 - Fraction(outcome.mulligan_rate), method),
        Figure(outcome.chance, method),
    )


def plan_puts_back(scenario: Scenario, taken: int, budget: Budget) -> list[Hand]:
    """Each set of cards that a fixed plan may give up from the scenario's hand. None if it shuffles all back."""
    hand = scenario.counts.held
    kept = choices(scenario.mulligans, scenario.classes, column(hand), taken, budget).kept
    return [without(hand, tuple(part)) for part in kept.T.tolist()]
