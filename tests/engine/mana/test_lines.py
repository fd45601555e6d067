"""`castable` over lands and ramp, against a reference that plays card by card, and each method against another."""

from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from service import limits
from service.decks.building import build_deck
from service.engine import PLANS, Budget
from service.engine.counting import solver
from service.engine.hands import column
from service.engine.mana.game import ManaGame
from service.engine.mana.judge import Deals, Judge
from service.engine.scenario import resolve
from service.engine.scenario.question import Question
from service.messages import TooComplex
from tests.asking import ask, chance
from tests.engine.play.searching import ample
from tests.reference import mana_lines
from tests.reference.random_lines import COSTS, MEANING, random_deck


def land(produces, *tags, **facts):
    return {"tags": ["land", *tags], "produces": produces, **facts}


def fetch(*only, **search):
    return {"tags": ["land"], "abilities": [{"use": "sacrifice", "finds": [{"only": list(only), **search}]}]}


FACTS = {
    "Island": land("U", "basic", "island"),
    "Plains": land("W", "basic", "plains"),
    "Mountain": land("R", "basic", "mountain"),
    "Slow": land("WU", untapped_if="land >= 2"),
    "Fast": land("UR", untapped_if="land <= 2"),
    "Temple": land("WR", tapped=True),
    "Verge": {"tags": ["land"], "abilities": [{"mana": ["W"]}, {"mana": ["U"], "if": "plains + island >= 1"}]},
    "Path": {"tags": ["land"], "choose": True, "abilities": [{"mana": ["W"]}, {"mana": ["R"]}]},
    "Delta": fetch("island", "mountain"),
    "Wilds": fetch("cards(basic and land)", tapped=True),
    "Ring": {"tags": ["artifact"], "mana_cost": "{1}", "abilities": [{"mana": ["C", "C"]}]},
}


def deck_of(**cards):
    return {"game": "mtg", "cards": cards, "facts": {name: FACTS[name] for name in cards}}


@pytest.mark.parametrize("part", range(4))
def test_small_random_decks_agree_with_trying_every_line(rng, part):
    rng.seed(rng.random() + part)
    between = 0
    for _ in range(60):
        deck, ramp, last, going = (
            random_deck(rng),
            rng.random() < 0.9,
            rng.choice([1, 2, 3, 3]),
            rng.choice(["first", "second"]),
        )
        costs = {
            last: (deck["facts"]["spell"]["mana_cost"], "spell") if rng.random() < 0.6 else (rng.choice(COSTS), None)
        }
        if last > 1 and rng.random() < 0.3:
            costs[rng.randrange(1, last)] = (rng.choice(["{U}", "{1}", "{G}"]), None)
        when = " and ".join(f'castable("{card or cost}") by {turn}' for turn, (cost, card) in costs.items())
        cards = [name for name, copies in deck["cards"].items() for _ in range(copies)]
        rng.shuffle(cards)
        deck["size"], hand = len(cards), cards[: min(rng.randint(2, 4), len(cards) - 3)]
        rules, draws = mana_lines.Rules(deck["facts"], MEANING, ramp), [int(going == "second")] + [1] * (last - 1)
        try:
            expected = mana_lines.chance(rules, cards[len(hand) :], hand, draws, costs)
        except mana_lines.TooLong:
            continue
        between += 0 < expected < 1
        asked = {"when": when, "going": going, "ramp": ramp, "hand": dict(Counter(hand)), "method": "exact"}
        assert chance("combo", deck, budget=ample(), **asked) == expected, (deck, asked)
    assert between > 3


POLICIES = [
    ("mtg", {"mulligan": "optimal", "max_mulligans": 2}),
    ("mtg", {"mulligan": "fixed", "keep": "lands in 1..2", "prefer": "most(Island)", "max_mulligans": 2}),
    ("mtg", {"hand": {"Temple": 1, "other": 2}, "removed": {"Island": 1}}),
    ("mtg-vancouver", {"mulligan": "optimal", "max_mulligans": 1}),
    ("mtg-vancouver", {"keep": "lands >= 2", "going": "second"}),
    ("lorcana", {"mulligan": "optimal"}),
    ("bss", {"mulligan": "optimal"}),
    ("one-piece", {"given": "Plains"}),
]


