"""Keep or mulligan this hand?"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple, TypeVar

from service.decks.deck import Deck
from service.engine import Budget, plan_puts_back, solve
from service.engine.chance import Chance, HowFound, shown
from service.engine.scenario import (
    ByTurn,
    Dealt,
    Hand,
    KnownHand,
    Optimal,
    Question,
    Scenario,
    check_deck_lasts,
    class_of,
    resolve,
)
from service.messages import Note, Refusal, TooComplex, note, plural
from service.names import OTHER, fold
from service.questions.answer import Answer, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.leaning import impossible
from service.questions.notes import question_notes
from service.questions.playing import floor_notes
from service.questions.wording import (
    assumptions,
    cards_in_words,
    condition_in_words,
    in_brackets,
    turn_in_words,
)

_CARD_COST_IN_MAGIC = 0.25


@dataclass(frozen=True, kw_only=True)
class MulliganQuestion(Question):
    mulligans_taken: int = 0
    card_cost: float | None = None


@dataclass(frozen=True, kw_only=True)
class AdviceQuestion(MulliganQuestion):
    hand: Mapping[str, int]


M = TypeVar("M", bound=MulliganQuestion)


class Choice(NamedTuple):
    chance: Chance
    put_back: Mapping[str, int]
    mean_hand_size: float


@dataclass(frozen=True, kw_only=True)
class Advice(Answer):
    kind = "advice"
    question: AdviceQuestion
    decision: Literal["keep", "mulligan"]
    keep: Choice
    mulligan: Choice | None
    method: HowFound


def advice(deck: Deck, question: AdviceQuestion, budget: Budget) -> Advice:
    scenario, taken = as_dealt(deck, question, budget), question.mulligans_taken
    _check_hand(scenario, taken)
    kept, *sent = solve([scenario], budget, lambda solver: solver.options(scenario, taken))
    keep, *others = [
        Choice(shown(chance, budget), _by_name(scenario, put_back), float(size))
        for chance, put_back, size in (kept, *sent)
    ]
    mulligan = others[0] if others else None
    price = scenario.mulligans.card_cost * (kept.hand_size - sent[0].hand_size) if sent else 0
    better = mulligan if sent and sent[0].chance.beats(kept.chance.value + price) else None
    going = with_defaults(question, scenario).going
    summary = (
        f"{_verdict(scenario, bool(better), (better or keep).put_back)}: the chance of "
        f"{condition_in_words(scenario)} {turn_in_words(scenario)}"
        f"{in_brackets([f'going {going}', *assumptions(scenario)])} is {keep.chance.percent} if you keep, "
        + (f"and {mulligan.chance.percent} if you mulligan" if mulligan else "and no mulligan is left")
        + (_trade(keep, mulligan) if mulligan and price else "")
    )
    notes = question_notes(scenario, budget) + floor_notes([kept.chance])
    if taken and scenario.mulligans.rule.returned == "out" and not question.removed:
        notes.append(note("returned_cards", "The cards you returned stay out of the deck: give them as `removed`."))
    if not kept.chance.value and not kept.chance.games:
        notes += impossible(scenario, f"Kept, this hand cannot meet the condition by turn {scenario.turn}.")
    notes.append(ONLY_THE_CONDITION)
    notes += _what_the_plan_does(scenario, question, bool(better), (better or keep).put_back, budget)
    return Advice(
        summary=sentence(summary, scenario),
        decision="mulligan" if better else "keep",
        keep=keep,
        mulligan=mulligan,
        method=kept.chance.method,
        question=as_understood(question, scenario),
        notes=notes,
    )


ONLY_THE_CONDITION = note(
    "only_the_condition",
    "Only the condition was weighed. A hand can be best for it and still lack what else the deck needs.",
)


def _trade(keep: Choice, mulligan: Choice) -> str:
    points = round(100 * (mulligan.chance.probability - keep.chance.probability))
    cards = f"{keep.mean_hand_size - mulligan.mean_hand_size:.1f} cards"
    return f"; a mulligan gains {plural(points, 'point')} but costs {cards}" if points > 0 else ""


def as_understood(question: M, scenario: Scenario) -> M:
    return with_defaults(question, scenario, zone=None, mulligan=None, card_cost=float(scenario.mulligans.card_cost))


def as_dealt(deck: Deck, question: MulliganQuestion, budget: Budget) -> Scenario:
    """A hand has just been dealt: the question's own, or else any. The player is to choose what is best."""
    deck, rule, taken = deck_as_asked(deck, question, budget), deck.rules.mulligan, question.mulligans_taken
    if taken > rule.limit:
        message = f"The rules allow {plural(rule.limit, 'mulligan')}. Lower `mulligans_taken`."
        raise Refusal(message, "mulligans_taken")
    scenario = resolve(deck, replace(question, hand=None, mulligan="optimal"), budget, as_dealt=question.hand)
    timing = scenario.timing
    assert isinstance(timing, ByTurn)
    # The deck must last for whatever may still happen to the hand.
    done, most = taken and not rule.starts_afresh, max(scenario.policy.limit, taken)
    start = KnownHand(question.hand) if done and question.hand is not None else Dealt(Optimal(most), None)
    check_deck_lasts(deck, replace(timing, start=start), scenario.removed)
    usual = _CARD_COST_IN_MAGIC if deck.game and deck.game.catalogue == "mtg" else 0
    card_cost = Fraction(str(usual if question.card_cost is None else question.card_cost))
    # A guide goes on from the mulligans taken, even if the player meant to take fewer.
    limit = most if question.hand is None else scenario.policy.limit
    return replace(scenario.under(Optimal(limit, card_cost=card_cost)), question=question)


