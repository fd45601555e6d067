"""A question's timing fields, checked against each other, its conditions and the deck's rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from service.conditions.grammar import parse, parse_preference
from service.conditions.tree import AtLeast, Condition
from service.decks.deck import Deck
from service.decks.legality import missing_opener
from service.decks.plan import beyond_the_hand, of_the_hand, usual_plan
from service.decks.rules import Rules
from service.decks.settling import settle
from service.engine import costs
from service.engine.budget import Budget
from service.engine.scenario.question import POLICY_FIELDS, TURN_FIELDS, PolicyName, Question
from service.engine.scenario.timing import (
    NO_MULLIGAN,
    ByTurn,
    Dealt,
    Estimate,
    Fixed,
    IfNeeded,
    KnownHand,
    Optimal,
    Policy,
    Timing,
    TopCards,
)
from service.messages import Refusal
from service.names import fold

Asked = Sequence[tuple[Condition, str]]  # `when` and any `given`, each with its field


def read_condition(deck: Deck, text: str, field: str, budget: Budget) -> Condition:
    budget.spend(costs.parsing(len(text)))
    return _settled(deck, parse(text, field), field, budget)


def _settled(deck: Deck, written: Condition, field: str, budget: Budget) -> Condition:
    if written.castables:
        budget.spend(costs.settling_costs(len(written.castables), len(deck.pile_sizes)))
    condition = settle(deck, written, field)
    if condition is not written:
        budget.spend(costs.rewriting(len(condition.tests)))
    return condition


def read_timing(deck: Deck, question: Question, asked: Asked, budget: Budget, only_fixed: bool, sweep: bool) -> Timing:
    """`only_fixed` says that no other policy could work; `sweep` that the deck's counts will vary."""
    known = None if question.hand is None else KnownHand(question.hand)
    if question.draws is not None:
        _check_plain_draws(question, asked)
        return TopCards(question.draws, known)
    rules = deck.rules
    if rules.hand is None:
        raise Refusal(
            "The deck has no `game` and no `rules.hand`, so it has no turns. Add one, or ask with `draws`.", "turn"
        )
    # A sweep may yet fill a group that is there but empty.
    may_be_filled = sweep and all(fold(name) in deck.names for name in rules.must_open)
    if rules.must_open and not may_be_filled and (missing := missing_opener(deck)):
        raise Refusal(missing, "groups")
    policy = _read_policy(deck, question, asked[0][0], budget, only_fixed)
    if question.zone == "face_down":
        _check_face_down(rules, policy, asked)
    turn = question.turn
    if turn is None:
        turn = max([each.latest_deadline for each, _ in asked if each.latest_deadline is not None], default=1)
    going = question.going or "first"
    start = known or Dealt(policy, opener(rules.must_open) if rules.must_open else None)
    return ByTurn(turn, going, question.zone == "face_down", start, rules.hand[going])


@lru_cache(maxsize=16)
def opener(names: tuple[str, ...]) -> Condition:
    return Condition(" or ".join(names), AtLeast(names, 1))


def _check_plain_draws(question: Question, asked: Asked) -> None:
    if field := question.first_given(TURN_FIELDS):
        raise Refusal(f"`draws` takes cards off the top with no game rule, so it excludes `{field}`. Drop one.", field)
    for condition, field in asked:
        if condition.latest_deadline is not None:
            raise Refusal("A `by` deadline needs turns. Ask with `turn` instead of `draws`.", field)
        if condition.castables:
            raise Refusal("`castable` plays a land a turn, so it needs turns. Ask with `turn`, not `draws`.", field)


def _check_face_down(rules: Rules, policy: Policy, asked: Asked) -> None:
    if isinstance(policy, Estimate):
        raise Refusal("`estimate` is about the hand, not the face-down cards. Drop it, or drop `zone`.", "zone")
    if not rules.face_down:
        raise Refusal("This deck's rules set no cards face down. Drop `zone`, or set `rules.face_down`.", "zone")
    for condition, field in asked:
        if condition.latest_deadline is not None:
            raise Refusal("Face-down cards never change, so a `by` deadline does not apply. Drop it.", field)
        if form := beyond_the_hand(condition):
            raise Refusal(f"`{form}` cannot be mixed with `zone=face_down`. Drop one.", field)
    if policy.limit and rules.mulligan.scry and not isinstance(policy, Fixed):
        raise Refusal("`zone=face_down` cannot be mixed with a scry. Set `rules.mulligan.scry` to 0.", "zone")


