import pytest

from service.engine.budget import Budget
from service.messages import Refusal, TooComplex
from tests.asking import ask

DECK = {"game": "mtg", "groups": {"lands": 24, "bolt": 4}}
MANY = {"game": "mtg-commander", "groups": {f"g{number}": 3 for number in range(30)}}
DEADLINES = " or ".join(f"g{turn} by {turn} and g{turn + 15} by {turn}" for turn in range(15))


def test_auto_is_exact_where_that_fits():
    assert ask("combo", DECK, when="bolt", method="auto")["fraction"] == ask("combo", DECK, when="bolt")["fraction"]


def test_auto_simulates_what_cannot_be_counted_and_the_refusal_suggests_it():
    with pytest.raises(TooComplex, match="method=auto"):
        ask("combo", MANY, when=DEADLINES, budget=Budget(200_000))
    answer = ask("combo", MANY, when=DEADLINES, method="auto", budget=Budget(200_000))
    assert (answer["method"], answer["fraction"]) == ("simulated", None)
    assert answer["games"] > 1000


def test_auto_is_not_suggested_where_it_would_not_help():
    with pytest.raises(TooComplex) as refusal:
        ask("combo", MANY, when=DEADLINES, mulligan="optimal", budget=Budget(200_000))
    assert "auto" not in refusal.value.message


def test_a_table_reports_its_least_exact_column():
    columns = [{"mulligan": "never"}, {"mulligan": "estimate"}]
    deck = {"game": "bss", "groups": {"a": 4}}
    assert ask("table", deck, when="a", columns=columns)["method"] == "estimate"


def test_a_simulation_repeats_with_its_seed_and_stops_at_its_margin():
    first, again, other = [
        ask("combo", DECK, when="bolt", method="simulated", **seed) for seed in ({}, {"seed": 0}, {"seed": 1})
    ]
    assert first["probability"] == again["probability"] != other["probability"]
    assert 0.0015 < first["margin"] <= 0.002


@pytest.mark.parametrize("when", ["bolt >= 5", "bolt >= 0"])
def test_a_simulation_is_never_certain(when):
    answer = ask("combo", DECK, when=when, method="simulated")
    assert 0 < answer["probability"] < 1
    assert answer["margin"] >= min(answer["probability"], 1 - answer["probability"])
    assert "impossible" not in [note["code"] for note in answer["notes"]]


@pytest.mark.parametrize(
    ("kind", "fields", "field"),
    [
        ("combo", {"mulligan": "optimal", "method": "simulated"}, "method"),
        ("advice", {"hand": {"other": 4}, "method": "simulated"}, "method"),
        ("combo", {"mulligan": "estimate", "method": "exact"}, "method"),
        ("combo", {"mulligan": "if_needed", "given": "a"}, "given"),
        ("combo", {"mulligan": "optimal", "prefer": ["a"]}, "prefer"),
        ("combo", {"mulligan": "fixed"}, "keep"),
        ("combo", {"given": "a >= 5"}, "given"),
        ("combo", {"keep": "left(a)"}, "keep"),
    ],
)
def test_what_does_not_go_together_is_refused(kind, fields, field):
    with pytest.raises(Refusal) as refusal:
        ask(kind, {"game": "bss", "groups": {"a": 4}}, when="a", **fields)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("kind", "fields", "policy"),
    [
        ("combo", {"when": "bolt"}, "if_needed"),
        ("combo", {"when": "bolt", "given": "lands"}, "fixed"),
        ("combo", {"when": "bolt", "method": "simulated"}, "fixed"),
        ("combo", {"when": "bolt", "prefer": "bolt"}, "fixed"),
        ("distribution", {"group": "bolt"}, "fixed"),
    ],
)
def test_keep_implies_the_policy_that_can_work(kind, fields, policy):
    answer = ask(kind, DECK, keep="lands in 2..5", **fields)
    assert answer["question"]["mulligan"] == policy
    assert ("fixed" in answer["summary"]) == (policy == "fixed")


def test_one_column_with_given_makes_every_column_fixed():
    answer = ask("table", DECK, when="bolt", keep="lands >= 2", columns=[{}, {"given": "lands >= 3"}])
    assert [column["mulligan"] for column in answer["columns"]] == ["fixed", "fixed"]


def test_a_saved_plan_serves_fixed_and_the_questions_own_limit_wins():
    deck = DECK | {"plan": {"keep": ["lands in 2..5"], "prefer": ["most(bolt)"], "max_mulligans": 3}}
    asked = ask("combo", deck, when="bolt", mulligan="fixed", max_mulligans=1)["question"]
    assert (asked["keep"], asked["prefer"], asked["max_mulligans"]) == (["lands in 2..5"], ["most(bolt)"], 1)
    assert ask("combo", deck, when="bolt", mulligan="fixed", keep="lands")["question"]["prefer"] == []


def test_auto_answers_a_plan_that_tells_every_card_apart():
    deck = {"game": "lorcana", "groups": {f"g{number}": 3 for number in range(20)}}
    prefer = [f"{name} = 1" for name in deck["groups"]]
    assert ask("combo", deck, when="g0", prefer=prefer, method="auto")["method"] == "simulated"


def test_floats_hold_their_accuracy_under_a_very_rare_given():
    deck = {"game": "mtg-commander", "groups": {"a": 16, "b": 20, "c": 10, "lands": 36}}
    fields = {"when": "b and c", "given": "a >= 16", "turn": 14, "keep": "lands >= 2"}
    exact = ask("combo", deck, **fields)["probability"]
    assert ask("combo", deck, method="float", **fields)["probability"] == pytest.approx(exact, abs=1e-9)


def test_games_get_work_even_if_counting_spent_it_all():
    budget = Budget(300_000)
    answer = ask("turns", MANY, when=DEADLINES, through=60, method="auto", budget=budget)
    assert (answer["method"], answer["turns"][-1]["games"] >= 64) == ("simulated", True)
    assert budget.spent < 300_000 * 1.4


def test_a_batch_asks_again_what_its_first_small_share_could_only_simulate():
    heavy = {"kind": "combo", "when": " or ".join(DEADLINES.split(" or ")[:5]), "method": "auto"}
    alone = Budget()
    expected = ask("combo", MANY, when=heavy["when"], budget=alone)["fraction"]
    questions = [heavy, *[{"kind": "combo", "when": "g0"}] * 3]
    assert ask("batch", MANY, questions=questions, budget=Budget(4 * alone.spent))["answers"][0]["fraction"] == expected
