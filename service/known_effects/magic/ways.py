"""The ways to play a land or a ramp card. Whatever a way does, it does at once, as the card leaves the hand."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from service.conditions.grammar import parse
from service.conditions.mana_costs import read_cost
from service.conditions.tree import And, AtLeast
from service.decks.abilities import Ability, Find
from service.decks.effects import EffectSpec
from service.decks.facts import Facts
from service.known_effects.books import FREE, Known
from service.known_effects.cards import DeckCard
from service.known_effects.groups import Groups
from service.known_effects.magic.table import (
    group_of,
    lasts,
    net_mana,
    on_the_table,
    piles_named,
    playable_facts,
    price_of,
    sure_mana,
    unless,
)

_LAND_DROP = {"pay": FREE, "not_with": ["land drops"]}
_CYCLING = re.compile(r"^Cycling ((?:\{(?:\d|[WUBRGC](?:/[WUBRG])?)\}){1,6})", re.MULTILINE)
_ON_ENTERING = re.compile(r"^When [^,]* enters(?: the battlefield)?, (scry|surveil) (\d)\.", re.MULTILINE)
_COSTS_LANDS = re.compile(r"enters(?: the battlefield)?, sacrifice \w+ (?:\w+ )?lands?\b")
_PLAIN_COST = re.compile(r"(?:\{(?:\d{1,2}|[WUBRGCS](?:/[WUBRGP])?)\}){1,8}")
_LATER = "It never uses an ability in a later turn, but to tap for mana."


def land_without_facts() -> Known:
    way = _LAND_DROP | {"stays": True, "gives": 1}
    return Known((way,), better=("With no facts, it is taken to enter untapped and to make any colour.",))


def from_the_hand(groups: Groups, card: DeckCard) -> Known:
    """Cycling, landcycling, an Adventure and the like."""
    assert card.facts
    reader = _Reader(groups, card, card.facts)
    for ability in reader.facts.abilities:
        if ability.use == "hand":
            reader.use(ability, {"pay": FREE})
    if cycling := _CYCLING.search(card.facts.text):
        reader.add({"pay": cycling[1], "steps": [{"draw": 1}]})
    return reader.known


def as_land_or_ramp(groups: Groups, card: DeckCard) -> Known:
    facts = card.facts
    assert facts
    reader = _Reader(groups, card, facts)
    if facts.is_land or (facts.is_ramp and _PLAIN_COST.fullmatch(facts.mana_cost)):
        reader.read()
    elif any(ability.use != "hand" for ability in facts.abilities):
        reader.weaker("It is not cast, since it has no fixed cost.")
    if facts.stronger:
        reader.known += Known(better=("Its facts are simplified.",), assumes=(facts.simplified,))
    elif facts.simplified:
        reader.weaker(facts.simplified)
    return reader.known


class _Reader:
    def __init__(self, groups: Groups, card: DeckCard, facts: Facts) -> None:
        self.groups, self.card, self.facts, self.known = groups, card, playable_facts(facts), Known()
        if self.facts != facts:
            self.weaker("A condition that does more than count cards is never met.")
        self.played: EffectSpec = dict(_LAND_DROP) if facts.is_land else {"pay": facts.mana_cost}
        is_modal = facts.is_land and facts.mana_cost  # on the table it is only a land
        self.is_creature = "creature" in facts.tags and not is_modal
        self.is_permanent = facts.is_land or not {"instant", "sorcery"} & set(facts.tags)

    def add(self, way: EffectSpec) -> None:
        self.known += Known((way,))

    def weaker(self, why: str) -> None:
        self.known += Known(leaves_out=(why,))

    def read(self) -> None:
        facts = self.facts
        by_use = {use: [each for each in facts.abilities if each.use == use] for use in ("tap", "sacrifice", "arrival")}
        taps = [each for each in by_use["tap"] if each.mana]
        arrival = next((each for each in by_use["arrival"] if each.mana or each.finds), None)
        # The facts give an `arrival` to a creature that need not wait a turn.
        is_hasty = self.is_creature and arrival and replace(arrival, use="tap") in taps
        goes_at_once = self.is_creature and arrival and replace(arrival, use="sacrifice") in by_use["sacrifice"]
        if is_hasty or goes_at_once:
            self.is_creature, arrival = False, None

        for ability in by_use["sacrifice"]:
            self._sacrifice(ability, has_mana=bool(taps))
        if arrival and (not self.is_permanent or (arrival.mana and not taps)):
            self.use(arrival, self.played)
        elif self.is_permanent and (taps or arrival or (facts.is_land and not self.known.ways)):
            self._stay(taps, arrival)
        if any(each.finds for each in by_use["tap"]):
            self.weaker(_LATER)
        if any(each.land_drops for each in facts.abilities):
            self.weaker("It allows no extra land.")

    def use(self, ability: Ability, way: EffectSpec) -> None:
        """Adds the way with this ability used once."""
        way = way | {"pay": way["pay"] + ability.pay}
        if ability.mana and ability.only is None and not way.get("stays"):
            way["gives"] = len(ability.mana)
            if set("".join(ability.mana)) != {"C"}:
                self.weaker("Its mana gives no spell a colour that the table lacks.")
        elif ability.mana or not ability.finds:
            self.weaker("Some of its mana is not counted.")
            if not ability.finds:
                return
        for steps, untapped_if in self._searches(ability.finds):
            steps = [*steps, *way.get("steps", ())]
            self.add(way | ({"steps": steps} if steps else {}) | self._needs(ability.needs, untapped_if))

    def _sacrifice(self, ability: Ability, has_mana: bool) -> None:
        if has_mana and ability.mana and net_mana(ability) <= sure_mana(self.facts.abilities):
            self.weaker("Some of its mana is not counted.")  # it would only add a colour, for one turn
            return
        can_at_once = not (self.is_creature or self.facts.tapped or (has_mana and ability.pay))
        if can_at_once:
            needs = " and ".join(f"({each})" for each in (ability.needs, self.facts.untapped_if) if each)
            self.use(replace(ability, needs=needs or None), self.played)
        if not can_at_once or ability.pay or (ability.mana and self.played["pay"] != FREE):
            self.weaker(_LATER)

    def _stay(self, taps: list[Ability], arrival: Ability | None) -> None:
        facts, way = self.facts, self.played | {"stays": True}
        if entering := facts.is_land and _ON_ENTERING.search(facts.text):
            way["steps"] = [
                {"look": int(entering[2]), "rest": ["top", "bottom" if entering[1] == "scry" else "discard"]}
            ]
            if self._can_be_fetched():
                self.weaker(f"It does not {entering[1]} when it is fetched.")
        if facts.bounces:
            way |= self._needs("land")
            self.weaker("It adds only its net mana, and no land comes back to be played again.")
        if facts.bounces or (facts.is_land and _COSTS_LANDS.search(facts.text)):
            self.known += Known(better=("The lands that it would take away still count as on the table.",))
        if facts.choose and len({each.mana for each in taps}) > 1:
            self.known += Known(better=("It counts as each of the colours that could be chosen.",))
        if any(each.pay and net_mana(each) < sure_mana(facts.abilities) for each in taps):
            self.weaker("The colours that it makes at a loss of mana are not counted.")

        sure, *larger = self._amounts(taps)
        if facts.is_land or arrival or not larger or sure.mana:
            plain = way | self._giving(sure)
            if not arrival or arrival.needs or arrival.pay or not arrival.finds:
                self.add(plain)
            if arrival:
                self.use(arrival, plain)
        for ability in larger:
            assert ability.needs
            self.add(way | self._giving(ability) | self._needs(ability.needs))
            self._complete_a_set(ability, way)
        if larger and "aura" not in facts.tags:
            self.weaker("How much mana it makes is settled as it arrives, by the cards that were played here.")

    def _amounts(self, taps: list[Ability]) -> list[Ability]:
        """The best ability that needs nothing, and then those that make more under a condition."""
        usable = []
        for ability in taps:
            if price_of(ability) > read_cost(self.played["pay"]).value and not ability.needs:
                ability = replace(ability, needs=f"land >= {price_of(ability)}")  # to feed it
            has_coloured_price = read_cost(ability.pay).payments[0].pips
            if ability.only is None and not has_coloured_price and (not ability.needs or lasts(ability.needs)):
                usable.append(ability)
            elif net_mana(ability) > sure_mana(self.facts.abilities):
                self.weaker("Some of its mana is not counted.")
        sure = max(
            [Ability(), *[each for each in usable if not each.needs]], key=lambda each: (net_mana(each), not each.pay)
        )
        return [sure, *[each for each in usable if net_mana(each) > net_mana(sure)]]

    def _giving(self, ability: Ability) -> EffectSpec:
        facts, gives = self.facts, net_mana(ability) - self.facts.bounces
        if gives <= 0:
            return {}
        if facts.tapped or self.is_creature:
            return {"gives": gives, "tapped": True}
        late = [unless(self.groups, facts.untapped_if)] if facts.untapped_if else []
        late += [f"mana() < {price_of(ability)}"] if ability.pay else []  # a Signet with nothing left to feed it
        return {"gives": gives} | ({"tapped": " or ".join(late)} if late else {})

    def _complete_a_set(self, ability: Ability, way: EffectSpec) -> None:
        """Urza's lands: the one that completes the set also brings what the others gain by that."""
        whole = self._set_of(self.facts, ability)
        mates = {
            facts.name: (net_mana(its), sure_mana(facts.abilities))
            for pile, facts in self.groups.deck.facts.of_pile.items()
            if pile & whole and facts.name != self.facts.name
            for its in facts.abilities
            if its.use == "tap" and its.only is None and self._set_of(facts, its) == whole
        }
        if mates and not (self.facts.tapped or self.facts.untapped_if or self.is_creature):
            itself = group_of(self.groups, (self.facts.name,))
            untapped = sum(before for _, before in mates.values())
            gives = net_mana(ability) + sum(after for after, _ in mates.values()) - untapped
            needs = f"{self._needs(ability.needs)['needs']} and not table({{{itself}}})"
            self.add(way | {"gives": gives, "tapped": f"mana() < {untapped}", "needs": needs})

    def _set_of(self, facts: Facts, ability: Ability) -> int:
        """The card and those that its ability asks for by name, one of each. 0 if it asks for anything else."""
        tree = parse(ability.needs, "facts").tree if ability.needs else None
        piles = piles_named(self.groups, (facts.name,))
        for part in tree.parts if isinstance(tree, And) else [tree]:
            if not (isinstance(part, AtLeast) and part.count == 1 and len(part.names) == 1):
                return 0
            if self.groups.deck.facts.tagged(str(part.names[0])) or not isinstance(part.names[0], str):
                return 0
            piles |= piles_named(self.groups, part.names)
        return piles

    def _searches(self, finds: tuple[Find, ...]) -> Iterator[tuple[list[dict[str, Any]], str | None]]:
        """The steps, and again under each condition that leaves a land untapped."""
        for met in dict.fromkeys([None, *[find.untapped_if for find in finds]]):
            steps = []
            for find, same in groupby(finds):
                step: dict[str, Any] = {"search": len(list(same)), "only": [group_of(self.groups, find.only)]}
                if find.to == "table":
                    is_tapped = find.tapped or find.untapped_if not in (None, met)
                    step |= {"to": "table"} | ({"tapped": True} if is_tapped else {})
                steps.append(step)
            yield steps, met

    def _needs(self, *conditions: str | None) -> EffectSpec:
        tests = [on_the_table(self.groups, condition) for condition in conditions if condition]
        return {"needs": " and ".join(tests)} if tests else {}

    def _can_be_fetched(self) -> bool:
        abilities = (ability for facts in self.groups.deck.facts.of_pile.values() for ability in facts.abilities)
        finds = {find.only for ability in abilities for find in ability.finds if find.to == "table"}
        return any(piles_named(self.groups, only) & self.card.pile for only in finds)
