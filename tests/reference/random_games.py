"""Seeded small games that mix every field and step of an effect with every test of a condition."""

import operator
from itertools import permutations
from random import Random

from tests.reference.played import Condition, Question, Test, minus

CARDS = ["a", "b", "land", "cove", "x", "y", "z"]
GROUPS = {"lands": ["land", "cove"], "g": ["a", "x"], "h": ["b", "cove", "y"]}
NAMES = [*CARDS, *GROUPS]
_SIGNS = {">=": operator.ge, "<=": operator.le, "=": operator.eq}
_LAND = {"stays": True, "gives": 1, "not_with": ["lands"]}
_FORMS = [""] * 5 + ["table", "table", "discarded", "mana", "mana", "left", "different", "distinct"]
_ZONES = {
    "": lambda state: state.hand + minus(state.table, state.spent),
    "table": lambda state: state.table,
    "discarded": lambda state: state.discarded,
    "left": lambda state: state.left,
}


def random_game(seed, size):
    """Half are plain, as real questions are: those are where most reductions apply."""
    random = Random(seed)
    plain, turn = random.random() < 0.5, random.choice([1, 2, 2, 3] if size > 8 else [1, 2, 2])
    present = ["a", *random.sample([*CARDS[1:], "filler"], random.randint(3, 4 if size <= 8 else 6))]
    cards = dict.fromkeys([*CARDS, "filler"], 0)
    for card in present + random.choices([*present, "filler"], k=size - len(present)):
        cards[card] += 1
    names = [name for name in NAMES if set(GROUPS.get(name, [name])) & set(present)]
    effects = {name: _effect(random, names, plain) for name in ("x", "y", "z")}
    effects["lands"] = dict(_LAND)
    if random.random() < 0.4:
        fetch = {"steps": [{"search": 1, "only": ["land"], "to": "table"}], "stays": False, "gives": 0}
        effects["cove"] = effects["lands"] | random.choice([{"tapped": True}, {"gives": 2}, fetch])
    if random.random() < 0.3:
        effects[random.choice(["a", "b", "g"])] = random.choice([{}, {"stays": True}, _effect(random, names, plain)])
    if random.random() < 0.5:
        effects = {name: effect | _other_ways(random, names, plain) for name, effect in effects.items()}
    conditions = _add_conditions(random, names, plain, effects)
    mulligan = random.choice([None] * 5 + ["london", "vancouver", "exchange"])
    face_down = random.choice([0, 0, 0, 1, 2])
    hand = random.choice([2, 3])
    if size - hand * (1 + (mulligan == "exchange")) - face_down < turn + 1:
        hand, face_down, mulligan = 2, min(face_down, 1), None
    return Question(
        cards=cards,
        groups=GROUPS,
        effects=effects,
        when=_condition(random, names, plain, turn),
        turn=turn,
        going=random.choice(["first", "second"]),
        hand=hand,
        first_draws=random.choice([0, 1, 1]),
        mana=random.choice([(), (1,), (1, 2), (2, 0)]),
        face_down=face_down,
        must_open="g" if not mulligan and random.random() < 0.1 else None,
        mulligan=mulligan,
        conditions=conditions,
    )


def _other_ways(random, names, plain):
    """Such as a modal land, ink, or cycling."""
    land, ink = _LAND | _some(random, {"tapped": (0.5, True)}), _LAND | {"spent": True, "not_with": ["g", "h"]}
    usual = [land, ink, {"cost": 1, "steps": [{"draw": 1}]}]
    ways = [dict(random.choice([*usual, _effect(random, names, plain)])) for _ in range(random.choice([1, 1, 2]))]
    return _some(random, {"or": (0.5, ways), "off": (0.04, True)})


def _add_conditions(random, names, plain, effects):
    """Gives some ways a `needs` or a conditional `tapped`. Returns the conditions by their text."""
    conditions = {}
    for effect in [way for entry in effects.values() for way in (entry, *entry.get("or", []))]:
        is_source = effect.get("stays") and effect.get("gives")
        for field, chance in (("needs", 0.03 if plain else 0.12), ("tapped", 0.3 if is_source else 0)):
            if random.random() < chance:
                forms = ["table"] if field == "tapped" and random.random() < 0.7 else _FORMS
                condition = _condition(random, names, plain and field == "needs", None, forms)
                effect[field], conditions[condition.text] = condition.text, condition
    return conditions