def _check_hand(scenario: Scenario, taken: int) -> None:
    mulligans, cards = scenario.mulligans, sum(scenario.counts.held)
    if cards != mulligans.drawn(taken):
        raise Refusal(
            f"After {plural(taken, 'mulligan')} a hand is dealt {plural(mulligans.drawn(taken), 'card')}, but `hand` "
            f"has {cards}. Give the whole hand, with `other` for cards that the question does not mention.",
            "hand",
        )


def _verdict(scenario: Scenario, mulligans: bool, put_back: Mapping[str, int]) -> str:
    if mulligans:
        return (
            f"Return {cards_in_words(put_back, scenario.deck)}"
            if scenario.deck.rules.mulligan.select == "any"
            else "Mulligan"
        )
    return f"Keep, and bottom {cards_in_words(put_back, scenario.deck)}" if put_back else "Keep"


def _by_name(scenario: Scenario, cards: Hand) -> dict[str, int]:
    """Cards by class, in the names that the player used for the hand."""
    left, named = list(cards), {}
    for name, held in (scenario.question.hand or {}).items():
        if held:
            at = class_of(scenario.deck, scenario.classes, name, "hand")
            if count := min(held, left[at]):
                named[name] = count
                left[at] -= count
    return named


def _what_the_plan_does(
    advised: Scenario, question: AdviceQuestion, mulligans: bool, put_back: Mapping[str, int], budget: Budget
) -> list[Note]:
    """Nothing if the deck has no plan, or the plan agrees."""
    deck = advised.deck
    if not deck.spec.get("plan"):
        return []
    try:
        play = with_defaults(question, advised).play
        asked = Question(when=question.when, mulligan="fixed", max_mulligans=question.max_mulligans, play=play)
        scenario = replace(resolve(deck, asked, budget, as_dealt=question.hand), question=question)
        named = reduce(or_, [deck.piles_if_any(name) for name in question.hand], sum(advised.classes.piles))
        mentions_more = sum(scenario.classes.piles) & ~named
        if advised.counts.held[-1] and mentions_more and any(fold(name) == OTHER for name in question.hand):
            raise Refusal("It tells apart cards that `hand` gives as `other`.")
    except TooComplex:
        raise
    except Refusal as refusal:
        return [note("plan_not_applied", f"The deck's `plan` could not be tried on this hand. {refusal.message}")]
    options = [_by_name(scenario, cards) for cards in plan_puts_back(scenario, question.mulligans_taken, budget)]
    plan_mulligans = not options or (not deck.rules.mulligan.starts_afresh and all(options))
    if mulligans == plan_mulligans and (not options or put_back in options):
        return []
    verdict = _verdict(scenario, plan_mulligans, options[0] if options else {})
    return [note("plan_differs", f"The deck's `plan` would {verdict[0].lower()}{verdict[1:]}.")]
