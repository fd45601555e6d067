"""Many questions about one deck, under one work budget."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from marshmallow import ValidationError

from service.engine import Budget
from service.messages import Refusal, TooComplex
from service.questions.answer import Answer
from service.questions.builds import with_shares

Job = Callable[[Budget], Answer]
Failure = Refusal | ValidationError


@dataclass(frozen=True)
class Unanswered:
    """The problem that the question would have got alone."""

    kind: ClassVar[str] = "problem"
    type: str
    title: str
    status: int
    detail: str
    errors: Sequence[Mapping[str, str]]
    label: str | None = None


@dataclass(frozen=True, kw_only=True)
class Batch(Answer):
    kind = "batch"
    question: Mapping[str, Any]  # the fields at its top
    answers: Sequence[Answer | Unanswered]


def share_out(jobs: Sequence[Job], budget: Budget) -> list[Answer | Failure]:
    """One huge question must not starve the rest.

    So each first gets a small share of the work. Those that it refuses then take turns, each with half of what is
    left. Those that got only a rough answer share the rest.
    """
    first = budget.work / 5 / len(jobs)
    results = [_attempt(job, budget, first) for job in jobs]
    refused = [at for at, result in enumerate(results) if isinstance(result, TooComplex)]
    rough = [at for at, result in enumerate(results) if isinstance(result, Answer) and _is_rough(result)]
    for shares, at in with_shares([*refused, *rough]):
        if at in refused:
            results[at] = _attempt(jobs[at], budget, budget.left / min(shares, 2))
        elif budget.left / shares > first:
            better = _attempt(jobs[at], budget, budget.left / shares)
            results[at] = better if isinstance(better, Answer) else results[at]
    return results


def _is_rough(answer: Answer) -> bool:
    cut_short = any(each["code"] in ("section_left_out", "not_every_split", "not_every_build") for each in answer.notes)
    return cut_short or getattr(answer, "method", None) in ("simulated", "floor")


def _attempt(job: Job, budget: Budget, work: float) -> Answer | Failure:
    try:
        with budget.share(work) as share:
            return job(share)
    except TooComplex as error:
        # A new one, since the old one's frames would keep the failed work in memory.
        return TooComplex(f"{error.message} The questions of a batch share one budget, so it may fit alone.")
    except (Refusal, ValidationError) as error:
        return error.with_traceback(None)
