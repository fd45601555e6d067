"""When a question is asked, and how the player gets there."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from service import limits
from service.conditions.tree import Condition, Preference
from service.decks.deck import Deck
from service.decks.rules import Going, Mulligan
from service.engine.scenario.question import PolicyName
from service.messages import Refusal, plural


@dataclass(frozen=True)
class _Policy:
    name: ClassVar[PolicyName]
    limit: int = 0  # the most mulligans that the player will take
    keep: tuple[Condition, ...] = ()  # by mulligans taken; the last repeats

    @property
    def conditions(self) -> list[tuple[Condition, str]]:
        """What the policy looks at, with the fields that say so."""
        return [(keep, "keep") for keep in self.keep]


@dataclass(frozen=True)
class Never(_Policy):
    name = "never"


@dataclass(frozen=True)
class IfNeeded(_Policy):
    name = "if_needed"


@dataclass(frozen=True)
class Fixed(_Policy):
    name = "fixed"
    prefer: tuple[Preference, ...] = ()

    @property
    def conditions(self) -> list[tuple[Condition, str]]:
        return super().conditions + [(entry.condition, "prefer") for entry in self.prefer]


@dataclass(frozen=True)
class Optimal(_Policy):
    name = "optimal"
    card_cost: Fraction = Fraction(0)  # the chance that the player would give to keep one more card


@dataclass(frozen=True)
class Estimate(_Policy):
    name = "estimate"


Policy = Never | IfNeeded | Fixed | Optimal | Estimate
NO_MULLIGAN = Never()


@dataclass(frozen=True)
class Mulligans:
    """A game's mulligan rule, as one policy uses it."""

    rule: Mulligan
    dealt: int  # cards in the first hand
    policy: Policy

    def may_take_another(self, taken: int) -> bool:
        return taken < self.policy.limit and self.dealt > 0

    @property
    def card_cost(self) -> Fraction:
        return self.policy.card_cost if isinstance(self.policy, Optimal) else Fraction(0)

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


@dataclass(frozen=True)
class KnownHand:
    cards: Mapping[str, int]


@dataclass(frozen=True)
class Dealt:
    policy: Policy
    opener: Condition | None  # what `must_open` demands


@dataclass(frozen=True)
class TopCards:
    """No game rule applies."""

    draws: int
    start: KnownHand | None


@dataclass(frozen=True)
class ByTurn:
    turn: int
    going: Going
    face_down: bool  # the face-down cards are tested, and not the hand
    start: KnownHand | Dealt
    dealt: int  # cards in a first hand


Timing = TopCards | ByTurn


def last_turn(deck: Deck, timing: ByTurn, removed: int) -> int:
    """The last turn whose draw is sure to find its cards; -1 if the deck cannot even be set up."""
    rules = deck.rules
    left = _cards_left(deck, timing, deck.size - removed)
    first_turn = rules.draws_by(1, timing.going)
    if left < first_turn:
        return 0 if left >= 0 else -1
    return 1 + (left - first_turn) // rules.draws_per_turn if rules.draws_per_turn else limits.TURN


def check_deck_lasts(deck: Deck, timing: Timing, removed: int, field: str = "turn") -> None:
    if isinstance(timing, TopCards):
        left = deck.size - removed - (sum(timing.start.cards.values()) if timing.start else 0)
        if timing.draws > left:
            raise Refusal(f"`draws` is {timing.draws:,}, but the deck has {plural(left, 'card')} left.", "draws")
    elif timing.turn > (last := last_turn(deck, timing, removed)):
        if last < 0:
            raise Refusal("The deck has too few cards to deal the hand and set up. Raise `size`.", "size")
        raise Refusal(f"The deck can run out after turn {last}. Ask about that turn or an earlier one.", field)


def _cards_left(deck: Deck, timing: ByTurn, size: int) -> int:
    """Cards still to draw at turn 0, in the worst case that the policy allows."""
    rules, mulligan = deck.rules, deck.rules.mulligan
    if isinstance(timing.start, KnownHand):
        return size - sum(timing.start.cards.values()) - rules.face_down
    lost, policy = mulligan.keep_draws, timing.start.policy
    if policy.limit:
        returned = mulligan.most_returned(timing.dealt)
        if mulligan.returned != "shuffle_first" and timing.dealt + returned > size:
            return -1
        if mulligan.returned == "out" or isinstance(policy, Estimate):
            lost = max(lost, returned)
        if mulligan.penalty == "bottom" and policy.limit > mulligan.free and not isinstance(policy, Fixed):
            lost = max(lost, mulligan.scry)
    return size - timing.dealt - lost - rules.face_down
