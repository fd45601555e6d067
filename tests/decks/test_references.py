import pytest

from service.decks.references import Renaming
from service.decks.renaming import renames_between
from service.names import did_you_mean

RENAMING = Renaming({"a": ["New A"], "2": ["two"], "cost": ["x"], "w": ["x"], "tag": ["x"], "left": ["x"]}, {"tag"})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("A + b >= 2 by 2 or not 'a' in 2..2", '"New A" + b >= 2 by 2 or not "New A" in 2..2'),
        ("distinct(2 a, 2) and left(left)", 'distinct(2 "New A", two) and left(x)'),
        ("total(cost) > 2 and cost > 2", "total(cost) > 2 and x > 2"),
        ("cards(cost <= 2 and (tag or a)) + tag > 0", 'cards(cost <= 2 and (tag or "New A")) + x > 0'),
        ('most(sources(W) + "a a" + w)', 'most(sources(W) + "a a" + x)'),
    ],
)
def test_only_the_names_in_a_condition_are_replaced(before, after):
    assert RENAMING.condition(before) == after


def test_a_rename_reaches_inside_or_and_leaves_other_fields_as_they_are():
    def effect(name, needs):
        inner = {"needs": needs, "steps": [{"discard": 1, "else": [{"search": 1, "only": [name]}]}]}
        return {"off": True, "tapped": True, "or": [inner, {"not_with": [name]}]}

    assert RENAMING.effects({"a": effect("a", "a")}) == {"New A": effect("New A", '"New A"')}


@pytest.mark.parametrize(
    ("before", "after", "renames"),
    [
        ({"groups": {"x": ["a", "b"]}}, {"groups": {"Y": ["B", "a"]}}, {"x": "Y"}),
        ({"groups": {"x (group)": ["a"]}}, {"groups": {"x": ["b"]}}, {"x (group)": "x"}),
        ({"goals": {"x": "a"}}, {"goals": {"y": "a"}}, {"x": "y"}),
        ({"groups": {"x": 4}}, {"groups": {"y": 4}}, {}),
        ({"groups": {"x": ["a"]}}, {"groups": {"y": ["a"], "z": ["a"]}}, {}),
        ({"cards": {"Ebb // Flow": 1}}, {"cards": {"Ebb": 1}}, {"ebb // flow": "Ebb"}),
        ({"cards": {"D/D Owl": 1}}, {"cards": {"D/D Imp": 1}}, {}),
    ],
)
def test_a_rename_is_known_from_the_decks_before_and_after(before, after, renames):
    assert renames_between(before, after) == renames


@pytest.mark.parametrize(("wrong", "meant"), [("lnads", "land"), ("Otp", "Opt"), ("Conterspel", "Counterspell")])
def test_a_slip_gets_the_name_that_it_is_nearest(wrong, meant):
    assert did_you_mean(wrong, ["class", "land", "Opt", "Counterspell"]) == f' Did you mean "{meant}"?'
    assert did_you_mean(wrong, ["class"]) == ""
