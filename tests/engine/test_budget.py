"""What must fit the default budget, and what must be refused. Work is counted, never timed."""

import random
import tracemalloc
from fractions import Fraction
from math import comb

import pytest

from service import limits
from service.engine import checking
from service.engine.budget import HEAVY_WORK, PLANS, WORK, Budget
from service.engine.counting import draw_counter, matrices
from service.messages import TooComplex
from tests.asking import ask, chance

FIVE = {"a": 4, "b": 7, "c": 8, "d": 6, "lands": 23}


def work(kind, deck, **fields):
    budget = Budget()
    ask(kind, deck, budget=budget, **fields)
    return budget.spent


OVER_FIVE = [
    "(a and b or c >= 2 and d) and lands >= 3",
    "(a and b or c >= 2 and d <= 1) and lands in 3..5",
    "a by 1 and (b and lands >= 2) by 2 and (c or d) by 3 and lands >= 4",
]


# From listing every hand, every choice and every order of draws, in floats.
@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("mtg", [0.640180832542, 0.716394866248, 0.191184079095]),
        ("mtg-commander", [0.262135434871, 0.344230871864, 0.037587243146]),
        ("lorcana", [0.690578754072, 0.681237293729, 0.277418461808]),
    ],
)
def test_optimal_mulligans_over_five_groups_fit(game, expected):
    found = [
        chance("combo", {"game": game, "groups": FIVE}, when=when, turn=4, mulligan="optimal") for when in OVER_FIVE
    ]
    assert found == pytest.approx(expected, abs=1e-11)


def test_optimal_london_mulligans_over_four_combos_fit():
    deck = {"game": "mtg", "groups": dict(zip("abcdefgh", [4, 3] * 4, strict=True)) | {"lands": 22}}
    when = "(a and b or c and d or e and f or g and h) and lands >= 3"
    assert chance("combo", deck, when=when, turn=4, mulligan="optimal") == pytest.approx(0.7042033877769461, abs=1e-12)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("combo", {"when": OVER_FIVE[1], "turn": 4, "mulligan": "optimal"}),
        ("turns", {"when": OVER_FIVE[2], "through": 6, "keep": "lands in 2..5", "max_mulligans": 1}),
        ("distribution", {"group": "lands", "given": "a", "keep": "lands in 2..5"}),
        ("turns", {"when": "a and lands in 2..3", "through": 2, "method": "simulated", "given": "b"}),
    ],
)
def test_an_answer_is_the_same_when_every_cache_overflows_and_every_batch_is_split(kind, fields, monkeypatch):
    deck = {"game": "mtg", "groups": FIVE}
    expected = ask(kind, deck, **fields)
    PLANS.clear()
    monkeypatch.setattr(PLANS, "MOST_IN_ALL", 0)
    monkeypatch.setattr(checking, "_MOST_COUNTS", 0)
    monkeypatch.setattr(matrices, "_MOST_FLOATS", 2000)
    assert ask(kind, deck, budget=Budget(1e9), **fields) == expected
    monkeypatch.setattr(draw_counter, "_FEWEST_FOR_MATRICES", 10**9)
    monkeypatch.setattr(limits, "COUNTING_MEMORY_BYTES", 20_000)
    assert ask(kind, deck, budget=Budget(1e9), **fields) == expected


def test_ten_distinct_alternatives_over_fifteen_overlapping_cards_fit():
    rng = random.Random(3)
    cards = {f"c{number}": rng.randint(1, 3) for number in range(15)}
    groups = {f"g{number}": rng.sample(list(cards), 4) for number in range(14)}
    alternatives = [f"distinct({', '.join(rng.sample(list(groups), 3))})" for _ in range(10)]
    deck = {"game": "yugioh", "cards": cards, "groups": groups}
    each = [chance("combo", deck, when=when, going="second") for when in alternatives]
    assert max(each) < chance("combo", deck, when=" or ".join(alternatives), going="second") < 1


@pytest.mark.parametrize("game", ["bss", "mtg", "mtg-vancouver", "lorcana", "riftbound"])
def test_three_groups_over_24_slots_fit_with_optimal_mulligans(game):
    deck, fields = {"game": game, "groups": dict.fromkeys("abc", 3)}, {"turn": 3, "mulligan": "optimal"}
    when = "a by 1 and b >= 2 and c = 1"
    answer = ask("best-split", deck, when=when, vary=list("abc"), slots=24, **fields)
    best = answer["splits"][0]
    assert answer["splits_tried"] == 325
    assert Fraction(best["fraction"]) == chance("combo", deck | {"groups": best["counts"]}, when=when, **fields)


