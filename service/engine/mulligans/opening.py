"""The opening hand of a player who makes no choice: one that must hold an opener, and the published estimate."""

from fractions import Fraction
from math import comb

from service.conditions.tree import And, AtLeast, Condition, Not
from service.engine.evaluator import Evaluator
from service.engine.hands import changed
from service.engine.mulligans.outcomes import Outcome
from service.engine.scenario import Scenario
from service.engine.scenario.classes import Hand


def with_opener(scenario: Scenario, opener: Condition, evaluator: Evaluator, cards: Hand) -> Outcome:
    dealt, extra = scenario.dealt, scenario.kept_whole - scenario.dealt
    openers, deals = scenario.count(opener.names, cards), comb(sum(cards), dealt)
    lacking = Fraction(comb(sum(cards) - openers, dealt), deals)
    legal = evaluator.from_opening(cards, opener, dealt, extra)
    if scenario.deck.rules.must_open_by == "redraw":
        # Redrawing until a hand is legal is the same as counting only the legal hands.
        return Outcome(legal / (1 - lacking), lacking, scenario.kept_whole)
    if lacking:
        # A swap leaves a hand like any that was dealt with exactly one opener.
        just_one = Condition(opener.text, And((opener.tree, Not(AtLeast(opener.names, 2)))))
        dealt_one = Fraction(openers * comb(sum(cards) - openers, dealt - 1), deals)
        legal += lacking * evaluator.from_opening(cards, just_one, dealt, extra) / dealt_one
    return Outcome(legal, 0, scenario.kept_whole)


def estimate(scenario: Scenario, at_once: Evaluator, in_time: Evaluator, cards: Hand) -> Outcome:
    """The published pencil-and-paper figure, p + (1 - p) * q."""
    dealt, nothing = scenario.dealt, (0,) * len(cards)
    p = at_once.from_hand(nothing, cards, dealt)
    q = in_time.from_hand(nothing, changed(cards, len(cards) - 1, -dealt), dealt)
    return Outcome(p + (1 - p) * q, 1 - p, dealt + p * scenario.deck.rules.mulligan.keep_draws)
