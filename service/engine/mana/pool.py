"""The mana pool as a few counts, so that paying never branches.

A count is kept for each set of colours that symbols can ask for together: how much mana of those colours is left. By
Hall's theorem a cost can be paid just when no set is asked for more than its count.
"""

from functools import cache

from service import limits
from service.conditions.mana_costs import Payment
from service.engine.mana.game import Cost, ManaGame, symbols_of
from service.messages import TooComplex


class ColourSets:
    """A set is a mask of the game's different mana. The empty one is first, and each comes before all that hold it."""

    def __init__(self, game: ManaGame) -> None:
        self._mana = list({mana: None for kind in game.kinds for power in kind.powers for mana in power.pays})
        self._payers = {
            symbol: sum([1 << number for number, mana in enumerate(self._mana) if mana >> at & 1])
            for at, symbol in enumerate(game.symbols)
        }
        sets = {0}
        for payers in self._payers.values():
            sets |= {each | payers for each in sets}
            if len(sets) > limits.MANA_COLOUR_SETS:
                raise TooComplex("The cost and the ramp have too many kinds of coloured symbol. Ask with `ramp=false`.")
        self.sets = sorted(sets, key=lambda each: (each.bit_count(), each))
        place = {each: at for at, each in enumerate(self.sets)}
        # For each symbol: where each set leads, once the symbol's payers are added to it.
        self.joins = {symbol: [place[each | payers] for each in self.sets] for symbol, payers in self._payers.items()}
        self.simplest = sorted({len(self.sets) - 1, *(place[payers] for payers in self._payers.values())})
        self.made, self.least = cache(self._made), cache(self._least)

    def _least(self, cost: Cost) -> list[int]:
        """What each count must be, however this is paid."""
        return [
            min(each) for each in zip(*[self.asked(payment, cost.allowed) for payment in cost.payments], strict=True)
        ]

    def _made(self, mana: tuple[int, ...]) -> list[int]:
        """What this mana adds to each count."""
        bits = [1 << self._mana.index(each) for each in mana]
        return [sum([bit & each != 0 for bit in bits]) for each in self.sets]

    def asked(self, payment: Payment, allowed: int) -> list[int]:
        """What each count must be, for this to be paid."""
        symbols = [(self._payers[symbol], count) for symbol, count in symbols_of(payment, allowed)]
        return [sum([count for payers, count in symbols if payers | each == each]) for each in self.sets]
