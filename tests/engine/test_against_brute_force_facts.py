"""Tags, selectors, totals, goals and `castable` agree with dealing every hand and playing out the land drops."""

from dataclasses import replace

import pytest

from tests.asking import ask
from tests.engine.agreeing import check_combos, exact
from tests.reference.brute_force import solve
from tests.reference.conditions import Castable, Count
from tests.reference.land_drops import Land, can_cast, fewest_lands, mana_value
from tests.reference.random_mana import random_curve_question
from tests.reference.random_questions import (
    MULLIGANS,
    SET_UPS,
    any_question,
    is_answerable,
    planless_or_fixed,
    random_mid_game_question,
    random_question,
)

PLAINS, ISLAND, TEMPLE, BARREN = Land("W", False), Land("U", False), Land("WU", True), Land("", False)


@pytest.mark.parametrize(
    ("cost", "drawn_by_turn", "castable"),
    [
        ("{W}{U}", [[PLAINS, TEMPLE], [], []], True),
        ("{W}{U}", [[PLAINS], [], [TEMPLE]], False),
        ("{W}{U}", [[TEMPLE, TEMPLE], [], []], False),
        ("{W}{U}", [[], [], [PLAINS, ISLAND]], False),
        ("{2/W}{W/P}{X}", [[ISLAND, ISLAND], [], []], True),
        ("{1}", [[BARREN], []], False),
    ],
)
def test_the_reference_plays_one_land_a_turn(cost, drawn_by_turn, castable):
    held = [tuple(land for drawn in drawn_by_turn[: turn + 1] for land in drawn) for turn in range(len(drawn_by_turn))]
    assert can_cast(cost, tuple(held)) == castable


def test_tags_selectors_totals_and_goals_agree(rng):
    check_combos(40, lambda: any_question(rng, ["facts"]))


@pytest.mark.parametrize("policy", ["never", "if_needed", "optimal", "fixed"])
@pytest.mark.parametrize("set_up", MULLIGANS)
def test_castable_agrees_inside_any_condition(rng, set_up, policy):
    check_combos(1, lambda: random_question(rng, set_up, policy, also=["castable"]))


def test_castable_agrees_after_a_known_or_forced_hand(rng):
    check_combos(25, lambda: random_mid_game_question(rng, rng.choice(SET_UPS), also=["castable"]))
    check_combos(10, lambda: random_question(rng, rng.choice(SET_UPS[len(MULLIGANS) :]), also=["castable"]))


def test_castable_agrees_beside_a_given_and_the_cards_left(rng):
    check_combos(5, lambda: planless_or_fixed(rng, ["castable", "given", "left"]))


@pytest.mark.parametrize("plan", ["none", "count", "colours"])
def test_casting_on_curve_agrees(rng, plan):
    check_combos(12, lambda: random_curve_question(rng, plan))


@pytest.mark.parametrize("plan", ["none", "count", "colours"])
def test_the_kind_mana_agrees(rng, plan):
    compared = 0
    while compared < 5:
        question = random_curve_question(rng, plan)
        deck, lands = question.deck, question.deck.pool("lands")
        rows = {}
        for card, printed in deck.costs.items():
            cost = printed + "{1}" * (4 - mana_value(printed)) * ("X" in printed)
            turn = max(fewest_lands(cost), 1)
            if card not in lands.cards and deck.copies[card]:
                when = Castable(cost, deck.lands)
                rows[card] = replace(question, when=when, given=None, turn=turn, mulligan=question.policy)
        if rows and all(map(is_answerable, rows.values())):
            fields = {name: value for name, value in question.timing().items() if name != "turn"}
            print(f"ask('mana', {question.deck_request()}, **{fields})")
            found = ask("mana", question.deck_request(), **fields)["rows"]
            assert [(row["card"], row["turn"], exact(row["castable"]), exact(row["given_lands"])) for row in found] == [
                (card, row.turn, solve(row).chance, solve(replace(row, given=Count(lands, ">=", row.turn))).chance)
                for card, row in rows.items()
            ]
            compared += 1