def _some(random, chances):
    return {name: value for name, (chance, value) in chances.items() if random.random() < chance}


def _effect(random, names, plain):
    rare = 0.05 if plain else 0.15
    steps = [_step(random, names, plain) for _ in range(random.choice([0, 1, 1, 1, 2, 2, 3]))]
    fields = {
        "cost": (0.5, random.choice([1, 1, 2, 3])),
        "stays": (0.25 if steps else 0.7, True),
        "gives": (0.2 if steps else 0.7, random.choice([1, 2])),
        "tapped": (0.2, True),
        "spent": (rare, True),
        "once": (0.2, True),
        "not_with": (rare, [random.choice(names)]),
        "first": (rare, True),
        "from_turn": (rare, random.choice([2, {"first": 2, "second": 1}])),
    }
    return {"steps": steps, **_some(random, fields)}


def _step(random, names, plain, inside=False):
    count, only = random.choice([1, 1, 2]), random.sample(names, random.choice([1, 1, 2]))
    kind = random.choice(
        ["draw"] * 3 + ["look"] * 2 + ["search"] * 2 + ["discard", "discard", "put_back", "mill", "shuffle"]
    )
    if kind == "look":
        rest = random.sample(["top", "bottom", "discard"], random.choice([1, 1, 2]))
        fields = {"take": (0.7, count), "only": (0.4, only), "to": (0.25, "table"), "rest": (0.7, rest)}
        return {"look": random.choice([1, 2, 3]), **_some(random, fields | {"tapped": (0.2, True)})}
    if kind == "search":
        place = random.choice(["table", "table", "top", "discard"])
        return {"search": count, **_some(random, {"only": (0.85, only), "to": (0.6, place), "tapped": (0.3, True)})}
    if kind in ("discard", "put_back"):
        step = {
            kind: random.choice([count, count, count, "all"]),
            **_some(random, {"only": (0.1 if plain else 0.4, only)}),
        }
        if not inside and random.random() < 0.25:
            step["else"] = [_step(random, names, plain, inside=True)]
        return step | ({"to": random.choice(["top", "bottom"])} if kind == "put_back" else {})
    return {kind: random.choice(["must", "may"]) if kind == "shuffle" else count}


def _condition(random, names, plain, turn, forms=_FORMS):
    """With no turn, it is one of an effect's."""
    tests = tuple(_test(random, names, plain, turn, forms) for _ in range(random.choice([1, 2, 2, 3] if turn else [1])))
    first, *others = tests
    joint, inner = random.choice([("and", "or"), ("and", "and"), ("or", "and")])
    ways = {"and": all, "or": any}
    if not others:
        return Condition(first.text, tests, lambda passed: passed[first])
    return Condition(
        f"{first.text} {joint} ({f' {inner} '.join(test.text for test in others)})",
        tests,
        lambda passed: ways[joint]([passed[first], ways[inner](passed[test] for test in others)]),
    )


def _test(random, names, plain, turn, forms):
    first, second = random.choice(["a", *names]), random.choice(names)
    ones, others = (set(GROUPS.get(name, [name])) for name in (first, second))
    form = random.choice(forms)
    form = "" if form == "left" and not turn else form
    sign, number = ">=" if plain else random.choice([">=", ">=", "<=", "="]), random.choice([1, 1, 2])
    if form == "table" and random.random() < 0.5:
        first, ones = "lands", set(GROUPS["lands"])
    number += random.choice([0, 1]) if form == "mana" else 0

    def holds(state):
        held = _ZONES[""](state)
        if form == "distinct":
            return any(one in ones and other in others for one, other in permutations(held, 2))
        if form == "different":
            return _SIGNS[sign](len(set(held) & (ones | others)), number)
        return _SIGNS[sign](state.mana if form == "mana" else sum(card in ones for card in _ZONES[form](state)), number)

    texts = {"": first, "mana": "mana()", "different": f"different({first} + {second})"}
    text = (
        f"distinct({first}, {second})"
        if form == "distinct"
        else f"{texts.get(form, f'{form}({first})')} {sign} {number}"
    )
    by = random.randint(0, turn) if turn and random.random() < 0.2 else None
    return Test(text if by is None else f"{text} by {by}", holds, by)
