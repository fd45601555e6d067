"""How mulligans turn out."""

from fractions import Fraction
from typing import NamedTuple

from service.engine.scenario.classes import Hand


class Outcome(NamedTuple):
    """Over all the hands that may be dealt."""

    chance: Fraction
    mulligan_rate: Fraction | int
    mean_hand_size: Fraction | int


class Choice(NamedTuple):
    """One way to play a given hand."""

    chance: Fraction
    put_back: Hand
    hand_size: Fraction | int  # on average, without any `keep_draws`
