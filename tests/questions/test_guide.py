"""`guide` against `advice`, its rule against its rows, and `card_cost` against a recursion over land counts."""

from fractions import Fraction
from functools import cache
from math import comb

import pytest

from service.messages import Refusal
from service.render import render
from tests.asking import ask, chance, typed_answer

LANDS = {"game": "mtg", "groups": {"lands": 24}}
COLOURS = {
    "game": "mtg",
    "cards": {"Plains": 9, "Island": 9, "Cove": 4, "Opt": 4},
    "facts": {
        "Plains": {"tags": ["land"], "produces": "W"},
        "Island": {"tags": ["land"], "produces": "U"},
        "Cove": {"tags": ["land"], "produces": "WU", "tapped": True},
    },
}
OVERLAPPING = {"cards": {"a": 4, "b": 3, "c": 3, "d": 2}, "groups": {"x": ["a", "b", "d"], "y": ["b", "c", "d"]}}
QUESTIONS = [
    (LANDS, {"when": "lands in 3..5", "turn": 4, "mulligans_taken": 1}),
    (LANDS | {"game": "mtg-vancouver"}, {"when": "lands >= 3", "turn": 3, "mulligans_taken": 1, "card_cost": 0.1}),
    (COLOURS, {"when": "lands >= 3 and sources(W) and sources(U)", "turn": 3}),
    (COLOURS, {"when": 'castable("{W}{U}")', "turn": 2, "max_mulligans": 2}),
    (OVERLAPPING | {"game": "bss"}, {"when": "distinct(x, y)", "turn": 1}),
    (OVERLAPPING | {"game": "lorcana"}, {"when": "a by 1 and c by 2"}),
    (OVERLAPPING | {"game": "hearthstone"}, {"when": "x >= 2 and not c", "turn": 2, "going": "second"}),
    (
        OVERLAPPING | {"game": "bss", "effects": {"c": {"steps": [{"draw": 2}]}}},
        {"when": "a", "turn": 2, "play": "optimal"},
    ),
]


def as_asked(hand):
    """Any cards of a sum will do."""
    named = {}
    for name, count in hand.items():
        first, *others = name.split(" + ")
        named |= {first: min(count, 3), others[0]: count - min(count, 3)} if others else {name: count}
    return named


@pytest.mark.parametrize(("deck", "fields"), QUESTIONS)
def test_rows_are_the_advice_for_their_hands_and_the_rule_holds_for_just_those_kept(deck, fields):
    guide = ask("guide", deck, top=500, **fields)
    rows, dealt = guide["rows"], [Fraction(row["dealt"]["fraction"]) for row in guide["rows"]]
    assert (len(rows), sum(dealt), dealt) == (guide["hands"], 1, sorted(dealt, reverse=True))
    for row in rows[:: 1 + len(rows) // 25]:
        advice = ask("advice", deck, hand=as_asked(row["hand"]), **fields)
        assert advice["decision"] == row["decision"]
        for option in ("keep", "mulligan"):
            assert (advice[option] or {}).get("probability") == pytest.approx((row[option] or {}).get("probability"))
    for row in rows:
        assert chance("combo", deck, when=guide["rule"], hand=as_asked(row["hand"]), draws=0) == (
            row["decision"] == "keep"
        )
    kept = sum(share for share, row in zip(dealt, rows, strict=True) if row["decision"] == "keep")
    assert guide["keep_rate"]["probability"] == pytest.approx(float(kept))
    followed = sum(float(share) * row[row["decision"]]["probability"] for share, row in zip(dealt, rows, strict=True))
    assert guide["outcome"]["probability"] == pytest.approx(followed)


@pytest.mark.parametrize(("game", "size", "free"), [("mtg", 60, 0), ("mtg-commander", 99, 1)])
@pytest.mark.parametrize("card_cost", [0, 0.05, 0.25, 1])
def test_card_cost_agrees_with_a_recursion_over_land_counts(game, size, free, card_cost):
    lands, draws, price, most = size * 2 // 5, 2 + free, Fraction(str(card_cost)), 4

    def share(wanted, good, cards, drawn):
        return Fraction(comb(good, wanted) * comb(cards - good, drawn - wanted), comb(cards, drawn))

    @cache
    def best(taken):
        """The chance, and the cards lost."""
        won = lost = 0
        for dealt in range(8):
            gone = max(0, taken - free)
            short = 3 - min(dealt, 7 - gone)
            options = [(sum(share(n, lands - dealt, size - 7, draws) for n in range(draws + 1) if n >= short), gone)]
            options += [best(taken + 1)] if taken < most else []
            odds, cards = max(options, key=lambda each: each[0] - price * each[1])
            won, lost = won + share(dealt, lands, size, 7) * odds, lost + share(dealt, lands, size, 7) * cards
        return won, lost

    deck = {"game": game, "groups": {"lands": lands}}
    guide = ask("guide", deck, when="lands >= 3", turn=3, max_mulligans=most, card_cost=card_cost)
    assert Fraction(guide["outcome"]["fraction"]) == best(0)[0]
    mulligan = guide["rows"][0]["mulligan"]
    assert (Fraction(mulligan["fraction"]), mulligan["mean_hand_size"]) == (best(1)[0], float(7 - best(1)[1]))


def test_a_good_two_land_hand_is_kept_unless_cards_are_free():
    asked = {"when": "lands >= 3", "turn": 3, "hand": {"lands": 2, "other": 5}}
    advice = ask("advice", LANDS, **asked)
    assert (advice["decision"], advice["question"]["card_cost"]) == ("keep", 0.25)
    assert "a mulligan gains 23 points but costs 1.2 cards" in advice["summary"]
    assert ask("advice", LANDS, card_cost=0, **asked)["decision"] == "mulligan"


def test_a_rule_is_short_where_it_can_be():
    assert ask("guide", LANDS, when="lands >= 3", turn=3)["rule"] == "lands >= 2"
    assert ask("guide", {"game": "bss", "groups": {"a": 4, "b": 4}}, when="a and b")["rule"] == "a >= 1 or b >= 1"


def test_a_guide_fits_on_a_card():
    lines = render(typed_answer("guide", COLOURS, when=QUESTIONS[2][1]["when"], turn=3), "text").splitlines()
    assert len(lines) < 30
    assert max(len(line) for line in lines if line.endswith("%")) < 100
    assert any(line.startswith("1 W lands, 1 U lands and 5 other") for line in lines)


@pytest.mark.parametrize(
    ("deck", "fields", "cause"),
    [
        ({"game": "pokemon", "groups": {"basic": 9}}, {"when": "basic"}, "no voluntary mulligan"),
        ({"game": "lorcana", "groups": {"a": 9}}, {"when": "a", "mulligans_taken": 1}, "mulligans_taken"),
        (LANDS, {"when": "lands", "mulligans_taken": 9}, "mulligans_taken"),
    ],
)
def test_a_guide_to_no_choice_is_refused(deck, fields, cause):
    with pytest.raises(Refusal, match=cause):
        ask("guide", deck, **fields)
