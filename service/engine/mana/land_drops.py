"""A cost that plain lands pay, written as plain counts of lands. docs/maths.md has the argument."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from string import ascii_letters
from typing import NamedTuple

from service.conditions.mana_costs import Payment
from service.conditions.tree import And, AtLeast, Condition, Leaf, ManaLine, Or, Piles, Sum, Tree
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.mana.game import ManaGame


class Land(NamedTuple):
    """The plain lands that one cost cannot tell apart."""

    cards: Piles
    colours: str  # a letter for each kind of symbol that it can pay
    tapped: bool


def plain_cost(line: ManaLine) -> tuple[tuple[Payment, ...], list[Land]]:
    """A plain game's cost and lands. Each kind of symbol gets a letter of its own, which stands for its colours."""
    game: ManaGame = line.game
    letters = {symbol.colours: ascii_letters[at] for at, symbol in enumerate(game.symbols) if symbol.colours}
    payments = tuple(
        each._replace(pips=tuple((letters[colours], count) for colours, count in each.pips))
        for each in game.costs[0].payments
    )
    lands = []
    for cards, kind in zip(line.kinds, game.kinds, strict=False):
        paid = [game.symbols[at].colours for at in members(kind.powers[0].pays[0])]
        lands.append(Land(cards, "".join(letters[colours] for colours in paid if colours), not kind.untapped))
    return payments, lands


def as_counts(budget: Budget, condition: Condition, draws_per_turn: int) -> Condition:
    """The other lines stay as they are."""

    def counted(leaf: Leaf) -> Tree:
        if not (isinstance(leaf, ManaLine) and leaf.game.is_plain):
            return leaf
        (last,), (payments, lands) = leaf.turns, plain_cost(leaf)
        ways = []
        for payment in payments:
            if payment.lands <= last:
                tests = [
                    test
                    for some, wanted in _demands(payment, lands)
                    for test in _in_time(some, wanted, last, draws_per_turn)
                ]
                budget.spend(costs.rewriting(len(tests) * (1 + len(lands) // 4)))
                ways.append(And(tuple(tests)))
        return Or(tuple(ways))

    return condition.rewritten(counted)


def _demands(payment: Payment, lands: Sequence[Land]) -> Iterator[tuple[list[Land], int]]:
    """Rado's theorem: for every set of symbols, as many of the lands that can pay for any must be playable."""
    subsets = (subset for size in range(len(payment.pips)) for subset in combinations(payment.pips, size + 1))
    for colours in dict.fromkeys(frozenset("".join(colours for colours, _ in subset)) for subset in subsets):
        wanted = sum(count for payers, count in payment.pips if colours.issuperset(payers))
        yield [land for land in lands if not colours.isdisjoint(land.colours)], wanted
    if payment.generic:
        yield list(lands), payment.lands


def _in_time(lands: Sequence[Land], wanted: int, last: int, draws_per_turn: int) -> Iterator[Tree]:
    """`wanted` of these lands can be played, one a turn, and all make mana on the `last` turn.

    Lands that come on turn t or later have only the drops from t on, and tapped ones not the last.
    """
    untapped = tuple(land.cards for land in lands if not land.tapped)
    tapped = tuple(land.cards for land in lands if land.tapped)
    if wanted == last:
        yield AtLeast(untapped, 1, last)
    first = max(2, last if draws_per_turn <= 1 else last - wanted + 1)  # with one draw a turn, the last implies all
    for turn in range(first, last + 1):
        early = (AtLeast(tapped, 1, turn - 1),) if tapped else ()
        yield Sum((AtLeast(untapped, 1, last), *early), wanted - (last - turn))
        if draws_per_turn > 1 and wanted > last - turn + 1:
            yield AtLeast(untapped + tapped, wanted - (last - turn + 1), turn - 1)
