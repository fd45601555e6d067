"""How many should I play? The fewest copies that reach a target."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from service.decks.deck import Deck
from service.engine import Budget, Solver, more_cannot_hurt, solve
from service.engine.chance import Result, complement, shown
from service.engine.scenario import Scenario, Sweep, resolve
from service.messages import Refusal, plural
from service.questions.answer import advising, deck_as_asked, with_defaults
from service.questions.builds import Aim, Scale, with_each
from service.questions.combo import SingleChance, baseline
from service.questions.fact_notes import sentence
from service.questions.fetch_lands import lands_added_or_cut, with_lands_settled
from service.questions.notes import close_call, why_no_chance
from service.questions.space import Build
from service.questions.sweeps import SIMPLER, SweepQuestion, sweep_notes
from service.questions.wording import as_percent, condition_in_words, each_of, moment


@dataclass(frozen=True, kw_only=True)
class CopiesQuestion(SweepQuestion):
    vary: Sequence[str]
    target: float


@dataclass(frozen=True, kw_only=True)
class FewestCopies(SingleChance):
    kind = "copies"
    question: CopiesQuestion
    copies: int | None
    best_copies: int


@advising(f"Try a `table` of a few counts, {SIMPLER}")
def copies(deck: Deck, question: CopiesQuestion, budget: Budget) -> FewestCopies:
    deck = deck_as_asked(deck, question, budget)
    scenario = resolve(deck, question, budget, sweep=Sweep(question.vary, question.trade))
    scenario.check_deck_lasts()
    count, result = solve([scenario], budget, lambda solver: _fewest(solver, scenario, question.target))
    if result.chance is None:
        assert result.given
        raise Refusal(f"With any number of copies, {why_no_chance(result.given)}", "given")
    reached, best = result.reaches(question.target), shown(result.chance, budget)
    amount = f"{plural(count, 'copy', 'copies')} of {each_of(question.vary, deck)}"
    amount += f", traded with {each_of([question.trade], deck)}{',' * reached}" if question.trade else ""
    goal = f"{as_percent(question.target)} for {condition_in_words(scenario)} {moment(scenario)}"
    if reached:
        summary = f"It takes {amount} to reach {goal}; the chance is then {best.percent}"
    else:
        summary = f"No number of copies reaches {goal}; the best is {best.percent}, with {amount}"
    counts = (count,) * len(question.vary)
    own = with_lands_settled(scenario, lands_added_or_cut(scenario, counts), budget) if scenario.plays else scenario
    return FewestCopies(
        summary=sentence(summary, scenario),
        copies=count if reached else None,
        best_copies=count,
        chance=best,
        complement=complement(result.chance, budget),
        given=result.given and shown(result.given, budget),
        played=baseline(own, own.counts.with_copies(counts), budget),
        method=result.method,
        question=with_defaults(question, scenario),
        notes=close_call([result]) + sweep_notes(scenario, {counts: result}, budget),
    )


def _fewest(solver: Solver, scenario: Scenario, target: float) -> tuple[int, Result]:
    """The fewest copies that reach the target, or else the fewest that give the best chance."""
    scale, names = Scale([Aim(scenario)], solver), len(scenario.counts.varied)
    builds = [(count,) * names for count in range(max(0, scenario.counts.slots) // names + 1)]
    if not scale.plays_games and more_cannot_hurt(scenario, solver.budget) and (most := scale.one(builds[-1])):

        def enough(build: Build) -> bool:
            result = scale.one(build)
            return bool(result and (result.reaches(target) if most.reaches(target) else result.ties_with(most)))

        count = bisect_left(builds, True, key=enough)
        return count, scale.one(builds[count]) or most
    best: tuple[int, Result] | None = None
    at_once = 8 if scenario.policy.limit and len(scenario.counts.cards) < 5 else 1  # where counting too many is cheap
    for (count, *_), result in scale.weigh(builds, at_once):
        if result.reaches(target):
            return count, result
        if best is None or (result.value > best[1].value and not result.ties_with(best[1])):
            best = count, result
    return best or (len(builds) - 1, with_each(solver, scenario, builds[-1:])[0])  # raises, with the reason