@pytest.mark.parametrize(("game", "fields"), POLICIES)
@pytest.mark.parametrize("when", ['castable("{W}{U}")', 'castable("{1}{R}") by 2 and left(Island) and not Plains by 1'])
def test_listing_deals_agrees_with_counting_plain_lands_under_every_policy(game, fields, when, monkeypatch):
    deck = deck_of(Island=3, Plains=2, Temple=3) | {"game": game, "size": 18, "rules": {"hand": 3}}
    asked = {"when": when, "turn": 3, "method": "exact", **fields}
    counted = chance("combo", deck, **asked)
    PLANS.clear()
    monkeypatch.setattr(ManaGame, "is_plain", False)
    monkeypatch.setattr(ManaGame, "needs_no_order", False)
    try:
        assert chance("combo", deck, budget=ample(), **asked) == counted
    finally:
        PLANS.clear()


def test_sampling_the_lands_agrees_with_listing_every_deal(rng, monkeypatch):
    for _ in range(25):
        names = rng.sample([name for name in FACTS if name != "Ring"], 5)
        deck = deck_of(**{name: rng.randint(1, 3) for name in names}) | {"size": 22, "rules": {"hand": 4}}
        plan = rng.choice([{}, {"mulligan": "fixed", "keep": "lands in 1..3", "max_mulligans": 1}])
        cost = rng.choice(["{U}", "{W}{U}", "{1}{R}{R}", "{W}{U}{R}", "{1}"])
        asked = {"when": f'castable("{cost}")', "turn": rng.randint(1, 3), "method": "exact", **plan}
        sampled = chance("combo", deck, budget=ample(), **asked)
        with monkeypatch.context() as patch:
            patch.setattr(solver, "on_curve", lambda *_: None)
            assert chance("combo", deck, budget=ample(), **asked) == sampled, (deck, asked)


def test_simulated_games_agree_with_the_exact_chance(rng):
    for _ in range(12):
        deck, plan = random_deck(rng), rng.choice([{}, {"mulligan": "fixed", "keep": "lands >= 2", "max_mulligans": 1}])
        asked = {"when": "castable(spell)", "turn": 3, **plan}
        exact = ask("combo", deck, method="exact", budget=ample(), **asked)["probability"]
        simulated = ask("combo", deck, method="simulated", budget=Budget(60_000), **asked)
        assert abs(simulated["probability"] - exact) <= 2 * simulated["margin"], (deck, asked)


def test_one_search_for_many_costs_agrees_with_a_search_for_each(rng):
    """And so does the first pass without colours."""
    random, between = np.random.default_rng(rng.randrange(2**32)), 0
    for _ in range(40):
        deck, budget = random_deck(rng), Budget(1e12)
        asked = [f'castable("{rng.choice([*COSTS, "spell"])}") by {rng.randint(1, 4)}' for _ in range(6)]
        scenario = resolve(build_deck(deck), Question(when=" or ".join(asked), turn=4), budget)
        lines = scenario.with_lines(scenario.moment, budget).condition.lines
        cards = np.repeat(np.arange(len(scenario.counts.cards)), scenario.counts.cards)
        order = random.permuted(np.tile(cards, (150, 1)), axis=1)[:, :6].astype(np.int16)
        deals = Deals(order, [1, 1, 1, 2, 3, 4], column(scenario.counts.cards))
        together = Judge(lines, scenario.classes.piles, budget, scenario.mana).paid(deals)
        for line, alone in Judge(lines, scenario.classes.piles, budget).paid(deals).items():
            assert (together[line] == alone).all(), (deck, asked)
            between += 0 < alone.mean() < 1
    assert between > 50


