"""`tune` against weighing every build, one question at a time."""

from fractions import Fraction
from itertools import product

import pytest

from service.engine import Budget
from service.messages import Refusal
from service.render import render
from tests.asking import ask, chance, typed_answer
from tests.engine.mana.test_lines import FACTS

RATIOS = {"game": "yugioh", "size": 40, "groups": {"starter": 9, "trap": 9, "brick": 3}}
CONDITIONS = ["a and b", "a >= 2 or c", "a and not c", "b + c <= 1", "distinct(a + b, b + c)"]
SPELLS = {"Bolt": {"mana_cost": "{R}"}, "Denial": {"mana_cost": "{U}{U}"}, "Storm": {"mana_cost": "{1}{U}{R}"}}


def magic(**lands):
    cards = lands | {"Bolt": 4, "Denial": 3, "Storm": 4}
    return {"game": "mtg", "cards": cards, "facts": {name: (FACTS | SPELLS)[name] for name in cards}}


def on_curve(deck, **cards):
    found = ask("mana", deck | {"cards": deck["cards"] | cards}, mulligan="fixed", method="exact", budget=Budget(1e8))
    return found["on_curve"]["probability"]


def test_random_tunings_agree_with_weighing_every_build(rng):
    changed = 0
    for _ in range(15):
        start, size = {name: rng.randint(1, 4) for name in "abc"}, 20
        deck = {"game": rng.choice(["bss", "lorcana", "one-piece"]), "size": size, "groups": start}
        aims = [
            {"when": when, "weight": rng.randint(1, 3), "going": rng.choice(["first", "second"])}
            for when in rng.sample(CONDITIONS, 2)
        ]
        policy, price, most = rng.choice(["never", "optimal"]), rng.choice([0, 0.001, 0.02]), rng.choice([2, 9])
        sizes, other = rng.choice([[20], [19, 20, 22]]), size - sum(start.values())
        others = range(other - 1, other + 2) if rng.random() < 0.5 else [other]
        worths = {}
        for *counts, filler in product(range(5), range(5), range(5), others):
            changes = [new - old for new, old in zip([*counts, filler], [*start.values(), other], strict=True)]
            swaps = max(sum(by for by in changes if by > 0), -sum(by for by in changes if by < 0))
            if sum(counts) + filler in sizes and swaps <= most:
                build = deck | {"size": sum(counts) + filler, "groups": dict(zip("abc", counts, strict=True))}
                chances = [
                    chance("combo", build, when=aim["when"], going=aim["going"], mulligan=policy) for aim in aims
                ]
                score = sum(aim["weight"] * each for aim, each in zip(aims, chances, strict=True))
                score /= sum(aim["weight"] for aim in aims)
                worths[score - Fraction(str(price)) * swaps, -swaps] = score
        bounds = {"min": {"other": others[0]}, "max": dict.fromkeys("abc", 4) | {"other": others[-1]}}
        asked = {"aims": aims, "mulligan": policy}
        found = ask(
            "tune", deck, vary=[*"abc", "other"], sizes=sizes, min_gain=price, max_swaps=most, **bounds, **asked
        )
        assert (Fraction(found["after"]["fraction"]), -len(found["steps"])) == (worths[max(worths)], max(worths)[1])
        assert found["complete"]
        if found["steps"]:
            changed += 1
            before, after = ask("compare", deck, variants=[{"deck": found["patch"]}], **asked)["rows"]
            assert (before["fraction"], after["size"]) == (found["before"]["fraction"], found["size"])
            assert after["fraction"] == found["after"]["fraction"] == found["steps"][-1]["score"]["fraction"]
    assert changed > 8


def test_a_deck_is_tuned_for_its_goals_and_the_most_useful_swap_comes_first():
    deck = RATIOS | {"goals": {"opens": "starter", "clean": "not brick", "stops": "trap"}}
    found = ask("tune", deck, max_swaps=4)
    assert [row["label"] for row in found["rows"]] == ["opens", "clean", "stops"]
    scores = [found["before"]["probability"], *(step["score"]["probability"] for step in found["steps"])]
    assert [step["remove"] for step in found["steps"]] == ["brick"] * 3
    assert scores == sorted(scores)
    assert found["summary"].startswith("Swap 3 brick for ")


