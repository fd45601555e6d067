"""The names and conditions in a card's facts, as groups of the deck and tests of its table."""

import re
from functools import reduce
from operator import or_

from service.conditions.grammar import parse
from service.conditions.mana_costs import read_cost
from service.conditions.tree import And, AtLeast, Names, Not, Or, Tree
from service.decks.abilities import Ability
from service.decks.facts import Facts
from service.known_effects.cards import tagged
from service.known_effects.groups import Groups


def piles_named(groups: Groups, names: Names) -> int:
    piles = reduce(or_, map(groups.deck.facts.named, names), 0)
    lands = tagged(groups.deck, groups.cards, "land") if "land" in names else []  # some may have no facts
    return piles | sum(card.pile for card in lands)


def group_of(groups: Groups, names: Names) -> str:
    """`cards(basic and land)` is called "basic land cards"."""
    words = [re.sub(r"^cards\(| and\b", "", name if isinstance(name, str) else name.text).strip(")") for name in names]
    return groups.called(f"{' or '.join(words)} cards", piles_named(groups, names))


def on_the_table(groups: Groups, condition: str, itself: int = 0) -> str:
    """The facts count only the other cards, so a card that is already there, the pile `itself`, counts one more."""

    def written(tree: Tree) -> str:
        match tree:
            case And((AtLeast(count=0), part)):  # as `<=` is parsed
                return written(part)
            case Not(part):
                return f"not {written(part)}"
            case And(parts) | Or(parts):
                return f"({(' and ' if isinstance(tree, And) else ' or ').join(map(written, parts))})"
        assert isinstance(tree, AtLeast)
        count = tree.count + bool(itself & piles_named(groups, tree.names))
        return f"table({{{group_of(groups, tree.names)}}}) >= {count}"

    return written(parse(condition, "facts").tree)


def unless(groups: Groups, condition: str) -> str:
    text = on_the_table(groups, condition)
    return text.removeprefix("not ") if text.startswith("not ") else f"not {text}"


def only_counts(condition: str | None) -> bool:
    """`table()` has no form for `different`, `distinct` or `total`."""
    leaves = parse(condition, "facts").leaves if condition else ()
    return all(isinstance(leaf, AtLeast) and leaf.measure == "cards" for leaf in leaves)


def playable_facts(facts: Facts) -> Facts:
    """Without whatever hangs on a condition that is more than counts."""
    abilities = tuple(
        each
        for each in facts.abilities
        if only_counts(each.needs) and all(only_counts(find.untapped_if) for find in each.finds)
    )
    facts = facts._replace(abilities=abilities)
    return facts if only_counts(facts.untapped_if) else facts._replace(tapped=True, untapped_if=None)


def lasts(condition: str) -> bool:
    """Whether it stays met once it is. No card leaves the table."""

    def only_grows(tree: Tree) -> bool:
        return all(map(only_grows, tree.parts)) if isinstance(tree, And | Or) else isinstance(tree, AtLeast)

    return only_grows(parse(condition, "facts").tree)


def price_of(ability: Ability) -> int:
    return min(payment.lands for payment in read_cost(ability.pay).payments)


def net_mana(ability: Ability) -> int:
    return len(ability.mana) - price_of(ability)


def sure_mana(abilities: tuple[Ability, ...]) -> int:
    """What a card taps for with no price or catch."""
    return max((len(ability.mana) for ability in abilities if ability.is_plain), default=0)
