"""The short cut for the usual question gives what the general method does."""

import random

from service.conditions.grammar import parse
from service.decks.building import build_deck
from service.engine.budget import Budget
from service.engine.scenario import classes

DECK = build_deck(
    {
        "size": 60,
        "cards": {"a": 3, "b": 4, "c": 0, "d": 2, "e": 5},
        "aliases": {"z": "a"},
        "groups": {"g": ["a", "b"], "h": ["d", "e", "c"], "n": 3},
    }
)
TESTS = ["{}", "{} >= 2", "{} >= 2 by 2", "not {}", "{} = 1", "{} + {} >= 2", "distinct({}, {})", "different(g) >= 2"]


def test_one_class_for_each_name_is_what_merging_gives():
    chance, taken = random.Random(1), 0
    for _ in range(2_000):
        tests = [chance.choice(TESTS).format(*chance.choices("abcdezghn", k=2)) for _ in range(chance.randint(1, 3))]
        when = parse(chance.choice([" and ", " or "]).join(tests), "when")
        named = tuple(DECK.piles_of(name, "when") for name in when.names)
        if quick := classes._one_for_each_name(when, named, DECK.filled_piles, Budget()):
            merged = classes._merge(Budget(), ((when, named),), DECK.filled_piles)
            assert (quick, quick.of_pile) == (merged, merged.of_pile), when.text
            taken += 1
    assert 200 < taken < 1_800
