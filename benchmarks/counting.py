"""Questions a to d in process, against scipy and icepool."""

from fractions import Fraction
from statistics import geometric_mean, median

from benchmarks.measure import duration, print_table, seconds_each, times
from benchmarks.peers import SCIPY, Route, icepool_evaluator
from benchmarks.questions import QUESTIONS, as_request
from service.conditions import grammar
from service.decks.building import build_deck
from service.engine import chances
from service.engine.budget import PLANS, Budget
from service.engine.distributions import without_replacement
from service.engine.scenario import resolve
from service.engine.scenario.question import Question
from service.questions.turns import curve

DECKS = 40
ROUNDS = 7


def ours(question):
    """From a deck and the condition's text to exact fractions, as a request does it."""
    kind, fields = as_request(question, 0, {})
    asked = Question(when=fields["when"], draws=fields.get("draws"))

    def ask(deck):
        budget = Budget()
        scenario = resolve(deck, asked, budget)
        moments = curve(scenario, fields["through"]) if kind == "turns" else None
        return [result.value for result in chances(scenario, budget, moments)]

    return Route(lambda size, groups: build_deck(as_request(question, size, groups)[1]["deck"]), ask)


def ours_first_time(question):
    """The same, for a condition that the worker has never seen."""
    route = ours(question)

    def ask(deck):
        PLANS.clear()
        grammar.forget()
        return route.ask(deck)

    return route._replace(ask=ask)


def our_calculator(question):
    """What /v1/calculator does for one card."""

    def ask(deck):
        drawn = without_replacement(*deck, question.draws[0], Budget())
        return [Fraction(drawn.at_least(1), drawn.total)]

    return Route(lambda size, groups: (size, groups["a"]), ask)


def race(question, makers, rounds=ROUNDS):
    """Median seconds for each route, taking turns so that all meet the same machine. Their answers must agree."""
    warm_up, *decks = question.decks(DECKS + 1)
    seconds, expected = {maker: [] for maker in makers}, None
    for _ in range(rounds):
        for maker in makers:
            route = maker(question)
            route.ask(route.build(*warm_up))
            taken, answers = seconds_each(route.ask, [route.build(*deck) for deck in decks])
            seconds[maker].append(taken)
            chances = [chance for answer in answers for chance in answer]
            expected = expected or chances
            for got, wanted in zip(chances, expected, strict=True):
                assert abs(got - wanted) <= (0 if isinstance(got, Fraction) else 1e-9), (maker.__name__, got, wanted)
    return {maker: median(taken) for maker, taken in seconds.items()}


def run():
    rows, ratios = [], []
    for name, question in QUESTIONS.items():
        best = our_calculator if name == "a" else ours
        taken = race(question, list(dict.fromkeys([best, ours, ours_first_time, *SCIPY[name], icepool_evaluator])))
        scipy, pool = min(taken[maker] for maker in SCIPY[name]), taken[icepool_evaluator]
        ratios.append(min(scipy, pool) / taken[best])
        figures = (taken[best], scipy, pool)
        rows.append([name, *map(duration, figures), times(ratios[-1]), times(pool / taken[best])])
        rows[-1].append(times(min(scipy, pool) / taken[ours_first_time]))
        if best is not ours:
            as_condition = times(min(scipy, pool) / taken[ours])
    headers = ["Question", "deckodds", "scipy", "icepool", "Lead over the faster", "Over icepool", "Lead, first time"]
    print_table(headers, rows)
    print(f"\nGeometric mean of the leads: {times(geometric_mean(ratios))}. Question a as a condition: {as_condition}.")
