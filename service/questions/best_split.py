"""The best ways to share some slots between groups."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from service.decks.deck import Deck
from service.engine.budget import Budget
from service.engine.chance import Chance, HowFound, shown
from service.engine.scenario import resolve
from service.engine.scenario.position import Sweep
from service.engine.scenario.question import Question
from service.engine.solve import Attempt, by_method
from service.messages import Refusal, note, plural, quoted
from service.names import did_you_mean, fold
from service.questions.answer import Answer, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.notes import close_call, why_no_chance
from service.questions.splits import Bounds, search_splits
from service.questions.sweeps import SIMPLER, sweep_notes, with_each
from service.questions.wording import cards_in_words, moment, one_line


@dataclass(frozen=True, kw_only=True)
class BestSplitQuestion(Question):
    vary: Sequence[str]
    slots: int
    min: Mapping[str, int] | None = None
    max: Mapping[str, int] | None = None
    top: int = 10


class Split(NamedTuple):
    counts: Mapping[str, int]
    chance: Chance


@dataclass(frozen=True, kw_only=True)
class BestSplit(Answer):
    kind = "best-split"
    question: BestSplitQuestion
    splits: Sequence[Split]
    splits_tried: int
    method: HowFound


def best_split(deck: Deck, question: BestSplitQuestion, budget: Budget) -> BestSplit:
    budget.advice = f"Narrow the search with `min` and `max`, vary fewer names, {SIMPLER}"
    vary, slots = question.vary, question.slots
    scenario = resolve(deck_as_asked(deck, question, budget), question, budget, sweep=Sweep(vary))
    scenario.check_deck_lasts()
    lows, highs = _bounds(vary, question.min, "min", 0), _bounds(vary, question.max, "max", slots)
    _check_bounds(scenario.position.slots, slots, lows, highs)
    bounds = Bounds(slots, lows, highs)

    def by_name(counts: Sequence[int]) -> dict[str, int]:
        return dict(zip(vary, counts, strict=True))

    def attempt(method: Attempt, budget: Budget) -> BestSplit:
        budget.could_simulate = scenario.chooses_blind
        solver, tried, results = search_splits(scenario, bounds, method, budget)
        best = heapq.nlargest(question.top, results, key=lambda each: (each[1].value, each[0]))
        every_split = next(islice(bounds.splits(), len(tried), None), None) is None
        splits = [Split(by_name(counts), shown(result.chance, budget)) for counts, result in best if result.chance]
        if not splits:
            premise = (best[0][1] if best else with_each(solver, tried[:1])[0]).given  # or raises, with the reason
            assert premise
            raise Refusal(f"With any split, {why_no_chance(premise)}", "given")
        budget.write(len(splits) * len(ascii(vary)))
        best_one = "The best split" if every_split else "The best split found"
        summary = (
            f"{best_one} of {plural(slots, 'slot')} for {one_line(scenario.when.text)} {moment(scenario)} is "
            f"{cards_in_words(splits[0].counts)}, with {splits[0].chance.percent}"
        )
        return BestSplit(
            summary=sentence(summary, scenario),
            splits=splits,
            splits_tried=len(tried),
            method=solver.method,
            question=with_defaults(question, scenario, min=by_name(lows), max=by_name(highs)),
            notes=[_NOT_EVERY_SPLIT] * (not every_split)
            + close_call([best[0][1]])
            + sweep_notes(solver, dict(best[:1])),
        )

    return by_method(question, budget, attempt)


_NOT_EVERY_SPLIT = note(
    "not_every_split",
    "There are too many splits to try them all. Cards were moved between the names for as long as that helped, "
    "so a better split may exist.",
)


def _bounds(vary: Sequence[str], given: Mapping[str, int] | None, field: str, default: int) -> list[int]:
    varied = [fold(name) for name in vary]
    bounds: dict[str, int] = {}
    for name, bound in (given or {}).items():
        if fold(name) not in varied:
            raise Refusal(f"{quoted(name)} in `{field}` is not in `vary`.{did_you_mean(name, vary)}", field)
        if fold(name) in bounds:
            raise Refusal(f"`{field}` has {quoted(name)} twice. Drop one.", field)
        bounds[fold(name)] = bound
    return [bounds.get(name, default) for name in varied]


def _check_bounds(room: int, slots: int, lows: Sequence[int], highs: Sequence[int]) -> None:
    if slots > room:
        raise Refusal(
            f"The deck has room for {plural(max(0, room), 'slot')}: the varied names trade only "
            "with cards that the question does not mention. Lower `slots`.",
            "slots",
        )
    if not sum(lows) <= slots <= sum(highs) or any(map(int.__gt__, lows, highs)):
        raise Refusal(f"No split of {plural(slots, 'slot')} lies within `min` and `max`. Widen them.", "slots")
