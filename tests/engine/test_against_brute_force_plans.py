"""Fixed plans, `given`, `left()` and the methods agree with dealing every hand of a small deck."""

from dataclasses import replace

import pytest

from tests.engine.agreeing import answer_to, check_combos, exact, with_copies
from tests.reference.brute_force import solve
from tests.reference.conditions import Count
from tests.reference.questions import FILLER, NUMBERED
from tests.reference.random_questions import (
    MULLIGANS,
    SET_UPS,
    any_question,
    is_answerable,
    planless_or_fixed,
    random_draws_question,
    random_mid_game_question,
    random_question,
)

POLICIES = ["never", "if_needed", "optimal", "fixed"]


@pytest.mark.parametrize("set_up", MULLIGANS)
def test_fixed_plans_agree(rng, set_up):
    check_combos(20, lambda: random_question(rng, set_up, "fixed"))


@pytest.mark.parametrize("set_up", [set_up for set_up in MULLIGANS if "scry" not in set_up])
def test_face_down_cards_agree_under_a_fixed_plan(rng, set_up):
    check_combos(4, lambda: random_question(rng, set_up, "fixed", zone="face_down", also=rng.choice([[], ["given"]])))


@pytest.mark.parametrize("also", [["given"], ["given", "left"]], ids=" and ".join)
def test_given_agrees(rng, also):
    check_combos(25, lambda: planless_or_fixed(rng, also))


def test_every_row_of_turns_agrees_with_a_given(rng):
    for _ in range(30):
        question = random_question(rng, rng.choice(list(MULLIGANS)), rng.choice(["never", "fixed"]), also=["given"])
        turns = range(question.last_turn + 1)
        expected = [solve(replace(question, turn=turn)).chance for turn in turns]
        answer = answer_to("turns", question, turn=None, through=question.last_turn, target=0.5)
        assert list(map(exact, answer["turns"])) == expected
        assert answer["turn_needed"] == next((turn for turn in turns if (expected[turn] or 0) >= 0.5), None)


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("set_up", MULLIGANS)
def test_the_cards_left_agree(rng, set_up, policy):
    check_combos(1 if policy == "never" else 4, lambda: random_question(rng, set_up, policy, also=["left"]))


def test_the_cards_left_agree_without_a_mulligan(rng):
    check_combos(20, lambda: random_question(rng, rng.choice(SET_UPS[len(MULLIGANS) :]), also=["left"]))
    check_combos(20, lambda: random_mid_game_question(rng, rng.choice(SET_UPS), also=["left"]))
    check_combos(20, lambda: random_draws_question(rng, ["left"]))


def test_distributions_agree_under_a_fixed_plan(rng):
    for _ in range(40):
        question = random_question(rng, rng.choice(list(MULLIGANS)), "fixed", also=rng.choice([[], [], ["given"]]))
        group = question.deck.pool(rng.choice(["Ash Imp", "x", "y", NUMBERED]))
        question = replace(question, turn=question.last_turn)
        chances = [solve(replace(question, when=Count(group, "=", count))).chance for count in range(7)]
        if None not in chances:
            rows = answer_to("distribution", question, when=None, group=group.names[0])["rows"]
            found = [exact(row["exactly"]) for row in rows]
            assert found + [0] * (7 - len(found)) == chances
            assert [exact(row["at_least"]) for row in rows] == [sum(chances[count:]) for count in range(len(rows))]


@pytest.mark.parametrize("also", [[], ["facts"], ["left"], ["castable"]], ids=lambda also: "".join(also) or "plain")
def test_floats_agree(rng, also):
    check_combos(15, lambda: replace(any_question(rng, also), method="float"))
    check_combos(5, lambda: replace(planless_or_fixed(rng, [*also, "given"]), method="float"))


def trading_question(rng):
    """A question, the card to vary, and the card that it trades with."""
    while True:
        question = replace(any_question(rng, rng.choice([[], [], ["facts"], ["castable"]])), hand=None, removed=None)
        if question.policy in ("never", "fixed") and rng.random() < 0.3:
            question = replace(planless_or_fixed(rng, ["given"]), hand=None, removed=None)
        vary, trade = rng.sample([name for name in question.deck.copies if name != FILLER], 2)
        room = question.deck.copies[vary] + question.deck.copies[trade]
        builds = [with_copies(question, {vary: copies, trade: room - copies}) for copies in range(room + 1)]
        if room > 1 and vary in question.mentioned() and all(map(is_answerable, builds)):
            return question, {"vary": [vary], "trade": trade}, [solve(build).chance for build in builds]


def test_tables_that_trade_agree_with_rebuilding_the_deck(rng):
    for _ in range(25):
        question, fields, chances = trading_question(rng)
        rows = answer_to("table", question, copies=list(range(len(chances))), **fields)["rows"]
        assert [exact(row["cells"][0]) for row in rows] == chances


def test_the_fewest_copies_that_trade_agree_with_rebuilding_the_deck(rng):
    for _ in range(25):
        question, fields, chances = trading_question(rng)
        target = rng.choice([0.125, 0.25, 0.5, 0.75])
        if any(chance is not None for chance in chances):
            fewest = next((copies for copies, chance in enumerate(chances) if (chance or 0) >= target), None)
            assert answer_to("copies", question, target=target, **fields)["copies"] == fewest


def test_columns_with_conditions_of_their_own_agree(rng):
    for _ in range(15):
        question = replace(random_question(rng, rng.choice(list(MULLIGANS)), "fixed", also=["given"]), removed=None)
        question = replace(question, mulligan="fixed")
        columns = [question, replace(question, when=question.given, given=question.when), replace(question, given=None)]
        own = [
            {"when": str(column.when)} | ({"given": str(column.given)} if column.given else {}) for column in columns
        ]
        same_deck = {"vary": ["b"], "copies": [question.deck.copies["b"]]}
        (row,) = answer_to("table", question, when=None, given=None, columns=own, **same_deck)["rows"]
        assert list(map(exact, row["cells"])) == [solve(column).chance for column in columns]


def test_compared_builds_agree_with_rebuilding_the_deck(rng):
    for _ in range(20):
        question = any_question(rng, rng.choice([[], ["facts"], ["left"]]))
        copies = question.deck.copies
        changes = [{name: copies[name] + 1} for name in ("b", NUMBERED, FILLER)]
        builds = [question, *(with_copies(question, change) for change in changes)]
        size = {"size": len(question.deck.cards) + 1}
        patches = [size | {"cards": changes[0]}, size | {"groups": changes[1]}, size]
        rows = answer_to("compare", question, variants=[{"label": "v", "deck": patch} for patch in patches])["rows"]
        chances = [solve(build).chance for build in builds]
        assert list(map(exact, rows)) == chances
        assert [row["difference"] for row in rows[1:]] == pytest.approx([float(c - chances[0]) for c in chances[1:]])


@pytest.mark.parametrize("also", [[], ["facts"], ["left"]], ids=lambda also: "".join(also) or "plain")
def test_counting_many_hands_at_once_agrees(rng, monkeypatch, also):
    """Small decks have too few hands to take that path by themselves."""
    monkeypatch.setattr("service.engine.counting.draw_counter._FEWEST_FOR_MATRICES", 0)
    check_combos(20, lambda: random_question(rng, rng.choice(list(MULLIGANS)), rng.choice(POLICIES[1:]), also=also))
