"""Goals that use goals: their limits, and what checking them costs."""

import pytest

from service import limits
from service.conditions.grammar import parse
from service.decks import goals
from service.decks.building import build_deck
from service.decks.legality import deck_warnings
from service.messages import Refusal


def deck_with(named, **rest):
    return build_deck({"size": 60, "cards": {"a": 4, "b": 4}, "goals": named, **rest})


def written_out(deck, text):
    return goals.with_goals(deck, parse(text, "when"), "when")


def test_a_goal_stands_for_its_condition_in_brackets():
    deck = deck_with({"both": "a by 3 and b", "neither": "not both"})
    found = written_out(deck, "neither by 2 or both")
    assert found.tree == parse("not (a by 2 and b by 2) or (a by 3 and b)", "when").tree
    assert found.latest_deadline == 3


@pytest.mark.parametrize(
    ("named", "complaint"),
    [
        ({"x": "x"}, "cycle"),
        ({"x": "a and y", "y": "b or not z", "z": "a + x >= 1"}, "cycle"),
        ({"g0": "a"} | {f"g{n}": f"g{n - 1} and not g{n - 1}" for n in range(1, 50)}, "4,000 tests"),
        ({"g0": "a"} | {f"g{n}": f"not (a or not (b and g{n - 1}))" for n in range(1, 50)}, "too deep"),
    ],
)
def test_goals_beyond_the_limits_are_refused_in_either_order(named, complaint):
    for ordered in (named, dict(reversed(named.items()))):
        with pytest.raises(Refusal, match=complaint):
            deck_with(ordered)


def test_the_deepest_goals_that_are_allowed_can_be_written_out():
    deck = deck_with({"g0": "a"} | {f"g{n}": f"a and not (b or g{n - 1})" for n in range(1, limits.GOALS)})
    assert len(written_out(deck, "g49").leaves) == 99


def test_checking_a_deck_writes_no_goal_out_and_still_finds_a_missing_card(monkeypatch):
    read, parse = [], goals.parse
    monkeypatch.setattr(goals, "parse", lambda text, field: read.append(text) or parse(text, field))
    long = " and ".join(["a"] * 400 + ["gone"])
    named = {"g0": long} | {f"g{n}": " or ".join(["g0"] * 9) for n in range(1, limits.GOALS)}
    (warning,) = deck_warnings(deck_with(named, plan={"keep": ["g1"] * 20}))
    assert warning["message"].startswith('The goal "g0" cannot be used. The deck has no card or group "gone"')
    assert read.count(long) == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("ok + b >= 1 and castable(a) and total(cost) >= 2 and sources(W)", None),
        ("distinct(a, gone)", 'no card or group "gone"'),
        ("ok >= 2", "is a goal"),
        ("castable(b)", "has no `mana_cost`"),
        ("total(pitch) >= 1", "pitch"),
    ],
)
def test_a_goal_that_a_question_could_not_use_is_a_warning(text, complaint):
    deck = deck_with({"ok": "a", "doubtful": text}, facts={"a": {"mana_cost": "{W}"}})
    assert [complaint in warning["message"] for warning in deck_warnings(deck)] == [True] * bool(complaint)
