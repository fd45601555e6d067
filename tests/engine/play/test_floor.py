"""A floor is never above best play, never below no play, and seldom far from the best."""

import pytest

from service.engine.budget import Budget
from service.engine.play.floor.bot import Bot
from service.engine.play.floor.look_ahead import LookAhead
from service.engine.play.floor.sketches import sketch_of
from service.engine.play.rules.program import Program
from service.engine.play.search.search import Search
from service.messages import TooComplex
from tests.asking import ask
from tests.engine.play.real_sized import CASES, ENGINE_DECK, ENGINE_FIELDS, LAND
from tests.engine.play.searching import game_and_cards, needs_compiled
from tests.reference.random_games import random_game

pytestmark = needs_compiled


def floor(kind, deck, work=150_000, **fields):
    return ask(kind, deck, budget=Budget(work), **fields, method="floor")


def close(chance, best, short_by=0.0):
    """Twice the margin is four standard deviations."""
    error = 2 * chance.get("margin", 0) + 1e-9
    return best - short_by - error <= chance["probability"] <= best + error


def test_the_player_is_near_the_best_on_real_sized_decks():
    gaps = [case.best - floor("combo", case.deck, 120_000, **case.fields)["probability"] for case in CASES.values()]
    assert -0.02 < min(gaps) <= max(gaps) < 0.03
    assert -0.004 < sum(gaps) / len(gaps) < 0.01


def test_the_player_obeys_the_rules_of_small_games(rng):
    gaps = []
    for _ in range(40):
        game = random_game(rng.random(), 11)
        best = ask("combo", game.deck, **game.fields)
        try:
            found = floor("combo", game.deck, 40_000, **game.fields)
        except TooComplex:  # the small budget is only for speed, and a rare game needs more
            found = floor("combo", game.deck, 1_000_000, **game.fields)
        assert close(found, best["probability"], short_by=1), (game.deck, game.fields)
        assert found["probability"] >= (best["without_play"] or {"probability": 0})["probability"] - 1e-9
        gaps.append(best["probability"] - found["probability"])
    assert sum(gaps) / len(gaps) < 0.02


@pytest.mark.parametrize("hasty", [False, True])
def test_either_bot_loses_what_cannot_be_won_and_wins_about_as_often_as_can_be(rng, hasty):
    gaps = []
    for _ in range(80):
        random = random_game(rng.random(), 11)
        game, cards, dealt = game_and_cards(random.deck, random.fields)
        budget, nothing = Budget(1e9), [0] * len(cards)
        dealt_cards = rng.sample([at for at, copies in enumerate(cards) for _ in range(copies)], dealt)
        hand = [dealt_cards.count(at) for at in range(len(cards))]
        pool = [copies - held for copies, held in zip(cards, hand, strict=True)]
        best = Search(Program(game, budget), budget).from_start(hand, pool, nothing, 0, False)
        bot = Bot(LookAhead(Program(game, budget), sketch_of(game, cards, hasty), budget))
        share = sum(bot.wins_from(hand, pool, nothing, False, seed) for seed in range(200)) / 200
        assert share <= best + 4 * (best * (1 - best) / 200) ** 0.5 + 0.01 * (best > 0), (random.deck, random.fields)
        gaps.append(best - share)
    assert sum(gaps) / len(gaps) < 0.04


def test_a_card_that_stands_in_for_another_can_pay_the_same_discards():
    deck = {"game": "yugioh", "cards": {"a": 5, "fuel": 5, "spark": 3, "engine": 6, "finder": 2}}
    deck["effects"] = {
        "engine": {"steps": [{"discard": 1, "only": ["fuel", "spark"]}, {"draw": 2}]},
        "finder": {"steps": [{"search": 1, "only": ["spark"]}]},
    }
    fields = {"when": "a", "play": "optimal"}
    assert close(floor("combo", deck, **fields), ask("combo", deck, **fields)["probability"], short_by=0.005)


def dig_deck(game, **rules):
    effects = {"dig": {"steps": [{"look": 3, "take": 1}]}}
    return {"game": game, "size": 30, "cards": {"a": 3, "b": 4, "dig": 4}, "effects": effects, "rules": rules}


POLICIES = {
    "London": (dig_deck("mtg"), {"mulligan": "optimal"}),
    "London, if needed": (dig_deck("mtg"), {"keep": ["a and dig", "a"], "max_mulligans": 2}),
    "London, by a plan": (dig_deck("mtg"), {"keep": ["a"], "prefer": ["dig"], "max_mulligans": 2}),
    "Vancouver": (dig_deck("mtg-vancouver"), {"keep": ["a and b"], "max_mulligans": 2}),
    "chosen cards": (dig_deck("hearthstone"), {"mulligan": "optimal"}),
    "chosen cards, if needed": (dig_deck("hearthstone"), {"keep": ["dig"]}),
    "a hand that stays out": (dig_deck("bss"), {"mulligan": "optimal"}),
    "a hand that stays out, if needed": (dig_deck("bss"), {"keep": ["a"]}),
    "a forced redraw": (dig_deck("pokemon", must_open=["b"]), {}),
    "a swap": (dig_deck("pokemon-pocket", must_open=["b"]), {}),
    "a known hand": (dig_deck("mtg"), {"hand": {"dig": 2, "other": 5}, "removed": {"a": 1}}),
}


