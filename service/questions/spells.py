"""The spells of a Magic deck, each with the cost and turn at which it is on curve."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from service import limits
from service.conditions.mana_costs import read_cost
from service.conditions.tree import And, AtLeast, Castable, Condition, Piles
from service.decks.deck import Deck, need_facts
from service.decks.facts import Facts
from service.engine import Budget
from service.engine.scenario import NO_SWEEP, Moment, Question, Scenario, Sweep, resolve
from service.messages import Refusal
from service.names import fold

COMMANDER_WEIGHT = 8  # as so many copies, since it is always at hand
_USUAL_PRICE = 4  # of a spell whose cost is for the player to choose, or to bring down
_MARGIN = 0.003  # for each of many spells. Their mean comes out closer


class Spell(NamedTuple):
    card: str
    mana_cost: str
    cost: str  # that is tested
    turn: int | None  # None for a cost that cannot be read
    weight: int


def spells_of(deck: Deck) -> list[Spell]:
    """In the deck's order, and then its commanders."""
    weights = {card: copies for card, copies in deck.spec.get("cards", {}).items() if copies}
    spells = []
    for card, weight in (weights | dict.fromkeys(commanders(deck), COMMANDER_WEIGHT)).items():
        facts = deck.facts.cards.get(card)
        if facts and facts.mana_cost and not facts.is_land:
            try:
                cost = _tested_cost(facts)
                turn = max(1, min(payment.lands for payment in read_cost(cost).payments))
            except Refusal:  # joke cards have symbols of their own
                cost, turn = facts.mana_cost, None
            spells.append(Spell(card, facts.mana_cost, cost, turn, weight))
    return spells


def commanders(deck: Deck) -> list[str]:
    zones = [cards for zone, cards in deck.spec.get("zones", {}).items() if fold(zone) == "commander"]
    return [card for cards in zones for card, copies in cards.items() if copies]


def _tested_cost(facts: Facts) -> str:
    value = read_cost(facts.mana_cost).value
    if not ("{X}" in facts.mana_cost.upper() and value < _USUAL_PRICE) and not (
        "discounted" in facts.tags and value > _USUAL_PRICE
    ):
        return facts.mana_cost
    coloured = re.sub(r"\{(\d+|[XYZxyz])\}", "", facts.mana_cost)
    generic = _USUAL_PRICE - read_cost(coloured).value
    return f"{{{generic}}}{coloured}" if generic > 0 else coloured


class Curve(NamedTuple):
    """One scenario tells apart all that any spell does, so that a simulation plays the same games for all."""

    scenario: Scenario
    spells: Sequence[Spell]
    moments: dict[str, Moment]  # by card. One that has none cannot be read, or costs more than the deck lasts
    lands: Piles


def curve_of(deck: Deck, question: Question, budget: Budget, sweep: Sweep = NO_SWEEP) -> Curve:
    need_facts(deck, "`mana`", "deck")
    if "land" not in deck.facts.tags:
        raise Refusal("`mana` pays with lands, but no card has the tag `land`. Tag them in `facts`.", "deck")
    spells, lands = spells_of(deck), Piles("lands", deck.facts.tags["land"])
    castables = [Castable(each.card, None, read_cost(each.cost).payments, (each.card,)) for each in spells if each.turn]
    everything = Condition("", And((AtLeast((lands,), 1), *castables)))
    scenario = resolve(deck, question, budget, when=everything, field="deck", sweep=sweep, only_fixed=True)
    scenario.check_deck_lasts(0)
    turns = {
        spell.card: spell.turn for spell in spells if spell.turn and spell.turn <= min(scenario.last_turn, limits.TURN)
    }
    alike: dict[object, Moment] = {}  # spells that cost the same, and that the same mana may pay for, are one question
    moments = {}
    for castable in scenario.when.castables:
        if castable.what in turns:
            assert scenario.mana
            key = castable.payments, scenario.mana.allowed[castable.what]
            moments[castable.what] = alike.setdefault(key, Moment(Condition("", castable), turns[castable.what]))
    return Curve(replace(scenario, margin=_MARGIN), spells, moments, lands)
