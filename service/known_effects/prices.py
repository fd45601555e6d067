"""What a way costs: the card's printed cost unless it pays another, and in Magic its colours too."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from service.conditions.mana_costs import Payment, read_cost
from service.decks.effects import EffectSpec
from service.known_effects.cards import DeckCard
from service.known_effects.groups import Groups
from service.known_effects.magic.colours import Colours
from service.messages import Refusal


class Prices:
    def __init__(self, groups: Groups, ways: Mapping[DeckCard, Sequence[EffectSpec]]) -> None:
        """`ways` are those of every card that is played, which say where mana comes from."""
        self._colours = Colours(groups, ways)

    def of(self, card: DeckCard, pay: str | None = None) -> EffectSpec:
        """A `cost` and perhaps a `needs`. Nothing if the facts have no cost."""
        facts = card.facts
        if text := pay or (facts and facts.mana_cost):
            with suppress(Refusal):  # joke cards have symbols of their own
                return self._paying(card, min(read_cost(text).payments, key=lambda payment: payment.lands))
        return {"cost": facts.numbers["cost"]} if facts and "cost" in facts.numbers else {}

    def ignores_colours(self, card: DeckCard, way: EffectSpec) -> bool:
        is_priced = "pay" in way or (card.facts and card.facts.mana_cost)
        return bool(way.get("cost")) and not is_priced and self._colours.matter

    def _paying(self, card: DeckCard, payment: Payment) -> EffectSpec:
        needs = self._colours.needed(card, payment.pips)
        # A free way says so only if the card has a cost, which it would otherwise get once it is saved.
        says_cost = payment.lands or (card.facts and card.facts.numbers.get("cost"))
        return ({"cost": payment.lands} if says_cost else {}) | ({"needs": needs} if needs else {})


def at_price(way: EffectSpec, price: EffectSpec) -> EffectSpec:
    both = {"needs": f"({way['needs']}) and {price['needs']}"} if "needs" in way and "needs" in price else {}
    return {name: value for name, value in (price | way | price | both).items() if name != "pay"}
