"""Sensible values in senseless company. Requests generated from the schemas seldom get past the deck's names.

TEST_ROUNDS=5000 runs longer.
"""

import os
import random
from collections import Counter

from service.api.batch import BATCH
from service.api.kinds import KINDS
from service.decks.spec import DeckSpec

ROUNDS = int(os.environ.get("TEST_ROUNDS", 40))
ODD = 'Lim-Dûl <"&> =1'
NAMES = ["Bolt", "Opt", "Plains", "burn", "lands", "rest", "zap", ODD, "sources(W)", "cards(cost <= 1)"]
CONDITIONS = [
    *("Bolt", "burn >= 2", "lands in 2..4", "not rest", "ready", "distinct(burn, Bolt)", "different(burn) >= 2"),
    *("Opt by 1 and lands >= 2 by 3", "castable(Bolt)", "total(cost) >= 2", "left(Plains) >= 9", "Bolt >= 9"),
]
CARDS = {"Bolt": 4, "Opt": 3, "Plains": 9, ODD: 2}
EFFECTS = [
    {"Opt": {"steps": [{"look": 2, "take": 1, "only": ["burn", "lands"]}], "needs": "Plains"}},
    {"lands": {"stays": True, "gives": 1, "not_with": ["lands"]}, "zap": {"cost": 1, "steps": [{"draw": 1}]}},
    {"Opt": None},
]
DECK = {
    "name": "Mixed",
    "cards": CARDS,
    "groups": {"burn": ["zap", ODD], "rest": 2},
    "aliases": {"zap": "Bolt"},
    "zones": {"sideboard": {"Wall": 1}},
    "facts": {"Bolt": {"mana_cost": "{W}"}, "Plains": {"tags": ["land"], "produces": "W"}},
    "goals": {"ready": "burn and lands"},
    "plan": {"keep": ["lands in 1..4"], "prefer": ["most(burn)"]},
    "effects": EFFECTS[0],
}
EDITS = {
    "name": [ODD],
    "game": [None, "bss", "mtg", "lorcana", "pokemon", "yugioh", "hearthstone", "pokemon-pocket"],
    "size": [None, 21, 60],
    "cards": [{"Bolt": None}, {"Plains": None}, {"Plains": 0}, {"Opt": None, "Wall": 2}, {"burn": 1}, CARDS],
    "groups": [None, {"burn": 3}, {"burn": "cards(cost = 1)"}, {"all": ["burn", "lands"]}, {"lands": ["Opt"]}],
    "list_groups": [None, {"early": ["Bolt", "Gone"]}, {"lands": []}],
    "aliases": [None, {"zap": "Opt"}, {"helper": "Opt"}],
    "zones": [None, {"commander": {"Wall": 1}}],
    "rules": [None, {"hand": 2}, {"mana": [1, 2]}, {"must_open": ["burn"], "mulligan": {"limit": 0}}],
    "plan": [None, {"keep": "ready"}, {"prefer": ["Bolt", "fewest(lands)"], "max_mulligans": 1}],
    "goals": [None, {"ready": "Opt"}, {"more": "ready or Gone"}],
    "facts": [None, {"Plains": {"tapped": True}}, {"Wall": {"mana_cost": "{W}{W}"}}, {"Opt": {"tags": ["land"]}}],
    "effects": [None, *EFFECTS],
}
LISTS = ["4 Bolt\n3 Opt #burn\n12 Plains", "20 Plains\n\nSideboard\n4 Bolt", "4 zap\n4 ready\n4 burn", f"9 {ODD}"]
ASKED = {
    "when": CONDITIONS,
    "given": CONDITIONS,
    "keep": [*CONDITIONS[:5], CONDITIONS[:2]],
    "prefer": [[], ["most(burn)", "lands = 2"]],
    "group": NAMES,
    "trade": NAMES,
    "vary": [[name] for name in NAMES] + [["Bolt", "Opt"]],
    "hand": [{"Bolt": 1, "other": 3}, {"Plains": 2, "other": 5}, {}],
    "drawn": [{"Opt": 1}, {"other": 1}],
    **{field: [True, False] for field in ("known_effects", "ramp")},
    "removed": [{"Bolt": 4}, {"other": 1}],
    **{field: [0, 1, 2, 3] for field in ("count", "max_mulligans", "mulligans_taken", "turn", "through", "seed")},
    **{field: [0, 5, 21] for field in ("draws", "slots")},
    **{field: [{"Bolt": 1}] for field in ("min", "max")},
    "going": ["first", "second"],
    "zone": ["hand", "face_down"],
    "mulligan": ["never", "if_needed", "fixed", "fixed", "optimal", "estimate"],
    "method": ["exact", "float", "simulated", "auto", "floor"],
    "play": ["none", "optimal", "optimal", "optimal"],
    "target": [0, 0.5, 1],
    "top": [1],
    "copies": [[0, 2], [30]],
    "title": [ODD],
    "groups": EDITS["groups"][1:],
    "goals": EDITS["goals"][1:],
    "effects": EFFECTS,
    "columns": [[{"turn": 1}, {"draws": 3, "label": ODD}], [{"when": "Opt", "given": "lands"}]],
    "variants": [[{"deck": {field: value}}] for field, values in EDITS.items() for value in values]
    + [[{"list": "4 Bolt\n9 Plains"}, {"version": 1}]],
    "aims": [[{"when": "Bolt", "weight": 2}, {"when": "lands >= 2", "turn": 2, "label": ODD}]],
    **{field: [0, 0.25] for field in ("card_cost", "min_gain")},
    "sizes": [[60, 61], [3]],
    "max_swaps": [0, 2],
    "format": ["modern"],
}
FORMATS = ["json", "json", "text", "markdown", "csv", "svg"]


