"""A condition settled for one deck: its goals written out, and its totals and costs put in terms of piles."""

import re
from collections.abc import Mapping
from dataclasses import replace

from service.conditions.mana_costs import ManaCost, read_cost
from service.conditions.tree import (
    AtLeast,
    Castable,
    Condition,
    Leaf,
    Piles,
    Sum,
    Tree,
)
from service.decks.deck import Deck, check_number, need_facts
from service.decks.goals import check_tests, with_goals
from service.decks.piles import members
from service.messages import Refusal, quoted
from service.names import fold

_BARE_COST = re.compile(r"[0-9X]{0,3}[WUBRGC]{0,12}")


def settle(deck: Deck, condition: Condition, field: str) -> Condition:
    if deck.spec.get("goals"):
        condition = with_goals(deck, condition, field)
    if "number" not in condition.measures and not condition.castables:
        return condition
    castables = {leaf: settled_cost(deck, leaf, field) for leaf in condition.castables}
    totals: dict[AtLeast, Tree] = {}
    size = 0
    for leaf in condition.leaves:
        if isinstance(leaf, AtLeast) and leaf.measure == "number":
            totals[leaf] = total = _total(deck, leaf, field)
            size += len(total.parts)
        check_tests(size, field)
    settled: dict[Leaf, Tree] = dict([*totals.items(), *castables.items()])
    return condition.rewritten(lambda leaf: settled.get(leaf, leaf))


def values_of(deck: Deck, number: str, field: str) -> Mapping[int, int]:
    """The piles that have each value of a number."""
    need_facts(deck, f"total({number})", field)
    return deck.facts.numbers.get(check_number(deck, number, field), {})


def _total(deck: Deck, test: AtLeast, field: str) -> Sum:
    number = str(test.names[0])
    parts = [
        AtLeast((Piles(f"cards({number} = {value})", piles),), value, test.by)
        for value, piles in values_of(deck, number, field).items()
        if value
    ]
    # One part always remains, so that the total still shows its deadline and its need of facts.
    return Sum(tuple(parts) or (AtLeast((Piles(f"cards({number} > 0)", 0),), 1, test.by),), test.count)


def settled_cost(deck: Deck, leaf: Castable, field: str) -> Castable:
    cards, cost = _cards_and_cost(deck, leaf.what, field)
    return replace(leaf, payments=cost.payments, cards=tuple(cards))


def cost_of(deck: Deck, what: str, field: str) -> ManaCost:
    return _cards_and_cost(deck, what, field)[1]


def _cards_and_cost(deck: Deck, what: str, field: str) -> tuple[list[str], ManaCost]:
    need_facts(deck, "`castable`", field)
    facts, key = deck.facts, fold(what)
    if key.startswith("{") and key not in deck.names:
        cards = []
    elif key not in deck.names and (
        named := [name for name, card in facts.cards.items() if key in (fold(name), fold(card.name.split(" // ")[0]))]
    ):
        cards = named
    elif key in deck.zone_of and key not in deck.names:
        cards = [what]  # one that has no facts
    elif _BARE_COST.fullmatch(what) and deck.look_up(what) is None:
        braced = "".join(f"{{{symbol}}}" for symbol in re.findall(r"\d+|.", what))
        raise Refusal(f'The deck has no card {quoted(what)}. Write a cost in braces: castable("{braced}").', field)
    else:
        listed = list(deck.spec.get("cards", ()))
        cards = [listed[pile] if pile < len(listed) else "" for pile in members(deck.find(what, field).piles)] or [""]
    costs = {facts.cards[card].mana_cost if card in facts.cards else "" for card in cards} or {what}
    if len(costs) > 1:
        raise Refusal(f"{quoted(what)} stands for cards with different costs. Name one card in `castable`.", field)
    if not any(costs):
        raise Refusal(f"{quoted(what)} has no `mana_cost`. Add one to its `facts`, or write the cost itself.", field)
    try:
        return cards, read_cost(costs.pop())
    except Refusal as refusal:
        raise Refusal(refusal.message, field) from None
