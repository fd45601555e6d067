"""The best ways to share some slots between groups."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from service.decks.deck import Deck
from service.decks.identity import shown_names
from service.engine import Budget
from service.engine.chance import Chance, HowFound, least_exact, shown
from service.engine.scenario import Question, Sweep, resolve
from service.messages import Refusal, note, plural
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.builds import Aim, search
from service.questions.fact_notes import sentence
from service.questions.notes import close_call, why_no_chance
from service.questions.space import Space, most_allowed, read_bounds
from service.questions.sweeps import SIMPLER, sweep_notes
from service.questions.wording import cards_in_words, condition_in_words, moment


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


@advising(f"Narrow the search with `min` and `max`, vary fewer names, {SIMPLER}")
def best_split(deck: Deck, question: BestSplitQuestion, budget: Budget) -> BestSplit:
    vary, slots = question.vary, question.slots
    scenario = resolve(deck_as_asked(deck, question, budget), question, budget, sweep=Sweep(vary))
    scenario.check_deck_lasts()
    lows = read_bounds(scenario.deck, vary, question.min, "min", [0] * len(vary))
    # On a copy of the deck, since an answer takes a look at the facts for leaning on them.
    allowed = most_allowed(replace(scenario.deck), [each.piles for each in scenario.counts.varied], slots)
    highs = read_bounds(scenario.deck, vary, question.max, "max", list(map(max, allowed, lows)))
    _check_bounds(scenario.counts.slots, slots, lows, highs)
    space = Space(lows, highs, [slots], (0,) * len(vary), max_swaps=slots)

    def by_name(counts: Sequence[int]) -> dict[str, int]:
        return dict(zip(vary, counts, strict=True))

    results, tried, every_split = search([Aim(scenario)], space, lambda _, result: result.value, budget)
    best = heapq.nlargest(question.top, results.items(), key=lambda each: (each[1].value, each[0]))
    splits = [Split(by_name(counts), shown(result.chance, budget)) for counts, result in best if result.chance]
    if not splits:
        if not best:
            scenario.check_can_open(scenario.counts.with_copies(space.first()))  # raises, with the reason
        premise = best[0][1].given
        assert premise
        raise Refusal(f"With any split, {why_no_chance(premise)}", "given")
    budget.write(len(splits) * len(ascii(vary)))
    best_one = "The best split" if every_split else "The best split found"
    summary = (
        f"{best_one} of {plural(slots, 'slot')} for {condition_in_words(scenario)} {moment(scenario)} is "
        f"{cards_in_words(splits[0].counts, deck)}, with {splits[0].chance.percent}"
    )
    return BestSplit(
        summary=sentence(summary, scenario),
        splits=splits,
        names=shown_names(deck, vary),
        splits_tried=tried,
        method=least_exact(result.method for _, result in best),
        question=with_defaults(question, scenario, min=by_name(lows), max=by_name(highs)),
        notes=[_NOT_EVERY_SPLIT] * (not every_split)
        + close_call([best[0][1]])
        + sweep_notes(scenario, dict(best[:1]), budget),
    )


_NOT_EVERY_SPLIT = note(
    "not_every_split",
    "There are too many splits to try them all. Cards were moved between the names for as long as that helped, "
    "so a better split may exist.",
)


def _check_bounds(room: int, slots: int, lows: Sequence[int], highs: Sequence[int]) -> None:
    if slots > room:
        raise Refusal(
            f"The deck has room for {plural(max(0, room), 'slot')}: the varied names trade only "
            "with cards that the question does not mention. Lower `slots`.",
            "slots",
        )
    if not sum(lows) <= slots <= sum(highs) or any(map(int.__gt__, lows, highs)):
        advice = "Widen them: unless it is given, `max` is the copies that the game allows."
        raise Refusal(f"No split of {plural(slots, 'slot')} lies within `min` and `max`. {advice}", "slots")
