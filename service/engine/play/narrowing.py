"""A scenario tells apart every card that an effect names. One moment of it needs fewer classes, and is searched so."""

from collections.abc import Sequence
from dataclasses import replace

from service.conditions.tree import PLAYED_ZONES, And, AtLeast, Condition, Piles
from service.engine.budget import Budget
from service.engine.hands import merged
from service.engine.play.translate import Setting, Translation, affordable, translate
from service.engine.scenario import Moment, Scenario
from service.engine.scenario.classes import Classes, Hand
from service.engine.scenario.counts import CardCounts
from service.engine.scenario.timing import ByTurn


def game_of(
    scenario: Scenario, moment: Moment, budget: Budget, left_out: int = 0, every_effect: bool = False
) -> Translation:
    return translate(_setting(scenario, moment, left_out), budget, every_effect)


def most_mana(scenario: Scenario, budget: Budget) -> int:
    """No turn of a played game has more."""
    return affordable(_setting(scenario, scenario.moment), budget)[1]


def _setting(scenario: Scenario, moment: Moment, left_out: int = 0) -> Setting:
    assert scenario.effects is not None
    assert isinstance(scenario.timing, ByTurn)
    varied = sum(each.piles for each in (*scenario.counts.varied, scenario.counts.trade) if each)
    return Setting(scenario.deck, scenario.effects, *moment, scenario.timing.going, varied, left_out)


def needs_play(moment: Moment) -> bool:
    return not moment.condition.zones.isdisjoint(PLAYED_ZONES)


def classes_for(scenario: Scenario, translation: Translation, budget: Budget) -> Classes:
    """Those of the game, split as far as the mulligans need."""
    game = Condition("", And(tuple(AtLeast((Piles("", piles),), 1) for piles in translation.piles[1:])))
    opener = [(scenario.opener, "rules.must_open")] if scenario.opener else []
    return scenario.coarser([(game, "effects"), *scenario.policy.conditions, *opener], budget)


def narrowed(scenario: Scenario, classes: Classes, decks: Sequence[Hand] = ()) -> tuple[Scenario, list[Hand]]:
    """The scenario and some decks of it, by coarser classes."""
    counts, into = scenario.counts, scenario.classes.within(classes)
    cards, held, most, *others = [merged(each, into) for each in (counts.cards, counts.held, counts.most, *decks)]
    return replace(scenario, classes=classes, counts=CardCounts(cards, held, most)), others


def unplayed(scenario: Scenario, decks: Sequence[Hand], budget: Budget) -> tuple[Scenario, list[Hand]]:
    """The scenario and some decks of it, for a player who plays no card."""
    coarse, cards = narrowed(scenario, scenario.coarser(scenario.conditions, budget), decks)
    return replace(coarse, effects=None, question=replace(scenario.question, method="auto")), cards


def of_the_hand(scenario: Scenario, classes: Classes, cards: Hand) -> Hand:
    """Some of the scenario's hand, from coarser classes back to its own. Unmentioned cards go first."""
    held, into = scenario.counts.held, scenario.classes.within(classes)
    wanted, finer = list(cards), [0] * len(held)
    for at in reversed(range(len(held))):
        finer[at] = min(held[at], wanted[into[at]])
        wanted[into[at]] -= finer[at]
    return tuple(finer)
