"""A deck and a question, settled once. Everything after this works on counts by class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from service.conditions.tree import Condition, Names
from service.decks.deck import Deck
from service.decks.effects_index import Entry, told_apart
from service.decks.goals import check_tests
from service.decks.piles import members
from service.engine import costs
from service.engine.budget import PLANS, Budget
from service.engine.mana.base import ManaBase, mana_base
from service.engine.mana.land_drops import as_counts
from service.engine.mana.lines import game_for, has_several_in_a_line, with_kinds, with_lines
from service.engine.scenario.classes import Classes, Hand, find_classes, union_of
from service.engine.scenario.counts import NO_SWEEP, CardCounts, Sweep, Unplayable, class_of, place_cards
from service.engine.scenario.play_fields import read_play
from service.engine.scenario.question import PLAY_FIELDS, POLICY_FIELDS, TIMING_FIELDS, TURN_FIELDS, Question
from service.engine.scenario.timing import (
    NO_MULLIGAN,
    ByTurn,
    Dealt,
    Estimate,
    Fixed,
    IfNeeded,
    KnownHand,
    Mulligans,
    Never,
    Optimal,
    Policy,
    Timing,
    TopCards,
    check_deck_lasts,
    last_turn,
)
from service.engine.scenario.timing_fields import opener, read_condition, read_timing
from service.messages import Refusal

__all__ = [
    "NO_MULLIGAN",
    "NO_SWEEP",
    "PLAY_FIELDS",
    "POLICY_FIELDS",
    "TIMING_FIELDS",
    "TURN_FIELDS",
    "ByTurn",
    "Classes",
    "Dealt",
    "Estimate",
    "Fixed",
    "Hand",
    "IfNeeded",
    "KnownHand",
    "Moment",
    "Never",
    "Optimal",
    "Question",
    "Scenario",
    "Sweep",
    "TopCards",
    "Unplayable",
    "check_deck_lasts",
    "class_of",
    "last_turn",
    "place_cards",
    "read_condition",
    "resolve",
    "union_of",
]

_NOT_DEALT = Dealt(NO_MULLIGAN, None)


class Moment(NamedTuple):
    """One thing to find the chance of. The condition may tell apart only what the scenario's classes do."""

    condition: Condition
    turn: int


@dataclass(frozen=True)
class Scenario:
    deck: Deck
    question: Question
    when: Condition
    given: Condition | None
    timing: Timing
    classes: Classes
    counts: CardCounts
    # These follow from the timing. For cards off the top they are 0, `Never` and None.
    turn: int
    policy: Policy
    opener: Condition | None
    conditions: Sequence[tuple[Condition, str]]  # all that the question looks at, each with its field
    effects: tuple[Entry, ...] | None = None  # None if nothing is played
    mana: ManaBase | None = None  # None without a `castable`
    searches_lines: bool = False  # whether some `castable` may be more than counts of plain lands
    margin: float = 0.002  # games stop once every margin is this small

    @property
    def moment(self) -> Moment:
        return Moment(self.when, self.turn)

    @property
    def plays(self) -> bool:
        return self.effects is not None

    @property
    def mulligans(self) -> Mulligans:
        return Mulligans(self.deck.rules.mulligan, self.dealt, self.policy)

    @property
    def tests_face_down(self) -> bool:
        return isinstance(self.timing, ByTurn) and self.timing.face_down

    @property
    def cards_face_down(self) -> int:
        return self.deck.rules.face_down if isinstance(self.timing, ByTurn) else 0

    @property
    def dealt(self) -> int:
        """Cards in the first hand; 0 if none is dealt."""
        return self.timing.dealt if isinstance(self.timing, ByTurn) and isinstance(self.timing.start, Dealt) else 0

    @property
    def kept_whole(self) -> int:
        """The unknown cards that a player who takes no mulligan starts with."""
        return self.dealt + self.deck.rules.mulligan.keep_draws if isinstance(self.timing.start, Dealt) else 0

    @property
    def removed(self) -> int:
        return sum(self.question.removed.values()) if self.question.removed else 0

    @property
    def chooses_blind(self) -> bool:
        """Whether no choice depends on the question, so that one game serves every condition."""
        return isinstance(self.policy, Never | Fixed) and not self.plays

    @property
    def follows_a_plan(self) -> bool:
        return isinstance(self.policy, Fixed) and self.policy.limit > 0

    def drawn_by(self, turn: int) -> int:
        """The cards looked at beyond the hand of turn 0."""
        timing = self.timing
        if isinstance(timing, TopCards):
            return timing.draws
        return self.deck.rules.face_down if timing.face_down else self.deck.rules.draws_by(turn, timing.going)

    def unknown_by(self, turn: int) -> int:
        """The unknown cards that the question looks at, for a player who takes no mulligan."""
        return self.drawn_by(turn) + (0 if self.tests_face_down else self.kept_whole)

    def count(self, names: Names, cards: Hand) -> int:
        """How many of these cards go by any of the names."""
        return sum(cards[at] for at in members(union_of(names, self.classes.of_name)))

    def coarser(self, asked: Sequence[tuple[Condition, str]], budget: Budget) -> Classes:
        """The classes that only some of the question's conditions tell apart."""
        return find_classes(self.deck, asked, sum(self.classes.piles), budget)

    def with_lines(self, moment: Moment, budget: Budget) -> Moment:
        """Each `castable` as the line of play that it is part of."""
        if not moment.condition.castables:
            return moment
        return Moment(PLANS.get(with_lines, budget, *moment, self.mana, self.deck.rules.draws_per_turn), moment.turn)

    def with_counts(self, moment: Moment, budget: Budget) -> Moment:
        """The same, but where plain lands pay for one cost, as counts of those."""
        condition, turn = self.with_lines(moment, budget)
        draws = self.deck.rules.draws_per_turn
        return (
            Moment(PLANS.get(as_counts, budget, condition, draws), turn) if condition.lines else Moment(condition, turn)
        )

    def plan_classes(self, budget: Budget) -> Classes:
        return self.coarser(self.policy.conditions, budget)

    def under(self, policy: Policy) -> "Scenario":
        """The new policy may tell apart only what the classes do."""
        assert isinstance(self.timing, ByTurn)
        return replace(self, timing=replace(self.timing, start=Dealt(policy, self.opener)), policy=policy)

    @property
    def last_turn(self) -> int:
        assert isinstance(self.timing, ByTurn)
        return last_turn(self.deck, self.timing, self.removed)

    def check_deck_lasts(self, turn: int | None = None, field: str = "turn") -> None:
        """Until this turn, or else until the one asked."""
        timing = self.timing if turn is None or isinstance(self.timing, TopCards) else replace(self.timing, turn=turn)
        check_deck_lasts(self.deck, timing, self.removed, field)

    def check_can_open(self, cards: Hand) -> None:
        if self.opener and not (self.dealt and self.count(self.opener.names, cards)):
            raise Unplayable(
                f"No opening hand can hold {self.opener.text}, which `must_open` demands. Leave one in the deck.",
                "rules.must_open",
            )
        if isinstance(self.policy, Estimate) and self.policy.limit and cards[-1] < self.dealt:
            raise Unplayable(
                f"`estimate` sets aside {self.dealt} cards that the question does not mention, but the deck has "
                f"{cards[-1]}. Ask for `if_needed` or `optimal`.",
                "mulligan",
            )