def _read_policy(deck: Deck, question: Question, when: Condition, budget: Budget, only_fixed: bool) -> Policy:
    field = question.first_given(POLICY_FIELDS)
    if field is None:
        return NO_MULLIGAN
    if question.hand is not None:
        raise Refusal(
            f"With `hand` the mulligans are over, so drop `{field}`. To weigh a hand, ask for `advice`.", field
        )
    name = question.mulligan or _implied_policy(question, only_fixed)
    if question.prefer is not None and name != "fixed":
        raise Refusal(f"`prefer` goes with `mulligan=fixed`, not `{name}`. Drop one.", "prefer")
    if question.keep is not None and name not in ("if_needed", "fixed"):
        raise Refusal(f"`keep` goes with `mulligan=if_needed` or `fixed`, not `{name}`. Drop one.", "keep")
    if name == "never":
        return NO_MULLIGAN
    mulligan = deck.rules.mulligan
    if not mulligan.limit:
        raise Refusal(
            "This deck's rules have no voluntary mulligan. Ask without one, or set `rules.mulligan.limit`.", "mulligan"
        )
    if name == "fixed":
        return _read_plan(deck, question, budget)
    limit = _at_most(mulligan.limit, question.max_mulligans)
    if name == "if_needed":
        return IfNeeded(limit, _read_keep(deck, question.keep, budget) or (_as_keep_rule(when),))
    if name == "estimate" and (mulligan.limit, mulligan.select, mulligan.penalty) != (1, "all", "none"):
        raise Refusal(
            "`estimate` is only for a single whole-hand mulligan without penalty. Ask for `if_needed` or "
            "`optimal`, which are exact.",
            "mulligan",
        )
    if name == "estimate" and (form := beyond_the_hand(when)):
        raise Refusal(
            f"`estimate` tests the first hand alone, so it cannot use `{form}`. Ask for `optimal`.", "mulligan"
        )
    return Estimate(limit) if name == "estimate" else Optimal(limit)


def _implied_policy(question: Question, only_fixed: bool) -> PolicyName:
    if question.prefer is not None:
        return "fixed"
    if question.keep is None:
        return "never"
    return "fixed" if only_fixed or question.given is not None or question.method == "simulated" else "if_needed"


def _at_most(limit: int, wanted: int | None) -> int:
    return limit if wanted is None else min(limit, wanted)


def _read_plan(deck: Deck, question: Question, budget: Budget) -> Fixed:
    keep, prefer, most = question.keep, question.prefer, question.max_mulligans
    if keep is None and prefer is None:
        plan = deck.spec.get("plan", {})
        if not plan.keys() & {"keep", "prefer"}:
            plan = (usual_plan(deck) or {}) | plan
        keep, prefer, most = plan.get("keep"), plan.get("prefer"), plan.get("max_mulligans") if most is None else most
    if not keep and (deck.rules.mulligan.select == "all" or prefer is None):
        advice = "Give `keep`, or save a `plan` with one on the deck."
        if question.prefer is not None:
            advice = "Give `keep` beside `prefer`, since either replaces the deck's whole `plan`."
        raise Refusal(f"`mulligan=fixed` needs to know which hands to keep. {advice}", "keep")
    entries = []
    for text in prefer or ():
        budget.spend(costs.parsing(len(text)))
        entry = parse_preference(text, "prefer")
        # `most(x)` counts cards, so a goal there must stay a name, to be refused as one.
        condition = _settled(deck, entry.condition, "prefer", budget) if entry.wants == "met" else entry.condition
        entries.append(replace(entry, condition=of_the_hand(condition, "prefer")))
    return Fixed(_at_most(deck.rules.mulligan.limit, most), _read_keep(deck, keep, budget), tuple(entries))


def _read_keep(deck: Deck, texts: Sequence[str] | None, budget: Budget) -> tuple[Condition, ...]:
    return tuple(of_the_hand(read_condition(deck, text, "keep", budget), "keep") for text in texts or ())


def _as_keep_rule(when: Condition) -> Condition:
    if form := beyond_the_hand(when):
        raise Refusal(f"A condition with `{form}` is no rule for keeping a hand. Give `keep`.", "keep")
    if when.met_by_empty_hand:
        raise Refusal(
            "An empty hand would meet this condition, so it is no rule for keeping a hand. Give `keep`, or "
            "ask for the opposite and read `complement`.",
            "keep",
        )
    return when
