"""Settles a question's `castable`s for its deck, and then for each turn that is asked about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import and_

from service.conditions.tree import (
    ALWAYS,
    NEVER,
    And,
    Castable,
    Condition,
    ManaLine,
    Not,
    Or,
    Piles,
    Tree,
    due,
    parts_of,
)
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.mana.base import ManaBase
from service.engine.mana.game import Cost, ManaGame, mana_game


def game_for(base: ManaBase, castables: Sequence[Castable], budget: Budget) -> ManaGame:
    # Restricted mana must do for every card that the name stands for, and does for no bare cost.
    wanted = [
        Cost(each.payments, reduce(and_, [base.allowed[card] for card in each.cards] or [0])) for each in castables
    ]
    return PLANS.get(mana_game, budget, base, tuple(wanted))


def with_kinds(condition: Condition, game: ManaGame) -> Condition:
    """So that the condition mentions the cards that could pay."""
    kinds = _kinds(game)
    return condition.rewritten(lambda leaf: replace(leaf, kinds=kinds) if isinstance(leaf, Castable) else leaf)


def _kinds(game: ManaGame) -> tuple[Piles, ...]:
    """Never none, since a test is what shows a deadline."""
    return tuple(Piles("lands", piles) for piles in game.piles or (0,))


def has_several_in_a_line(tree: Tree) -> bool:
    """At any turn that may be asked."""
    if isinstance(tree, And) and _turns_differ([part.by for part in tree.parts if isinstance(part, Castable)]):
        return True
    return isinstance(tree, And | Or | Not) and any(map(has_several_in_a_line, parts_of(tree)))


def _turns_differ(turns: Sequence[int | None]) -> bool:
    return len(set(turns)) == len(turns) > 1


def with_lines(budget: Budget, condition: Condition, turn: int, base: ManaBase, draws_per_turn: int) -> Condition:
    """Each `castable` as a line. Those that are direct parts of one `and` share one, if their turns all differ."""

    def line(castables: Sequence[Castable]) -> Tree:
        turns = tuple(due(each.by, turn) for each in castables)
        if not turns[-1]:  # nothing is played before turn 1
            return ALWAYS if any(not payment.lands for payment in castables[0].payments) else NEVER
        game = game_for(base, castables, budget)
        first = max(1, turns[-1] - 1) if game.needs_no_order and draws_per_turn <= 1 else 1
        budget.spend(costs.rewriting(1) + len(game.kinds) * (turns[-1] + 1 - first))
        return ManaLine(game, turns, _kinds(game), tuple(range(first, turns[-1] + 1)))

    def joined(tree: Tree) -> Tree:
        if isinstance(tree, Not):
            return Not(joined(tree.part))
        if not isinstance(tree, And | Or):
            return line([tree]) if isinstance(tree, Castable) else tree
        castables = sorted(
            (part for part in tree.parts if isinstance(part, Castable)), key=lambda each: due(each.by, turn)
        )
        if isinstance(tree, And) and _turns_differ([due(each.by, turn) for each in castables]):
            return And((line(castables), *(joined(part) for part in tree.parts if not isinstance(part, Castable))))
        return type(tree)(tuple(map(joined, tree.parts)))

    return Condition(condition.text, joined(condition.tree), condition.latest_deadline)
