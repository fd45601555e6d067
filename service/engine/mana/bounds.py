"""The most mana that each kind of card could add on a cost's turn. The search gives up where that is too little."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from service.decks.piles import members
from service.engine.mana.base import Find, Power
from service.engine.mana.game import Cost, ManaGame
from service.engine.mana.pool import ColourSets

ENDLESS = 999
_ROUNDS = 5  # of searches that find searches. Where the figures still grow after that, they are taken to be endless


class Promise(NamedTuple):
    """What one card could add to the count of one set of colours. Those of several cards add up."""

    sure: int = 0  # with no land drop
    by_drops: int = 0  # by lands that must first be played
    drops: int = 0  # what that can be beyond one for each turn's drop: by extra drops, and by lands that make more


_NOTHING, _EVERYTHING = Promise(), Promise(ENDLESS, ENDLESS, ENDLESS)


def _best(promises: Sequence[Promise]) -> Promise:
    return Promise._make(map(max, _NOTHING, *promises)) if promises else _NOTHING


def _both(first: Promise, second: Promise) -> Promise:
    return Promise._make(map(add, first, second))


class Bounds:
    """For one set of colours: by kind, in the hand and on the table, either `now` (on the cost's turn) or earlier."""

    def __init__(self, game: ManaGame, sets: ColourSets, colours: int, now: bool, turns: int) -> None:
        self.kinds, self.sets, self.colours, self.now, self.turns = game.kinds, sets, colours, now, 1 if now else turns
        self.in_hand, self.on_table, self._arriving = ([_NOTHING] * len(game.kinds) for _ in range(3))
        self._has_bounces = any(kind.bounces for kind in game.kinds)
        changing, self._discarded = list(range(len(game.kinds))), _NOTHING
        for _ in range(_ROUNDS):
            self._found: dict[Find, Promise] = {}
            self._replayed = self._of_a_land_played_again()
            self._discarded = self._of_a_land_discarded()
            if not [at for at in changing if self._update(at)]:
                return
            changing = [
                at
                for at in changing
                if self.kinds[at].bounces or any(power.finds or power.land_drops for power in self.kinds[at].powers)
            ]
        for at in changing:
            self.in_hand[at] = self.on_table[at] = _EVERYTHING

    def _of_a_land_played_again(self) -> Promise:
        """One that is tapped, bounced and played again in the same turn. That takes a second land to arrive in it."""
        lands = [at for at, kind in enumerate(self.kinds) if kind.is_land and self._has_bounces]
        if any(self._arriving[at] != _NOTHING or self.on_table[at][1:] != (0, 0) for at in lands):
            return _EVERYTHING  # playing such a land again pays on any turn
        mana = max((self.on_table[at].sure for at in lands), default=0)
        return Promise(0, mana, max(0, mana - 1))

    def _of_a_land_discarded(self) -> Promise:
        """One that was bounced."""
        lands = [kind for kind in self.kinds if kind.is_land and self._has_bounces]
        return _best([self._of_power(power) for kind in lands for power in kind.powers if power.use == "hand"])

    def _update(self, at: int) -> bool:
        """Whether anything grew."""
        kind, before = self.kinds[at], (self.in_hand[at], self.on_table[at], self._arriving[at])
        by_use: dict[str, list[Promise]] = {"tap": [], "sacrifice": [], "arrival": [], "hand": []}
        for power in kind.powers:
            by_use[power.use].append(self._of_power(power))
        self.on_table[at] = _best(by_use["tap"] + by_use["sacrifice"]) if kind.stays else _NOTHING
        if any(power.use == "tap" and (power.finds or power.land_drops) for power in kind.powers):
            self.on_table[at] = Promise._make(value * self.turns for value in self.on_table[at])  # on every turn
        self._arriving[at] = _best(by_use["arrival"])
        sure, by_drops, drops = self._entering(at, untapped=True, by_a_drop=kind.is_land)
        if kind.is_land:
            played = Promise(0, sure + by_drops, drops + max(0, sure - 1))
        else:
            price = self._price(Cost(kind.cost, kind.allowed)) if self.now and kind.cost else 0
            played = Promise(max(0, sure - price), by_drops, drops) if kind.cost else _NOTHING
        self.in_hand[at] = _best([played, *by_use["hand"]])
        return before != (self.in_hand[at], self.on_table[at], self._arriving[at])

    def _entering(self, at: int, untapped: bool, by_a_drop: bool = False) -> Promise:
        kind = self.kinds[at]
        too_late = self.now and not (untapped and kind.untapped is not False)
        promise = self._arriving[at] if too_late else _both(self._arriving[at], self.on_table[at])
        frees_a_land = kind.bounces and (self._replayed == _EVERYTHING or self.now or not by_a_drop)
        promise = _both(promise, self._discarded) if kind.bounces else promise
        return _both(promise, self._replayed) if frees_a_land else promise

    def _of_power(self, power: Power) -> Promise:
        promise = Promise(self.sets.made(power.pays)[self.colours], 0, power.land_drops)
        for _ in range(power.land_drops):
            promise = _both(promise, self._replayed)
        for find in power.finds:
            if find not in self._found:
                untapped = find.untapped is not False
                targets = [
                    self._entering(at, untapped) if find.to_table else self.in_hand[at] for at in members(find.only)
                ]
                self._found[find] = _best(targets)
            promise = _both(promise, self._found[find])
        is_paid_on_that_turn = self.now or not power.finds
        return promise._replace(sure=max(0, promise.sure - is_paid_on_that_turn * self._price(Cost(power.pay, 0))))

    def _price(self, cost: Cost) -> int:
        return self.sets.least(cost)[self.colours]