def question(chance, kind):
    fields = KINDS[kind].question.fields
    names = [name for name, field in fields.items() if field.required or chance.random() < 0.15]
    names += ["when", "vary", "copies"] * (kind == "table") + ["play"] * ("play" in fields and chance.random() < 0.2)
    return {name: chance.choice(ASKED[name]) for name in names}


def edit(chance, me, path):
    before = me.get(path).json
    if chance.random() < 0.3:
        reply = me.put(f"{path}/decklist", chance.choice(LISTS))
    else:
        reply = me.patch(path, {field: chance.choice(EDITS[field]) for field in chance.sample(list(EDITS), 2)})
    after = me.get(path).json
    assert after == (before if reply.status_code == 422 else reply.json.get("deck", reply.json))
    return after


def content(deck):
    return {field: deck[field] for field in EDITS}


def test_every_field_is_in_the_mix():
    assert EDITS.keys() == DeckSpec.__annotations__.keys()
    assert ASKED.keys() >= BATCH.question.fields.keys() - {"questions"}


def test_no_mix_of_edits_and_questions_is_a_fault_or_loses_anything(configured):
    """The client fails on a 500, and on any reply that the document does not promise."""
    anyone, statuses = configured(work_budget=100_000), Counter()
    me = anyone.signed_up()
    for seed in range(ROUNDS):
        print("seed", seed)
        chance = random.Random(seed)
        path = me.save(**DECK, game=chance.choice(EDITS["game"][1:]))
        for _ in range(chance.randrange(3)):
            deck = edit(chance, me, path)
            assert content(me.put(path, deck).json) == content(deck)
            assert content(anyone.post("/v1/decklists", me.get(f"{path}/export").data).json["deck"]) == content(deck)

        kinds, form = chance.sample(list(KINDS), 3), chance.choice(FORMATS)
        batch = {"questions": [{"kind": kind, **question(chance, kind)} for kind in kinds]}
        for kind, asked in [(kinds[0], question(chance, kinds[0])), ("batch", batch)]:
            status = me.post(f"{path}/odds/{kind}?format={form}", asked).status_code
            statuses[kind == "batch", status] += 1
            link = me.post(f"{path}/links", {"kind": kind, "question": asked, "format": form})
            assert (status, link.status_code) in ((200, 201), (422, 422))
            if status == 200:
                assert anyone.get(link.json["url"]).status_code == 200
                edit(chance, me, path)
                assert anyone.get(link.json["url"]).status_code in (200, 422)
    assert statuses[False, 200] > ROUNDS / 5
