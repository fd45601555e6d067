"""The search agrees with a player who weighs every order of the hidden cards."""

from collections import Counter

import pytest

from tests.asking import ask
from tests.engine.play.real_sized import CASES
from tests.engine.play.searching import ample, needs_compiled
from tests.reference.played import Reference
from tests.reference.random_games import random_game


@pytest.mark.parametrize("batch", range(4))
def test_small_games(batch, rng):
    in_doubt = 0
    for _ in range(25):
        game = random_game(rng.random(), 7)
        chance = ask("combo", game.deck, budget=ample(), **game.fields)["probability"]
        assert chance == pytest.approx(Reference(game).chance(), abs=1e-12), (game.deck, game.fields)
        in_doubt += 0 < chance < 1
    assert in_doubt > 4


def test_the_first_plays_of_small_games(rng):
    choices = 0
    for _ in range(100):
        game = random_game(rng.random(), 8)
        if game.face_down and any("left" in test.text and test.by == 0 for test in game.when.tests):
            continue
        cards = rng.sample(list(Counter(game.cards).elements()), game.hand + game.first_draws)
        hand, drawn = tuple(sorted(cards[: game.hand])), cards[game.hand :]
        fields = game.fields | {"hand": dict(Counter(hand)), "drawn": dict(Counter(drawn))}
        fields.pop("mulligan", None)
        options = {
            each["card"] and (each["card"], each.get("way", 1) - 1): each["probability"]
            for each in ask("line", game.deck, budget=ample(), **fields)["options"]
        }
        assert options == pytest.approx(Reference(game).first_plays(hand, drawn), abs=1e-12), (game.deck, fields)
        assert [round(chance, 9) for chance in options.values()] == sorted(
            (round(c, 9) for c in options.values()), reverse=True
        )
        choices += len({round(chance, 9) for chance in options.values()}) > 1
    assert choices > 10


@needs_compiled
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_real_sized_decks_fit_the_budget(case):
    answer = ask("combo", case.deck, **case.fields)
    assert (answer["method"], answer["probability"]) == ("float", pytest.approx(case.best, abs=1e-9))