def test_independent_pairs_cost_their_number_not_two_to_its_power():
    def pairs(count):
        when = " or ".join(f"c{number} and c{number + count}" for number in range(count))
        return work("combo", {"size": 99, "groups": {f"c{n}": 1 for n in range(2 * count)}}, when=when, draws=20)

    assert pairs(36) < 4 * pairs(18)


def test_the_largest_deck_is_exact():
    found = chance("exact", {"size": 10_000, "groups": {"a": 5000}}, group="a", count=2500, draws=5000)
    assert found == Fraction(comb(5000, 2500) ** 2, comb(10_000, 5000))


MANY = {"game": "mtg", "size": 200, "groups": {f"g{number}": 4 for number in range(30)}}
ALL = " and ".join(MANY["groups"])


@pytest.mark.parametrize(
    ("kind", "fields", "advice"),
    [
        ("combo", {"when": ALL, "turn": 30, "mulligan": "optimal"}, "fewer groups"),
        ("combo", {"when": " and ".join(f"g{turn} by {turn}" for turn in range(30))}, "fewer deadlines"),
        ("combo", {"when": f"distinct({', '.join(f'g0 + {name}' for name in MANY['groups'])})"}, "fewer groups"),
        ("best-split", {"when": ALL, "vary": list(MANY["groups"])[:9], "slots": 60}, "`min` and `max`"),
    ],
)
def test_what_is_beyond_the_budget_is_refused_with_advice(kind, fields, advice):
    with pytest.raises(TooComplex, match=advice):
        ask(kind, MANY, **fields)


def test_any_one_of_many_cards_is_as_cheap_as_one_group():
    fields = {"turn": 2, "keep": "g0 in 1..3"}
    as_a_union = chance("combo", MANY, when=" + ".join(MANY["groups"]) + " >= 1", **fields)
    assert chance("combo", MANY, when=" or ".join(MANY["groups"]), **fields) == as_a_union


def test_reading_conditions_and_rebuilding_the_deck_count_as_work():
    assert work("combo", MANY, when="g0", keep=["g0+" * 1300 + "g0 > 0"] * 5) > HEAVY_WORK
    aliased = {"size": 9, "cards": {"a": 1}, "aliases": {f"{number:0100}": "a" for number in range(2000)}}
    assert work("combo", aliased, when="a", draws=1, groups={"b": 1}) > HEAVY_WORK


def test_too_many_hands_are_refused_before_any_is_listed():
    budget = Budget()
    with pytest.raises(TooComplex):
        ask("combo", MANY, budget=budget, when=ALL, turn=30, mulligan="optimal")
    assert budget.spent < WORK / 50


def test_the_work_counted_does_not_depend_on_what_was_asked_before():
    def ask_it():
        return work("combo", {"game": "lorcana", "groups": FIVE}, when="a and b or c", mulligan="optimal")

    PLANS.clear()
    assert ask_it() == pytest.approx(ask_it())


def test_only_a_heavy_question_is_reported_as_heavy():
    calls = []
    budget = Budget(on_heavy=lambda: calls.append(budget.spent))
    budget.spend(HEAVY_WORK)
    assert calls == []
    budget.spend(1)
    budget.spend(1)
    assert calls == [HEAVY_WORK]


def ring(groups):
    when = " or ".join(f"g{n} and g{(n + 1) % groups}" for n in range(groups))
    deck = {"game": "mtg", "size": 120, "groups": {f"g{n}": 4 for n in range(groups)}}
    return {"deck": deck, "when": when, "turn": 3, "mulligan": "optimal"}


@pytest.mark.parametrize("question", [ring(10), ring(14), ring(30) | {"mulligan": "never", "method": "simulated"}])
def test_a_question_holds_little_memory_before_it_queues(question):
    """Dozens may be queued at once. Counting work alone let each hold 26 MB."""

    def turn_away():
        raise InterruptedError(tracemalloc.get_traced_memory()[1])

    PLANS.clear()
    tracemalloc.start()
    try:
        with pytest.raises(InterruptedError) as queued:
            ask("combo", budget=Budget(on_heavy=turn_away), **question)
    finally:
        tracemalloc.stop()
    assert queued.value.args[0] < 2 * limits.HEAVY_MEMORY


def test_the_cache_of_plans_is_bounded():
    made = []

    def make(budget, shape):
        made.append(shape)
        budget.spend(PLANS.MOST_PER_PLAN + (shape == "huge"))

    PLANS.clear()
    for shape in [0, 0, "huge", "huge", *range(1, 20), 0]:
        PLANS.get(make, Budget(), shape)
    assert made == [0, "huge", "huge", *range(1, 20), 0]
