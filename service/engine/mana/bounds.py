"""The most mana that each kind of card could add on the last turn. The search gives up where that is too little."""

from collections.abc import Sequence
from typing import NamedTuple

from service.conditions.mana_costs import Payment
from service.decks.piles import members
from service.engine.mana.base import Find, Power, Source
from service.engine.mana.game import ManaGame
from service.engine.mana.pool import ColourSets

ENDLESS = 999
_ROUNDS = 5  # of searches that find searches. Where the figures still grow after that, they are taken to be endless


class Promise(NamedTuple):
    """What one card could add to the count of one set of colours."""

    sure: int = 0  # with no land drop
    by_drops: int = 0  # by lands that must first be played...
    a_drop: int = 0  # ...each of which adds at most this
    drops: int = 0  # extra land drops

    def __add__(self, other: "Promise") -> "Promise":  # type: ignore[override]
        return Promise(self[0] + other[0], self[1] + other[1], max(self[2], other[2]), self[3] + other[3])


_NOTHING, _EVERYTHING = Promise(), Promise(ENDLESS, ENDLESS, ENDLESS, ENDLESS)


def _best(promises: Sequence[Promise]) -> Promise:
    return Promise._make(map(max, _NOTHING, *promises)) if promises else _NOTHING


class Bounds:
    """For one set of colours: by kind, in the hand and on the table, either `now` (on the last turn) or earlier."""

    def __init__(self, game: ManaGame, sets: ColourSets, colours: int, now: bool, turns: int) -> None:
        self.kinds, self.sets, self.colours, self.now, self.turns = game.kinds, sets, colours, now, 1 if now else turns
        self.in_hand, self.on_table, self._arriving = ([_NOTHING] * len(game.kinds) for _ in range(3))
        changing = list(range(len(game.kinds)))
        for _ in range(_ROUNDS):
            self._found: dict[Find, Promise] = {}
            if not [at for at in changing if self._update(at)]:
                return
            changing = [at for at in changing if self.kinds[at].bounces or any(p.finds for p in self.kinds[at].powers)]
        for at in changing:
            self.in_hand[at] = self.on_table[at] = _EVERYTHING

    def _update(self, at: int) -> bool:
        """Whether anything grew."""
        kind, before = self.kinds[at], (self.in_hand[at], self.on_table[at], self._arriving[at])
        by_use: dict[str, list[Promise]] = {"tap": [], "sacrifice": [], "arrival": [], "hand": []}
        for power in kind.powers:
            by_use[power.use].append(self._of_power(power))
        self.on_table[at] = _best(by_use["tap"] + by_use["sacrifice"]) if kind.stays else _NOTHING
        if self.turns > 1 and any(power.use == "tap" and (power.finds or power.land_drops) for power in kind.powers):
            sure, by_drops, a_drop, drops = self.on_table[at]  # it may be used on every turn
            self.on_table[at] = Promise(sure * self.turns, by_drops * self.turns, a_drop, drops * self.turns)
        self._arriving[at] = _best(by_use["arrival"]) + self._of_a_bounce(kind)
        played = self._entering(at, True)
        if kind.is_land:
            played = Promise(0, played.sure + played.by_drops, max(played.sure, played.a_drop), played.drops)
        elif kind.cost:
            played = played._replace(sure=max(0, played.sure - self.now * self._price(kind.cost, kind.allowed)))
        else:
            played = _NOTHING
        self.in_hand[at] = _best([played, *by_use["hand"]])
        return before != (self.in_hand[at], self.on_table[at], self._arriving[at])

    def _entering(self, at: int, untapped: bool) -> Promise:
        too_late = self.now and not (untapped and self.kinds[at].untapped is not False)
        return self._arriving[at] if too_late else self._arriving[at] + self.on_table[at]

    def _of_a_bounce(self, kind: Source) -> Promise:
        """Any land may come back, and be played again with every drop that is left."""
        if not kind.bounces:
            return _NOTHING
        lands = _best([promise for other, promise in zip(self.kinds, self.in_hand, strict=True) if other.is_land])
        endless = lands.sure or lands.drops  # a land that gives without a drop, or gives drops
        return _EVERYTHING if endless else Promise(0, ENDLESS, lands.a_drop, 0)

    def _of_power(self, power: Power) -> Promise:
        promise = Promise(self.sets.made(power.pays)[self.colours], drops=power.land_drops)
        for find in power.finds:
            if find not in self._found:
                self._found[find] = _best(
                    [
                        self._entering(at, find.untapped is not False) if find.to_table else self.in_hand[at]
                        for at in members(find.only)
                    ]
                )
            promise += self._found[find]
        paid_on_the_last_turn = self.now or not power.finds
        return promise._replace(sure=max(0, promise.sure - paid_on_the_last_turn * self._price(power.pay, 0)))

    def _price(self, payments: Sequence[Payment], allowed: int) -> int:
        return min(self.sets.asked(payment, allowed)[self.colours] for payment in payments)
