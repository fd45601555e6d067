"""The chance of each number of a card or group."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from service.conditions.grammar import name_as_written
from service.conditions.tree import And, AtLeast, Condition, Not
from service.decks.deck import Deck
from service.decks.identity import shown_name
from service.engine import Budget, Distribution, Solver, costs, solve, without_replacement
from service.engine.chance import Chance, Figure, HowFound, Result, ratio, shown
from service.engine.scenario import Fixed, Moment, Question, Scenario, read_condition, resolve
from service.messages import Refusal
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.notes import question_notes, why_no_chance
from service.questions.wording import moment, one_line


@dataclass(frozen=True, kw_only=True)
class DistributionQuestion(Question):
    group: str


class CountRow(NamedTuple):
    copies: int
    exactly: Chance
    at_least: Chance
    at_most: Chance


@dataclass(frozen=True, kw_only=True)
class CountChances(Answer):
    kind = "distribution"
    question: DistributionQuestion
    rows: Sequence[CountRow]
    mean: float
    standard_deviation: float
    method: HowFound
    given: Chance | None
    mulligan_rate: float | None
    mean_hand_size: float | None


@advising("Ask about fewer draws, or ask for one count with `exact`, `at-least` or `at-most`.")
def distribution(deck: Deck, question: DistributionQuestion, budget: Budget) -> CountChances:
    deck = deck_as_asked(deck, question, budget)
    name = one_line(shown_name(deck, deck.find(question.group, "group").spelling))
    when = read_condition(deck, f"{name_as_written(question.group)} >= 1", "group", budget)
    scenario = resolve(deck, question, budget, when=when, field="group", only_fixed=True)
    scenario.check_deck_lasts()
    planned = isinstance(scenario.policy, Fixed)

    def counted(solver: Solver) -> tuple[Distribution, Result | None, HowFound]:
        if planned or scenario.opener or scenario.given or solver.plays_games(scenario):
            return *_count_by_count(solver, scenario), solver.method(scenario)
        return _hypergeometric(scenario, solver.budget), None, solver.method(scenario)

    held, first, method = solve([scenario], budget, counted)
    games = first.chance.games if first and first.chance else 0
    mean, deviation = held.mean_and_deviation()
    about = "about " * (method == "simulated")

    def show(ways: int) -> Chance:
        if method == "exact":
            return ratio(ways, held.total, budget)
        budget.spend(costs.fraction(held.total.bit_length()))
        return shown(Figure(Fraction(ways, held.total), method, games), budget)

    return CountChances(
        summary=sentence(f"The mean number of {name} {moment(scenario)} is {about}{mean:.2f}", scenario),
        rows=count_rows(held, show),
        mean=mean,
        standard_deviation=deviation,
        method=method,
        given=shown(first.given, budget) if first and first.given else None,
        mulligan_rate=float(first.mulligan_rate) if first and planned else None,
        mean_hand_size=float(first.mean_hand_size) if first and planned else None,
        question=with_defaults(question, scenario, mulligan="fixed" if planned else None),
        notes=question_notes(scenario, budget),
    )


def count_rows(held: Distribution, show: Callable[[int], Chance]) -> list[CountRow]:
    return [
        CountRow(count, show(ways), show(held.total - at_most + ways), show(at_most))
        for count, (ways, at_most) in enumerate(zip(held.ways, accumulate(held.ways), strict=True))
    ]


def _hypergeometric(scenario: Scenario, budget: Budget) -> Distribution:
    (cards, hand, *_), names = scenario.counts, scenario.when.names
    held, copies = scenario.count(names, hand), scenario.count(names, cards)
    pool = sum(cards) - sum(hand)
    drawn = without_replacement(pool, copies - held, scenario.unknown_by(scenario.turn), budget)
    return drawn if scenario.tests_face_down else Distribution([0] * held + drawn.ways, drawn.total)


def _count_by_count(solver: Solver, scenario: Scenario) -> tuple[Distribution, Result]:
    """Mulligans and `given` bend the distribution, so each count is its own question."""
    (cards, hand, *_), names = scenario.counts, scenario.when.names
    in_hand = 0 if scenario.tests_face_down else scenario.count(names, hand)
    most = min(scenario.count(names, cards), in_hand + scenario.unknown_by(scenario.turn))
    solver.budget.spend(costs.rewriting(2) * (most + 1))
    counts = [Condition("", And((AtLeast(names, count), Not(AtLeast(names, count + 1))))) for count in range(most + 1)]
    (results,) = solver.results(scenario, [cards], [Moment(count, scenario.turn) for count in counts])
    if results[0].chance is None:
        assert results[0].given
        raise Refusal(f"There is no such distribution, since {why_no_chance(results[0].given)}", "given")
    chances = [result.value for result in results]
    while not chances[-1] and not solver.plays_games(scenario):
        chances.pop()
    common = lcm(*(chance.denominator for chance in chances))
    ways = [int(chance * common) for chance in chances]
    return Distribution(ways, sum(ways)), results[0]