def test_too_many_builds_get_the_best_that_was_found_and_the_same_each_time():
    deck = {"game": "yugioh", "size": 40, "groups": {f"g{n}": 2 for n in range(14)}}
    asked = {"when": "g0 + g1 >= 1 and g2 and g3 + g4 + g5 >= 1", "vary": list(deck["groups"]), "max": {"g2": 5}}
    found = ask("tune", deck, budget=Budget(300_000), **asked)
    assert (found["complete"], found["cards"]["g2"]) == (False, 5)
    assert found["after"]["probability"] > found["before"]["probability"] + 0.2
    assert "best build that was found" in found["summary"]
    assert ask("tune", deck, budget=Budget(300_000), **asked) == found


def test_no_advice_makes_a_legal_deck_illegal():
    deck = {"game": "yugioh", "size": 40, "cards": {"Key": 1}, "zones": {"side": {"Key": 1}, "maybeboard": {"Key": 3}}}
    found = ask("tune", deck, when="Key", vary=["Key", "other"], max={"Key": 9}, sizes=[30, 40])
    assert (found["cards"], found["size"]) == ({"Key": 2, "other": 38}, 40)


@pytest.mark.parametrize(
    ("game", "card", "tags", "most"),
    [("yugioh", "Talker", ["link"], 0), ("hearthstone", "King", ["legendary"], 1), ("pokemon", "Prime Catcher", [], 1)],
)
def test_a_card_with_a_limit_of_its_own_stays_within_it(game, card, tags, most):
    deck = {"game": game, "cards": {card: 0}, "facts": {card: {"tags": tags}}}
    assert ask("tune", deck, when=f'"{card}"', draws=5, vary=[card, "other"])["cards"].get(card, 0) == most


def test_many_names_that_score_alike_are_no_harder_than_a_few():
    cards = {f"c{n}": 2 for n in range(100)}
    deck = {"size": 300, "cards": cards, "groups": {"a": list(cards)[:30], "b": list(cards)[30:60]}}
    found = ask("tune", deck, when="a >= 2 and b", draws=5, vary=list(cards), budget=Budget(6e6))
    few = {"size": 300, "groups": {"a": 60, "b": 60, "c": 80}}
    assert found["after"] == ask("tune", few, when="a >= 2 and b", draws=5, vary=[*"abc"], budget=Budget(6e6))["after"]


def test_a_split_stays_within_the_copy_limit_unless_max_says_otherwise():
    deck, asked = {"game": "mtg", "cards": {"Vents": 4, "Island": 8}}, {"vary": ["Vents", "Island"], "slots": 12}
    assert ask("best-split", deck, when="Vents", **asked)["splits"][0]["counts"] == {"Vents": 4, "Island": 8}
    assert ask("best-split", deck, when="Vents", max={"Vents": 6}, **asked)["splits"][0]["counts"]["Vents"] == 6


def test_a_small_mana_base_is_tuned_completely():
    deck = magic(Island=4, Mountain=16)
    found = ask("tune", deck, budget=Budget(6e6))
    worths = {n: on_curve(deck, Island=n, Mountain=20 - n) - 0.001 * abs(n - 4) for n in range(21)}
    best = max(worths, key=worths.get)
    assert (found["complete"], found["cards"]) == (True, {"Island": best, "Mountain": 20 - best})
    assert found["after"]["probability"] == pytest.approx(on_curve(deck, **found["cards"]))


