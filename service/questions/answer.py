"""What every answer has, and the first and last steps towards one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from service.decks.building import with_names
from service.decks.deck import Deck
from service.engine import costs
from service.engine.budget import Budget
from service.engine.chance import MOST_EXACT_FIRST, HowFound
from service.engine.scenario import Scenario
from service.engine.scenario.question import Question
from service.engine.scenario.timing import Dealt, Fixed, Never, TopCards
from service.messages import Note
from service.questions.playing import with_effects

Q = TypeVar("Q", bound=Question)


@dataclass(frozen=True, kw_only=True)
class Answer:
    kind: ClassVar[str]
    summary: str
    notes: Sequence[Note]
    question: Any  # as asked, with its defaults filled in. Each kind narrows this
    label: str | None = None  # from a batch

    @property
    def title(self) -> str | None:
        return getattr(self.question, "title", None)


def deck_as_asked(deck: Deck, question: Question, budget: Budget) -> Deck:
    if question.groups or question.goals:
        budget.spend(costs.rebuilding_a_deck(deck.characters + len(ascii((question.groups, question.goals)))))
        deck = with_names(deck, question.groups or {}, question.goals or {})
    return with_effects(deck, question, budget) if question.effects or question.known_effects else deck


def with_defaults(question: Q, scenario: Scenario, **others: Any) -> Q:
    """The question as it was understood. Asked again, it gives the same answer."""
    timing, policy = scenario.timing, scenario.policy
    settled: dict[str, Any] = {"removed": question.removed or None}
    if not isinstance(timing, TopCards):
        settled |= {
            "turn": timing.turn,
            "going": timing.going,
            "zone": "face_down" if timing.face_down else "hand",
            "mulligan": policy.name if isinstance(timing.start, Dealt) else None,
            "keep": [keep.text for keep in policy.keep] or None,
            "max_mulligans": None if isinstance(policy, Never) else policy.limit,
        }
    if scenario.effects is not None:
        settled["play"] = "optimal"
    if isinstance(policy, Fixed):
        settled["prefer"] = [entry.condition.text for entry in policy.prefer]
    return replace(question, **settled | others)


def least_exact(methods: Iterable[HowFound]) -> HowFound:
    return max(methods, key=MOST_EXACT_FIRST.index, default="exact")
