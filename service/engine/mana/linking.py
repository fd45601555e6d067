"""From a game to the pieces that the search moves."""

from collections.abc import Sequence
from functools import cache, partial, reduce
from operator import ge, or_

from service.conditions.mana_costs import Payment
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import Budget
from service.engine.formula import Check, Formula, checks_in
from service.engine.mana import pieces
from service.engine.mana.base import FREE, Find, Power, Source
from service.engine.mana.bounds import ENDLESS, Bounds
from service.engine.mana.game import ManaGame, is_as_good, symbols_of
from service.engine.mana.pieces import Kind, Move, Price, Rule, Step, numbers
from service.engine.mana.pool import ColourSets

_HOW = {"tap": pieces.TAP, "sacrifice": pieces.SACRIFICE, "hand": pieces.DISCARD, "arrival": pieces.ON_ARRIVAL}


class Linked:
    def __init__(self, game: ManaGame, last_turn: int, budget: Budget) -> None:
        self.game, self.sets = game, ColourSets(game)
        budget.spend(costs.linking_mana(sum(1 + len(kind.powers) for kind in game.kinds), len(self.sets.sets)))
        self.steps: list[Step] = []
        self.kinds = [Kind(at, at) for at in range(len(game.kinds))]  # the game's, and then the choices
        self._tests = {number: (weights, need) for number, weights, need in game.tests}
        self._is_as_good = cache(partial(is_as_good, game))
        self._bounce, self._finds = self._step(pieces.BOUNCE), dict[Find, Step]()
        for at, source in enumerate(game.kinds):
            self._link(self.kinds[at], source)
        self._mark_spenders_and_searches()
        self.prices = [[self._price(payment, cost.allowed) for payment in cost.payments] for cost in game.costs]

        least = [self.sets.least(cost) for cost in game.costs]
        wanted = [at for at in range(len(self.sets.sets)) if any(each[at] for each in least)]
        if len(wanted) > pieces.MOST_BOUNDS:
            wanted = [at for at in wanted if at in self.sets.simplest]
        self.bounded = wanted[::-1][: pieces.MOST_BOUNDS]
        self.least = [[each[at] for at in self.bounded] for each in least]
        bounds = [[Bounds(game, self.sets, at, now, last_turn) for at in self.bounded] for now in (False, True)]
        for kind in self.kinds:
            at = kind.card
            promises = [
                promise
                for some in bounds
                for promise in (*(each.in_hand[at] for each in some), *(each.on_table[at] for each in some))
            ]
            kind.promises = numbers(min(number, ENDLESS) for promise in promises for number in promise)

    def _link(self, kind: Kind, source: Source) -> None:
        if source.chooses:
            kind.forms = [Kind(len(self.kinds) + at, kind.number) for at in range(len(source.powers))]
            self.kinds += kind.forms
        for form, powers in zip(
            kind.forms, [[each] for each in source.powers] if source.chooses else [source.powers], strict=True
        ):
            form.is_land, form.stays = source.is_land, source.stays
            form.tapped, form.untapped_if = source.untapped is False, self._rule(source.untapped)
            form.bounce = self._bounce if source.bounces else None
            on_table = [power for power in powers if power.use in ("tap", "sacrifice")]
            form.table_moves = self._moves(on_table)
            form.best_tap = _best_tap(form.table_moves)
            if (
                len(on_table) == len(powers) == 1
                and _is_a_plain_fetch(powers[0])
                and self._is_not_missed(kind, powers[0])
            ):
                (find,), form.free_search = powers[0].finds, form.table_moves[0].steps[0]
                entering = [find.untapped, *(self.game.kinds[at].untapped for at in members(find.only))]
                form.free_search_may_wait = not all(isinstance(each, bool) for each in entering)
            if on_arrival := self._moves([power for power in powers if power.use == "arrival"]):
                form.arrival = self._step(pieces.ARRIVAL)
                form.arrival.moves = on_arrival
        kind.is_land, kind.untapped_if = source.is_land, kind.forms[0].untapped_if
        kind.never_waits = _never_waits(source)
        kind.is_slow = source.untapped is False or any(
            find.untapped is False for each in source.powers for find in each.finds
        )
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
            step.betters = [
                [self.kinds[other] for other in members(find.only) if self._beats(other, at)]
                for at in members(find.only)
            ]
            step.tapped, step.untapped_if = find.untapped is False, self._rule(find.untapped)
        return self._finds[find]

    def _is_not_missed(self, fetch: Kind, power: Power) -> bool:
        """Whether whatever it finds is as good early as late, and counts for every condition that it does."""
        return all(
            _never_waits(self.game.kinds[at])
            and all(weights[at] >= weights[fetch.number] for _, weights, _ in self.game.tests)
            for at in members(power.finds[0].only)
        )

    def _beats(self, first: int, second: int) -> bool:
        """Of two that are as good as each other, the earlier does."""
        return (
            first != second
            and self._is_as_good(first, second)
            and (first < second or not self._is_as_good(second, first))
        )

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
        choosy = sum([1 << at for at, each in enumerate(sources) if _wants_fewer(each)])
        bouncers = sum([1 << at for at, each in enumerate(sources) if each.bounces])
        for kind in self.kinds:
            source, at = sources[kind.card], kind.card
            leads_on = reach[at] & (spenders | searchers)
            kind.spends_in_hand = bool(spenders >> at & 1 or (spenders and leads_on))
            kind.spends_on_table = bool(pays[at] or (spenders and leads_on))
            again = reach[at] & searchers or any(
                power.finds and (power.use == "tap" or (bouncers and power.use == "arrival" and source.is_land))
                for power in source.powers
            )
            kind.wants_fewer = bool(choosy >> at & 1 or (choosy and reach[at] & (choosy | searchers)))
            takes_to_hand = any(not find.to_table for power in source.powers for find in power.finds)
            kind.refills_the_hand = bool(source.bounces or takes_to_hand or reach[at] & (searchers | bouncers))
            kind.searches = ENDLESS if again else sum(len(power.finds) for power in source.powers)


def _never_waits(source: Source) -> bool:
    return source.is_land and not source.bounces and all(each.use in ("tap", "sacrifice") for each in source.powers)


def _is_a_plain_fetch(power: Power) -> bool:
    return (
        len(power.finds) == 1
        and power.finds[0].to_table
        and power == Power("sacrifice", FREE, True, (), 0, power.finds, 0)
    )


def _wants_fewer(source: Source) -> bool:
    """Whether it could be the better for fewer cards on the table."""
    formulas = [
        source.untapped,
        *(each for power in source.powers for each in (power.needs, *(find.untapped for find in power.finds))),
    ]
    return not all(check.wanted for formula in formulas for check in checks_in(formula))


def _best_tap(moves: Sequence[Move]) -> Move | None:
    if any(move.how != pieces.TAP or not move.fleeting for move in moves):
        return None
    free = [move for move in moves if move.price is None]
    return next((move for move in free if all(all(map(ge, move.made, other.made)) for other in moves)), None)
