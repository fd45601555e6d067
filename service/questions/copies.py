"""How many should I play? The fewest copies that reach a target."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from service.conditions.tree import Not, Tree, parts_of
from service.decks.deck import Deck
from service.engine.budget import Budget
from service.engine.chance import Result, complement, shown
from service.engine.play.solver import solver_for
from service.engine.scenario import Moment, resolve
from service.engine.scenario.position import Sweep
from service.engine.scenario.timing import Never, Optimal
from service.engine.solve import Attempt, Solver, by_method
from service.messages import Refusal, plural
from service.questions.answer import deck_as_asked, with_defaults
from service.questions.combo import SingleChance, baseline
from service.questions.fact_notes import sentence
from service.questions.fetch_lands import come_or_gone
from service.questions.notes import close_call, why_no_chance
from service.questions.sweeps import SIMPLER, SweepQuestion, playable, solver_with, sweep_notes, with_each
from service.questions.wording import as_percent, each_of, moment, one_line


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


def copies(deck: Deck, question: CopiesQuestion, budget: Budget) -> FewestCopies:
    budget.advice = f"Try a `table` of a few counts, {SIMPLER}"
    deck = deck_as_asked(deck, question, budget)
    scenario = resolve(deck, question, budget, sweep=Sweep(question.vary, question.trade))
    scenario.check_deck_lasts()

    def attempt(method: Attempt, budget: Budget) -> FewestCopies:
        solver = solver_for(scenario, method, budget)
        count, result = _fewest(solver, question.target)
        if result.chance is None:
            assert result.given
            raise Refusal(f"With any number of copies, {why_no_chance(result.given)}", "given")
        reached, best = result.reaches(question.target), shown(result.chance, budget)
        amount = f"{plural(count, 'copy', 'copies')} of {each_of(question.vary)}"
        amount += f", traded with {one_line(question.trade)}{',' * reached}" if question.trade else ""
        goal = f"{as_percent(question.target)} for {one_line(scenario.when.text)} {moment(scenario)}"
        if reached:
            summary = f"It takes {amount} to reach {goal}; the chance is then {best.percent}"
        else:
            summary = f"No number of copies reaches {goal}; the best is {best.percent}, with {amount}"
        counts = (count,) * len(question.vary)
        own = solver if scenario.effects is None else solver_with(solver, come_or_gone(scenario, counts))
        return FewestCopies(
            summary=sentence(summary, scenario),
            copies=count if reached else None,
            best_copies=count,
            chance=best,
            complement=complement(result.chance, budget),
            given=result.given and shown(result.given, budget),
            played=baseline(own, own.scenario.position.with_copies(counts)),
            method=solver.method,
            question=with_defaults(question, scenario),
            notes=close_call([result]) + sweep_notes(solver, {counts: result}),
        )

    return by_method(question, budget, attempt)


def _fewest(solver: Solver, target: float) -> tuple[int, Result]:
    """The fewest copies that reach the target, or else the fewest that give the best chance."""
    position = solver.scenario.position
    names = len(position.varied)
    counts = range(max(0, position.slots) // names + 1)
    if _more_cannot_hurt(solver):
        found = cache(lambda count: next((result for _, result in playable(solver, [(count,) * names])), None))
        if most := found(counts[-1]):

            def enough(count: int) -> bool:
                result = found(count)
                return bool(result and (result.reaches(target) if most.reaches(target) else result.ties_with(most)))

            count = bisect_left(counts, True, key=enough)
            return count, found(count) or most
    best: tuple[int, Result] | None = None
    at_once = 8 if solver.scenario.policy.limit and len(position.cards) < 5 else 1  # where counting too many is cheap
    for (count, *_), result in playable(solver, [(count,) * names for count in counts], at_once):
        if result.reaches(target):
            return count, result
        if best is None or (result.value > best[1].value and not result.ties_with(best[1])):
            best = count, result
    return best or (counts[-1], with_each(solver, [(counts[-1],) * names])[0])  # raises, with the reason


def _more_cannot_hurt(solver: Solver) -> bool:
    """A keep rule, a forced redraw, a trade or a `given` can make an extra copy hurt a condition that wants it."""
    scenario = solver.scenario
    return (
        isinstance(scenario.policy, Never | Optimal)
        and not (scenario.opener or scenario.given or scenario.position.trade or solver.method == "simulated")
        and scenario.effects is None  # filler pays for discards
        and scenario.when.zones <= {"held"}
        and (not _has_a_not(scenario.when.tree) or _holding_more_helps(solver))
    )


def _holding_more_helps(solver: Solver) -> bool:
    """The `not` may be about other cards. Face-down cards are not held, so this says nothing of them."""
    scenario = solver.scenario
    helps = solver.evaluator(Moment(scenario.when, scenario.turn)).wants.helps
    return not scenario.tests_face_down and all(helps[each.at] for each in scenario.position.varied)


def _has_a_not(tree: Tree) -> bool:
    return isinstance(tree, Not) or any(map(_has_a_not, parts_of(tree)))