def test_a_slow_land_is_tapped_on_turn_one():
    assert chance("combo", deck_of(Slow=4, Mountain=20), when='castable("{U}") by 1') == 0


def test_a_land_that_chooses_may_wait_for_what_untaps_it():
    path = FACTS["Path"] | {"untapped_if": "island >= 1"}
    seek = {"tags": ["instant"], "abilities": [{"use": "hand", "finds": [{"only": ["island"]}]}]}
    facts = {"Path": path, "Seek": seek, "Spell": {"mana_cost": "{W}{U}"}, "Bolt": {"mana_cost": "{R}"}}
    deck = deck_of(Island=1, Mountain=1)
    deck = deck | {"cards": deck["cards"] | dict.fromkeys(facts, 1), "facts": deck["facts"] | facts}
    asked = {
        "when": 'castable("{W}{U}") or castable("{R}{R}{R}")',
        "hand": {"Path": 1, "Seek": 1, "Mountain": 1, "other": 4},
    }
    assert ask("combo", deck, turn=1, method="simulated", budget=Budget(20_000), **asked)["probability"] > 0.99


def test_costs_on_different_turns_are_paid_in_one_line():
    deck, red, blue = deck_of(Island=12, Mountain=12), 'castable("{R}") by 1', 'castable("{U}{U}") by 2'
    assert chance("combo", deck, when=f"{red} and {blue}") == 0
    apart = ask("combo", deck, when=f"{red} and ({blue} and lands)")
    assert apart["probability"] > 0.3
    assert "castables_apart" in [note["code"] for note in apart["notes"]]
    assert Fraction(ask("combo", deck, when=red, given=blue)["fraction"]) > 0.5


def test_a_three_colour_deck_without_ramp_is_exact_and_one_with_ramp_is_simulated():
    lands = {"Island": 3, "Plains": 2, "Mountain": 2, "Slow": 3, "Fast": 4, "Verge": 4, "Path": 3, "Delta": 4}
    asked = {"when": 'castable("{1}{W}{U}{R}")', "turn": 4, "mulligan": "fixed", "budget": ample()}
    alone = ask("combo", deck_of(**lands), **asked)
    asked["budget"] = Budget(200_000)
    with_ramp = ask("combo", deck_of(**lands, Ring=4), **asked)
    assert (alone["method"], with_ramp["method"]) == ("exact", "simulated")
    assert with_ramp["probability"] > alone["probability"] + 0.02
    asked["budget"] = ample()
    assert ask("combo", deck_of(**lands, Ring=4), ramp=False, **asked)["fraction"] == alone["fraction"]


@pytest.mark.parametrize("kind", ["combo", "advice"])
def test_best_mulligans_that_cannot_be_listed_get_a_floor(kind):
    deck = deck_of(Island=4, Slow=3, Delta=3, Ring=3) | {"size": 30}
    asked = {"when": 'castable("{2}{U}")', "turn": 2, "max_mulligans": 1}
    asked |= {"mulligan": "optimal"} if kind == "combo" else {"hand": {"Slow": 1, "other": 6}}
    best, floor = (ask(kind, deck, method=method, budget=ample(), **asked) for method in ("exact", "floor"))
    best, floor = (each.get("mulligan", each) for each in (best, floor))
    assert floor["bound"] == "at least"
    assert best["probability"] - 0.04 < floor["probability"] < best["probability"] + 2 * floor["margin"]


def test_a_line_without_end_is_refused():
    loop = {"tags": ["land"], "bounces": True, "abilities": [{"use": "arrival", "mana": ["C"], "land_drops": 1}]}
    deck = {"game": "mtg", "cards": {"Loop": 30, "Island": 1}, "facts": {"Loop": loop, "Island": FACTS["Island"]}}
    with pytest.raises(TooComplex, match=f"over {limits.LINE_LENGTH} plays"):
        ask("combo", deck, when='castable("{30}")', turn=2)
