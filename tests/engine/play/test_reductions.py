"""No reduction changes a chance, alone or with the others, and each saves work."""

from contextlib import suppress

import pytest

from service.engine.compiled import COMPILED
from service.engine.play.search.reductions import REDUCTIONS
from service.messages import TooComplex
from tests.engine.play.real_sized import CASES, LAND
from tests.engine.play.searching import needs_compiled, searched
from tests.reference.random_games import random_game

CHOICES = {name: {name} for name in REDUCTIONS} | {"all": set(REDUCTIONS)}


@pytest.mark.parametrize("chosen", CHOICES.values(), ids=CHOICES)
def test_a_reduction_agrees_with_the_plain_search(chosen, rng):
    saved, everything = 0, len(chosen) > 1
    for _ in range((600 if everything else 120) if COMPILED else 40):
        game = random_game(rng.random(), rng.randint(9, 12))
        with suppress(TooComplex):
            plain, visits = searched(game.deck, game.fields, (), work=20_000 if COMPILED else 200_000)
            reduced, fewer = searched(game.deck, game.fields, chosen, every_effect=not everything)
            assert reduced == pytest.approx(plain, abs=1e-12), (game.deck, game.fields)
            saved += fewer != visits
    assert saved or chosen == {"fodder"}  # it is rare in small games, and has a test of its own


def same_chance(deck, fields, reduction):
    """With all reductions but one, and with all. Gives how many times more the first visits."""
    without, visits = searched(deck, fields, set(REDUCTIONS) - {reduction})
    chance, fewer = searched(deck, fields, REDUCTIONS)
    assert 0 < chance < 1
    assert chance == pytest.approx(without, abs=1e-12)
    return visits / fewer


@needs_compiled
@pytest.mark.parametrize(
    ("reduction", "case"),
    [
        ("retire", "reanimation on turn 2"),
        ("settle", "a full combo deck"),
        ("merge", "a full combo deck"),
        ("surplus", "a dig for a Supporter"),
        ("forget", "cantrips for land drops"),
        ("hurry", "six mana on turn 4, with a plan"),
        ("fodder", "reanimation on turn 2"),
        ("certain", "a full combo deck"),
        ("blank", "a Stage 2 on turn 2"),
    ],
)
def test_each_reduction_saves_work_on_a_real_deck(reduction, case):
    assert same_chance(CASES[case].deck, CASES[case].fields, reduction) > 1.1


@pytest.mark.parametrize(("rituals", "tapped"), [(0, True), (0, False), (2, False)])
@pytest.mark.parametrize(
    "when", ["mana() >= 3", "mana() = 2", "table(lands) >= 2", "table(lands) >= 2 or mana() >= 3", "a and mana() >= 1"]
)
def test_the_bound_on_the_last_turns_mana_counts_every_source(when, rituals, tapped):
    deck = {
        "cards": {"land": 2, "tomb": 1, "ritual": rituals, "crop": 1, "dig": 2, "a": 1, "filler": 1},
        "groups": {"lands": ["land", "tomb"]},
        "rules": {"hand": 3},
        "effects": {
            "lands": LAND,
            "tomb": {**LAND, "gives": 2},
            "ritual": {"cost": 1, "gives": 2},
            "crop": {"cost": 1, "steps": [{"search": 1, "only": ["lands"], "to": "table", "tapped": tapped}]},
            "dig": {"cost": 2, "steps": [{"draw": 2}]},
        },
    }
    fields = {"when": when, "turn": 1}
    assert searched(deck, fields, REDUCTIONS)[0] == pytest.approx(searched(deck, fields, ())[0], abs=1e-12)
