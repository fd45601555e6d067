"""From a game to the pieces that the search moves."""

from collections.abc import Sequence
from functools import reduce
from operator import ge, or_

from service.conditions.mana_costs import Payment
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.formula import Check, Formula
from service.engine.mana import pieces
from service.engine.mana.base import FREE, Find, Power, Source
from service.engine.mana.bounds import ENDLESS, Bounds
from service.engine.mana.game import ManaGame, symbols_of
from service.engine.mana.pieces import Kind, Move, Price, Rule, Step, numbers
from service.engine.mana.pool import ColourSets

_HOW = {"tap": pieces.TAP, "sacrifice": pieces.SACRIFICE, "hand": pieces.DISCARD, "arrival": pieces.ON_ARRIVAL}
_MOST_BOUNDS = 7  # sets of colours whose mana is bounded: with five colours, all 31 would cost more than they save


class Linked:
    def __init__(self, game: ManaGame, last_turn: int, budget: Budget) -> None:
        self.game, self.sets = game, ColourSets(game)
        budget.spend(costs.linking_mana(sum(1 + len(kind.powers) for kind in game.kinds), len(self.sets.sets)))
        self.steps: list[Step] = []
        self.kinds = [Kind(at) for at in range(len(game.kinds))]  # the game's, and then the choices
        self._tests = {number: (weights, need) for number, weights, need in game.tests}
        self._bounce, self._finds = self._step(pieces.BOUNCE), dict[Find, Step]()
        for at, source in enumerate(game.kinds):
            self._link(self.kinds[at], source)
        self._mark_spenders_and_searches()
        self.prices = [[self._price(payment, cost.allowed) for payment in cost.payments] for cost in game.costs]

        last = game.costs[-1]
        least = list(map(min, zip(*[self.sets.asked(payment, last.allowed) for payment in last.payments], strict=True)))
        wanted = [at for at, mana in enumerate(least) if mana]
        bounded = wanted if len(wanted) <= _MOST_BOUNDS else [*wanted[: _MOST_BOUNDS - 1], wanted[-1]]
        self.bounded = [number for at in bounded[::-1] for number in (at, least[at])]
        bounds = [Bounds(game, self.sets, at, now, last_turn) for now in (False, True) for at in bounded[::-1]]
        for kind in self.kinds:
            at = kind.in_hand.number
            kind.promises = numbers(min(n, ENDLESS) for each in bounds for n in (*each.in_hand[at], *each.on_table[at]))

    def _link(self, kind: Kind, source: Source) -> None:
        if source.chooses:
            kind.forms = [Kind(len(self.kinds) + at) for at in range(len(source.powers))]
            self.kinds += kind.forms
        for form, powers in zip(
            kind.forms, [[each] for each in source.powers] if source.chooses else [source.powers], strict=True
        ):
            form.in_hand, form.is_land, form.stays = kind, source.is_land, source.stays
            form.tapped, form.untapped_if = source.untapped is False, self._rule(source.untapped)
            form.bounce = self._bounce if source.bounces else None
            on_table = [power for power in powers if power.use in ("tap", "sacrifice")]
            form.table_moves = self._moves(on_table)
            form.best_tap = _best_tap(form.table_moves)
            if on_arrival := self._moves([power for power in powers if power.use == "arrival"]):
                form.arrival = self._step(pieces.ARRIVAL)
                form.arrival.moves = on_arrival
        kind.is_land = source.is_land
        if source.is_land:
            kind.hand_moves = [Move(pieces.PLAY, None, None, (), 0)]
        for payment in source.cost:
            cast = Move(pieces.CAST, self._price(payment, source.allowed) if payment.lands else None, None, (), 0)
            cast.fleeting = cast.spends_the_card = not (
                source.stays or any(power.finds or power.land_drops for power in source.powers)
            )
            kind.hand_moves.append(cast)
        kind.hand_moves += self._moves([power for power in source.powers if power.use == "hand"])

    def _moves(self, powers: Sequence[Power]) -> list[Move]:
        moves = []
        for power in powers:
            for payment in power.pay:
                price = self._price(payment, 0) if payment.lands else None
                move = Move(
                    _HOW[power.use], price, self._rule(power.needs), self.sets.made(power.pays), power.land_drops
                )
                move.steps = [self._find(find) for find in power.finds[::-1]]
                # A sacrifice changes the table, which some condition may want.
                move.fleeting = not (power.finds or power.land_drops or (power.use == "sacrifice" and self._tests))
                move.spends_the_card = power.use in ("sacrifice", "hand") and not (power.finds or power.land_drops)
                moves.append(move)
        return moves

    def _price(self, payment: Payment, allowed: int) -> Price:
        symbols = symbols_of(payment, allowed)
        joins = [number for symbol, count in symbols for number in (count, *self.sets.joins[symbol])]
        return Price(self.sets.asked(payment, allowed), joins, len(symbols))

    def _find(self, find: Find) -> Step:
        if find not in self._finds:
            step = self._finds[find] = self._step(pieces.FIND)
            step.targets, step.to_table = [self.kinds[at] for at in members(find.only)], find.to_table
            step.tapped, step.untapped_if = find.untapped is False, self._rule(find.untapped)
        return self._finds[find]

    def _step(self, does: int) -> Step:
        self.steps.append(Step(len(self.steps), does))
        return self.steps[-1]

    def _rule(self, formula: Formula) -> Rule | None:
        if isinstance(formula, bool):
            return None
        if isinstance(formula, Check):
            return Rule(*self._tests[formula.test], formula.wanted, [])
        return Rule((), formula.least, True, [rule for rule in map(self._rule, formula.parts) if rule])

    def _mark_spenders_and_searches(self) -> None:
        sources = self.game.kinds
        reach = [reduce(or_, [find.only for power in each.powers for find in power.finds], 0) for each in sources]
        searchers = sum([1 << at for at, found in enumerate(reach) if found])
        pays = [
            any(power.pay != FREE and (power.finds or power.land_drops or power.use != "tap") for power in each.powers)
            for each in sources
        ]
        spenders = sum([1 << at for at, each in enumerate(sources) if pays[at] or each.cost])
        comes_back = any(each.bounces for each in sources)
        for kind in self.kinds:
            source, at = sources[kind.in_hand.number], kind.in_hand.number
            leads_on = reach[at] & (spenders | searchers)
            kind.spends_in_hand = bool(spenders >> at & 1 or (spenders and leads_on))
            kind.spends_on_table = bool(pays[at] or (spenders and leads_on))
            again = reach[at] & searchers or any(
                power.finds and (power.use == "tap" or comes_back) for power in source.powers
            )
            kind.searches = ENDLESS if again else sum(len(power.finds) for power in source.powers)


def _best_tap(moves: Sequence[Move]) -> Move | None:
    if any(move.how != pieces.TAP or not move.fleeting for move in moves):
        return None
    free = [move for move in moves if move.price is None]
    return next((move for move in free if all(all(map(ge, move.made, other.made)) for other in moves)), None)
