"""What a deck's own mulligan plan may test."""

import pytest

from service.decks.building import build_deck
from service.messages import Refusal

DECK = {"game": "mtg", "cards": {"a": 4, "b": 4}}


@pytest.mark.parametrize("part", ["keep", "prefer"])
@pytest.mark.parametrize("through_goals", [False, True])
@pytest.mark.parametrize("form", ["left", "castable", "table", "discarded"])
def test_a_plan_that_tests_more_than_the_hand_is_refused_with_its_deck(part, through_goals, form):
    goals = {"inner": f"b and {form}(a)", "outer": "a or inner"}
    plan = {part: ["a", "not outer" if through_goals else goals["inner"]]}
    with pytest.raises(Refusal, match=rf"`plan.{part}` tests the hand alone, so it cannot use `{form}\(\)`"):
        build_deck(DECK | {"goals": goals, "plan": plan})


def test_a_goal_that_the_plan_does_not_use_may_test_anything():
    plan = {"keep": ["start", "gone"], "prefer": ["most(a)"]}
    assert build_deck(DECK | {"goals": {"start": "a by 2", "late": "left(a)"}, "plan": plan}).spec["plan"] == plan
