"""A batch's fields: any question's, as defaults, and the questions themselves."""

from dataclasses import replace
from functools import partial
from typing import Any

from marshmallow import ValidationError, fields

from service import limits
from service.api.kinds import KINDS, Fields, Kind
from service.api.problems import as_problem
from service.api.schemas import answer_parts, answers, questions
from service.api.schemas.dumping import ByKind
from service.api.schemas.shapes import by_name, constant, many
from service.decks.deck import Deck
from service.engine import costs
from service.engine.budget import Budget
from service.engine.scenario.question import Question
from service.fields import Several, Strict, reference
from service.messages import Refusal, plural
from service.names import did_you_mean
from service.questions.answer import Answer, deck_as_asked
from service.questions.batch import Batch, Unanswered, share_out
from service.questions.defaults import inherited
from service.questions.shelf import Shelf

_ADDED_TO_THE_DECK = ("groups", "goals")
_LABEL = questions.Labelled()
RESULTS = {name: kind.answer for name, kind in KINDS.items()} | {"problem": answers.BatchProblem}


def _any_question_field() -> dict[str, Any]:
    """Where kinds differ in a field, the first has the widest."""
    declared: dict[str, Any] = {}
    for kind in reversed(KINDS.values()):
        declared |= type(kind.question)().fields
    for field in declared.values():
        field.required = False
    return declared


class BatchQuestion(type("Defaults", (Strict,), _any_question_field())):  # type: ignore[misc]
    # Each is checked when its turn comes, so that a bad one spoils only its own answer.
    questions = Several(
        fields.Raw(allow_none=True, metadata={"schema": reference("BatchItem")}),
        "Each has a `kind` and that kind's fields. The batch's other fields are their defaults.",
        most=limits.BATCH_QUESTIONS,
        required=True,
    )


class BatchAnswer(answer_parts.Answer):
    kind = constant("batch")
    answers = many(ByKind("BatchResult", RESULTS), "In the order asked.")
    question = by_name(fields.Raw(), "The batch's own `groups` and `goals`; each answer has its own `question`.")


def batch(deck: Deck, asked: Fields, budget: Budget, shelf: Shelf) -> Batch:
    names = {field: asked[field] for field in _ADDED_TO_THE_DECK if asked.get(field)}
    deck = deck_as_asked(deck, Question(**names), budget)
    defaults = {field: value for field, value in asked.items() if field not in _ADDED_TO_THE_DECK}
    results = share_out([partial(_ask, deck, each, defaults, shelf) for each in asked["questions"]], budget)
    labelled: list[Answer | Unanswered] = []
    for question, result in zip(asked["questions"], results, strict=True):
        label = None if _LABEL.validate(_label_of(question)) else _label_of(question).get("label")
        if isinstance(result, Exception):
            labelled.append(Unanswered(**as_problem(result).document(), label=label))
        else:
            labelled.append(replace(result, label=label) if label else result)
    answered = sum(not isinstance(result, Exception) for result in results)
    summary = f"Answered {answered} of {plural(len(results), 'question')}."
    return Batch(summary=summary, answers=labelled, question=names, notes=[])


def _ask(deck: Deck, question: Any, defaults: Fields, shelf: Shelf, budget: Budget) -> Answer:
    kind = _kind_of(question)
    takes = kind.question.fields
    if errors := _LABEL.validate(_label_of(question)):
        raise ValidationError(errors)
    own = {name: value for name, value in question.items() if name not in ("kind", "label")}
    # The hand of `advice` is still to be mulliganed, so it rules out no limit on mulligans.
    given = inherited(defaults, own) if "mulligan" in takes else defaults
    given = {name: value for name, value in given.items() if name in takes and name not in own}
    budget.spend(costs.loading(len(ascii(given))))
    for name in given.keys() & {"mulligan", "method"}:  # some kinds allow fewer of their values
        own[name] = given.pop(name)
    return kind.ask(deck, given | kind.question.load(own, partial=tuple(given)), budget, shelf)


def _label_of(question: Any) -> Fields:
    return {"label": question["label"]} if isinstance(question, dict) and "label" in question else {}


def _kind_of(question: Any) -> Kind:
    name = question.get("kind") if isinstance(question, dict) else None
    if not isinstance(name, str) or name not in KINDS:
        hint = did_you_mean(name, KINDS) if isinstance(name, str) else ""
        raise Refusal(f"Each question is an object whose `kind` is one of: {', '.join(KINDS)}.{hint}", "kind")
    return KINDS[name]


BATCH = Kind(
    "batch",
    "Up to 100 questions at once; a bad one does not spoil the others",
    BatchQuestion(),
    dict,
    batch,
    BatchAnswer,
    {"questions": [{"kind": "at-least", "group": "defence"}, {"kind": "combo", "when": "defense and nexus"}]},
    uses_the_shelf=True,
)