def test_shared_games_match_an_evidently_good_build_and_each_step_is_true():
    deck = magic(Island=5, Mountain=1, Plains=6, Temple=4, Wilds=2, Delta=0, Fast=0, Slow=2)
    found = ask("tune", deck, method="simulated", max_swaps=7, budget=Budget(1.5e6))
    assert (found["method"], found["complete"], len(found["steps"])) == ("simulated", False, 7)
    cards = dict(deck["cards"])
    for step in found["steps"]:
        cards |= {step["add"]: cards[step["add"]] + 1, step["remove"]: cards[step["remove"]] - 1}
        assert step["score"]["probability"] == pytest.approx(on_curve(deck, **cards), abs=1.5 * step["score"]["margin"])
    # Nothing needs white, and these are the only untapped lands of both colours.
    best, before = on_curve(deck, Plains=0, Temple=3, Delta=4, Fast=3), on_curve(deck)
    assert on_curve(deck, **cards) - before > 0.95 * (best - before)
    assert found["lands"]["before"] == {"cost_life": 0, "tapped": 6}


def test_shared_games_see_a_land_that_is_only_searched_for():
    deck = magic(Island=12, Mountain=0, Delta=8) | {"game": "mtg-limited", "size": 40}
    asked = {"when": 'castable("{R}")', "turn": 2, "mulligan": "fixed"}
    found = ask("tune", deck, vary=["Island", "Mountain"], method="simulated", max_swaps=1, **asked)
    exact = ask("combo", deck | {"cards": deck["cards"] | found["cards"]}, **asked)["probability"]
    assert exact > 0.7
    assert found["after"]["probability"] == pytest.approx(exact, abs=1.5 * found["after"]["margin"])


def test_a_swap_that_gains_nothing_is_not_advised():
    deck = magic(Island=10, Mountain=10)
    deck = deck | {"cards": deck["cards"] | {"Isle": 0}, "facts": deck["facts"] | {"Isle": FACTS["Island"]}}
    found = ask("tune", deck, vary=["Island", "Isle"], method="simulated", min_gain=0, budget=Budget(300_000))
    assert (found["cards"], found["patch"], found["after"]) == ({}, {}, found["before"])


def test_the_text_reads_like_advice():
    text = render(typed_answer("tune", magic(Island=4, Mountain=16), max_swaps=2), "text")
    assert text.startswith("Swap 2 Mountain for 2 Island: the chance of paying for a spell on curve")
    assert "Lands that cost life: 0 to 0." in text
    assert "Denial" in text


@pytest.mark.parametrize(
    ("deck", "fields", "cause"),
    [
        (RATIOS, {}, "`goals`"),
        (RATIOS, {"when": "trap", "vary": ["trap", "strater"]}, 'Did you mean "starter"'),
        (RATIOS, {"when": "starter", "vary": ["start", "brick"]}, "neither in the deck"),
        (RATIOS | {"size": 60}, {"when": "trap", "vary": ["trap"], "sizes": [40]}, "such as `other`"),
        (RATIOS | {"game": None}, {"when": "trap", "draws": 5, "vary": ["other"], "sizes": [9999]}, "9,959 swaps"),
        ({"game": "mtg", "groups": {"lands": 24}}, {}, "Give `aims`"),
        (RATIOS, {"when": "trap", "vary": ["trap", "brick"], "max": {"trap": 4, "brick": 4}}, "No build meets"),
        (RATIOS, {"when": "trap", "vary": ["trap", "brick"], "min": {"trap": 5}, "max": {"trap": 4}}, "`min` asks"),
        (RATIOS, {"when": "trap", "vary": ["trap", "brick"], "min": {"brick": 6}, "max_swaps": 1}, "takes 3 swaps"),
        (RATIOS, {"when": "trap", "sizes": [39]}, "None of `sizes` is legal"),
        (RATIOS, {"when": "trap", "format": "modern"}, "no Magic deck"),
        (RATIOS, {"aims": [{"turn": 2}]}, "needs a `when`"),
        (magic(Island=9, Mountain=9), {"vary": ["Island", "Bolt"]}, '"Bolt" in `vary` is none'),
        (magic(Island=9, Mountain=9), {"vary": ["lands"]}, "several cards"),
        (magic(Island=9, Mountain=9), {"turn": 3}, "Drop `turn`"),
        (magic(Island=9, Mountain=9), {"mulligan": "optimal"}, "one way to mulligan"),
    ],
)
def test_a_refusal_names_its_cause(deck, fields, cause):
    with pytest.raises(Refusal, match=cause):
        ask("tune", deck, **fields)
