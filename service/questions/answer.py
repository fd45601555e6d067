"""What every answer has, and the first and last steps towards one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypeVar

from service.decks.building import with_names
from service.decks.deck import Deck
from service.decks.identity import with_cards_joined
from service.engine import Budget, OverBudget, costs
from service.engine.scenario import Dealt, Fixed, Never, Question, Scenario, TopCards
from service.messages import Note, TooComplex
from service.questions.playing import with_effects

Q = TypeVar("Q", bound=Question)


@dataclass(frozen=True, kw_only=True)
class Answer:
    kind: ClassVar[str]
    summary: str
    notes: Sequence[Note]
    question: Any  # as asked, with its defaults filled in. Each kind narrows this
    label: str | None = None  # from a batch
    names: Mapping[str, str] = field(default_factory=dict)  # printed, by id, for a table's labels; not in the JSON

    @property
    def title(self) -> str | None:
        return getattr(self.question, "title", None)


def deck_as_asked(deck: Deck, question: Question, budget: Budget) -> Deck:
    deck = with_cards_joined(deck)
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
    if scenario.plays:
        settled["play"] = "optimal"
    if isinstance(policy, Fixed):
        settled["prefer"] = [entry.condition.text for entry in policy.prefer]
    return replace(question, **settled | others)


@contextmanager
def advising(advice: str) -> Iterator[None]:
    """Says what to ask instead, if the budget runs out. It serves as a decorator too."""
    try:
        yield
    except OverBudget as refusal:
        raise TooComplex(f"{refusal.message} {advice}") from None