@pytest.mark.parametrize(("deck", "fields"), POLICIES.values(), ids=POLICIES)
def test_the_player_takes_mulligans_as_the_policy_says(deck, fields):
    fields = {"when": "a and b", "play": "optimal", **fields}
    best, found = ask("combo", deck, **fields), floor("combo", deck, **fields)
    assert found["games"] > 1_000
    assert close(found, best["probability"], short_by=0.005)
    if "keep" in fields and "hearthstone" not in deck["game"]:
        assert found["mulligan_rate"] == pytest.approx(best["mulligan_rate"], abs=0.03)
        assert found["mean_hand_size"] == pytest.approx(best["mean_hand_size"], abs=0.05)


@pytest.mark.parametrize(
    ("game", "hand", "taken"),
    [
        ("mtg", {"a": 1, "dig": 1, "other": 5}, 1),
        ("mtg-vancouver", {"b": 1, "other": 5}, 1),
        ("hearthstone", {"a": 1, "other": 2}, 0),
        ("hearthstone", {"a": 1, "dig": 1, "other": 1}, 1),
        ("bss", {"a": 1, "other": 3}, 0),
    ],
)
def test_advice_from_floors(game, hand, taken):
    fields = {"when": "a and b", "play": "optimal", "hand": hand, "mulligans_taken": taken, "card_cost": 0}
    best, found = ask("advice", dig_deck(game), **fields), floor("advice", dig_deck(game), **fields)
    assert (found["decision"], found["keep"]["bottom"]) == (best["decision"], best["keep"]["bottom"])
    assert close(found["keep"], best["keep"]["probability"])
    if best["mulligan"]:
        assert found["mulligan"]["return"] == best["mulligan"]["return"]
        assert close(found["mulligan"], best["mulligan"]["probability"], short_by=0.005)


def test_a_mulligan_that_costs_cards_is_no_floor_but_is_worth_nearly_as_much():
    fields = {"when": "a and b", "play": "optimal", "hand": {"a": 1, "dig": 1, "other": 5}}
    best, found = (each("advice", dig_deck("mtg"), **fields)["mulligan"] for each in (ask, floor))
    worth, found_worth = (each["probability"] + 0.25 * each["mean_hand_size"] for each in (best, found))
    assert "bound" not in found
    assert worth - 0.04 < found_worth < worth + 0.01


def test_first_plays_from_floors():
    deck, fields, _ = CASES["four pots that lock each other"]
    fields = fields | {"hand": {"Upstart": 1, "Prosperity": 1, "starter": 1, "other": 2}, "drawn": {"Desires": 1}}
    best = {each["card"]: each["probability"] for each in ask("line", deck, **fields)["options"]}
    found = floor("line", deck, **fields)["options"]
    assert {each["card"] for each in found} == {"Upstart", "Prosperity", "Desires", None}
    assert all(close(each, best[each["card"]], short_by=0.01) for each in found)


def test_a_seed_means_the_same_games():
    first, again, other = (floor("combo", ENGINE_DECK, **ENGINE_FIELDS, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first["probability"] != other["probability"]


def test_too_much_is_refused_by_name_or_else_gets_a_floor():
    budget = Budget()
    with pytest.raises(
        TooComplex, match=r'costliest effects are those of "Pokegear", "Research" and "Iono".*falls back to a floor.$'
    ):
        ask("combo", ENGINE_DECK, **ENGINE_FIELDS, method="float", budget=budget)
    assert budget.spent < budget.work / 2  # it is seen early to be hopeless
    answer = ask("combo", ENGINE_DECK, **ENGINE_FIELDS)
    assert (answer["method"], answer["bound"], answer["complement"]["bound"]) == ("floor", "at least", "at most")
    assert answer["margin"] < 0.02
    assert answer["probability"] > answer["without_play"]["probability"] + 0.5


def test_the_early_turns_of_a_curve_are_still_searched():
    answer = ask("turns", ENGINE_DECK, **ENGINE_FIELDS, through=1, budget=Budget(500_000))
    assert answer["method"] == "floor"
    assert [turn.get("bound") for turn in answer["turns"]] == [None, "at least"]


def test_an_effect_that_is_too_much_for_any_bot_is_left_out():
    deck = {"game": "mtg", "cards": {"lands": 20, "wheel": 8}, "rules": {"mana": [1]}}
    deck["effects"] = {
        "lands": LAND,
        "wheel": {"cost": 1, "steps": [{"look": 40, "take": 20, "rest": ["top", "bottom"]}] * 12},
    }
    fields = {"when": "table(lands) >= 3", "turn": 3, "play": "optimal"}
    found = floor("combo", deck, 50_000, **fields)
    assert found["left_out"] == ["wheel"]
    assert close(found, ask("combo", deck, **fields, effects={"wheel": None})["probability"])
    assert "left_out" in [note["code"] for note in found["notes"]]


def test_more_kinds_of_card_than_the_kernel_holds_leaves_the_rarest_out():
    effects = {f"c{n}": {"steps": [{"draw": 1}], "from_turn": 1, "cost": n % 2, "gives": n // 2} for n in range(80)}
    deck = {"size": 100, "cards": dict.fromkeys(effects, 1) | {"a": 4}, "rules": {"hand": 3}, "effects": effects}
    with pytest.raises(TooComplex, match="62 kinds of card"):
        ask("combo", deck, when="a", play="optimal", method="float")
    answer = floor("combo", deck, 1_000_000, when="a", play="optimal")
    assert 18 <= len(answer["left_out"]) < 80
    assert answer["probability"] > answer["without_play"]["probability"] + 0.05
