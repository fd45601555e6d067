"""What every policy shares: the player's situation, and how things turn out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from service.conditions.tree import Condition
from service.decks.rules import Mulligan
from service.engine.scenario.classes import Hand
from service.engine.scenario.timing import Policy


class Outcome(NamedTuple):
    chance: Fraction
    mulligan_rate: Fraction | int
    mean_hand_size: Fraction | int


class Choice(NamedTuple):
    """One way to play a given hand."""

    chance: Fraction
    put_back: Hand
    games: int = 0  # that the chance is a share of, if it is a floor


@dataclass(frozen=True)
class Player:
    rule: Mulligan
    dealt: int  # cards in the first hand
    policy: Policy

    def keep_rule(self, taken: int) -> Condition | None:
        keep = self.policy.keep
        return keep[min(taken, len(keep) - 1)] if keep else None

    def kept(self, taken: int) -> int:
        """Cards left in the hand after so many mulligans."""
        if self.rule.penalty == "none":
            return self.dealt
        return max(0, self.dealt - max(0, taken - self.rule.free))

    def drawn(self, taken: int) -> int:
        """Cards in the hand as dealt, before any go to the bottom."""
        return self.dealt if self.rule.penalty == "bottom" else self.kept(taken)

    def keep_draws(self, taken: int) -> int:
        return 0 if taken else self.rule.keep_draws

    def scries(self, taken: int) -> bool:
        return bool(self.rule.scry) and self.kept(taken) < self.dealt

    @property
    def returnable(self) -> range:
        """How many cards an exchange may return."""
        fewest = self.dealt if self.rule.select == "all" else 1
        return range(max(1, fewest), self.rule.most_returned(self.dealt) + 1)