def resolve(
    deck: Deck,
    question: Question,
    budget: Budget,
    *,
    when: Condition | None = None,
    field: str = "when",
    sweep: Sweep = NO_SWEEP,
    only_fixed: bool = False,
    as_dealt: Mapping[str, int] | None = None,
) -> Scenario:
    """A kind that writes its own condition passes it as `when`, with the `field` to blame.

    `as_dealt` is a known hand whose mulligans are still to come. Call `check_deck_lasts` once the last turn is known.
    """
    if when is None:
        assert question.when is not None
        when = read_condition(deck, question.when, field, budget)
    asked = [(when, field)]
    given = None if question.given is None else read_condition(deck, question.given, "given", budget)
    if given:
        asked.append((given, "given"))
    effects = read_play(deck, question, asked, budget)
    mana, searches_lines = None, False
    if castables := [leaf for condition, _ in asked for leaf in condition.castables]:
        mana = mana_base(deck, deck.filled_piles | sweep.piles(deck), question.ramp is not False, budget)
        game = game_for(mana, castables, budget)
        check_tests(len(game.kinds) * len(castables) // 10, field)
        asked = [(with_kinds(condition, game), where) for condition, where in asked]
        when, given = asked[0][0], asked[1][0] if given else None
        searches_lines = not game.has_plain_lands or any(has_several_in_a_line(each.tree) for each, _ in asked)
    timing = read_timing(deck, question, asked, budget, only_fixed, bool(sweep.vary))
    turn = timing.turn if isinstance(timing, ByTurn) else 0
    dealt = timing.start if isinstance(timing.start, Dealt) else _NOT_DEALT
    asked += dealt.policy.conditions
    if deck.rules.must_open and isinstance(timing, ByTurn):
        asked.append((opener(deck.rules.must_open), "rules.must_open"))
    if given and not isinstance(dealt.policy, Never | Fixed):
        raise Refusal(
            f"`given` needs one policy for both of its chances, but `{dealt.policy.name}` plays for each condition in "
            "its own way. Ask for `mulligan=fixed` or `never`.",
            "given",
        )
    budget.spend(costs.resolving(len(deck.pile_sizes)))
    mentioned = [*asked, (told_apart(deck, effects), "effects")] if effects else asked
    classes = find_classes(deck, mentioned, sweep.piles(deck), budget)
    counts = place_cards(deck, classes, as_dealt or question.hand, question.removed, sweep, budget)
    return Scenario(
        deck,
        question,
        when,
        given,
        timing,
        classes,
        counts,
        turn,
        dealt.policy,
        dealt.opener,
        asked,
        effects,
        mana,
        searches_lines,
    )
