"""Reads the text of a condition into a tree, or says at which column it goes wrong.

either:  both ("or" both)*
both:    dated ("and" dated)*
dated:   "not"* test ["by" NUMBER]
test:    "(" either ")" | FORM "(" ... ")" [counts] | union [counts]
counts:  SIGN NUMBER | "in" NUMBER ".." NUMBER
union:   name ("+" name)*
name:    WORD | QUOTED | "cards(" either ")" | "sources(" COLOUR ")"
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar, cast

from service import limits
from service.conditions.mana_costs import COLOURS
from service.conditions.tokens import KEYWORDS, Tokens, fault
from service.conditions.tree import (
    And,
    AtLeast,
    Cards,
    Castable,
    Condition,
    Distinct,
    Name,
    Names,
    Not,
    Or,
    Preference,
    Sources,
    Tree,
    Zone,
    with_deadline,
)
from service.messages import Refusal, quoted
from service.names import did_you_mean

_SELECTORS = ("cards", "sources")
_FORMS = ("distinct", "different", "left", "total", "castable", "table", "discarded", "mana", *_SELECTORS)
SELECTOR = re.compile(r"\s*(cards|sources)\(", re.IGNORECASE)
_PREFERENCE = re.compile(r"\s*(most|fewest)\s*\(", re.IGNORECASE)

T = TypeVar("T")


def parse(text: str, field: str) -> Condition:
    return _read(_condition, text, field)


def parse_preference(text: str, field: str) -> Preference:
    return _read(_preference, text, field) if _PREFERENCE.match(text) else Preference(parse(text, field))


def parse_selector(text: str, field: str) -> Names:
    return _read(_selector, text, field)


def parse_name(text: str, field: str) -> Names:
    """An entry of a list of names, which needs no quotes but may be a selector."""
    return parse_selector(text, field) if SELECTOR.match(text) else (text,)


def name_as_written(name: Name) -> str:
    """A name as a condition must spell it."""
    if not isinstance(name, str):
        return name.text
    if re.fullmatch(r"[A-Za-z0-9_-]+", name) and name.lower() not in KEYWORDS:
        return name
    return '"' + name.replace('"', '""') + '"'


def _read(rule: Callable[["_Parser"], T], text: str, field: str) -> T:
    if len(text) > limits.CONDITION_LENGTH:
        raise Refusal(
            f"The condition is longer than {limits.CONDITION_LENGTH:,} characters. Use groups to shorten it.", field
        )
    try:
        return cast(T, (_whole_short if len(text) <= 500 else _whole)(rule, text))
    except Refusal as refusal:
        raise Refusal(refusal.message, field) from None


def _whole(rule: Callable[["_Parser"], object], text: str) -> object:
    parser = _Parser(text)
    result = rule(parser)
    if parser.kind != "end":
        raise parser.unexpected(*(("sign", "in", "by", "and", "or", "+") if rule is _condition else ()), "end")
    return result


_whole_short = lru_cache(maxsize=256)(_whole)
forget = _whole_short.cache_clear  # for timing a first parse


def _condition(parser: "_Parser") -> Condition:
    tree = parser.either()
    return Condition(parser.source, tree, max(parser.deadlines, default=None))


def _preference(parser: "_Parser") -> Preference:
    wants = cast(Literal["most", "fewest"], parser.take().lower())
    return Preference(Condition(parser.source, AtLeast(parser.bracketed(parser.union), 1)), wants)


def _selector(parser: "_Parser") -> Names:
    if parser.text.lower() not in _SELECTORS or parser.kind_after != "(":
        raise Refusal("A group is a list of names, a number, or a selector such as `cards(cost <= 2)` or `sources(W)`.")
    return parser.union()


class _Counts(NamedTuple):
    low: int
    high: int | None = None
    outside: bool = False

    def of(self, test: Callable[[int], AtLeast]) -> Tree:
        tree: Tree = test(self.low)
        if self.high is not None:
            tree = And((tree, Not(test(self.high + 1))))
        return Not(tree) if self.outside else tree


class _Parser(Tokens):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.deadlines: list[int] = []
        self.of_one_card = False  # inside `cards(...)`

    def either(self) -> Tree:
        parts = [self.both()]
        while self.skip("or"):
            parts.append(self.both())
        if len(parts) == 1:
            return parts[0]
        # `a or b` is `a + b >= 1`, which makes the two one class: far fewer hands to weigh.
        unions: dict[int | None, Names] = {}
        rest = []
        for part in parts:
            if isinstance(part, AtLeast) and (part.count, part.zone, part.measure) == (1, "held", "cards"):
                unions[part.by] = unions.get(part.by, ()) + part.names
            else:
                rest.append(part)
        merged = (*(AtLeast(names, 1, by) for by, names in unions.items()), *rest)
        return merged[0] if len(merged) == 1 else Or(merged)

    def both(self) -> Tree:
        parts = [self.dated()]
        while self.skip("and"):
            parts.append(self.dated())
        return parts[0] if len(parts) == 1 else And(tuple(parts))

    def dated(self) -> Tree:
        negated = False
        while self.skip("not"):
            negated = not negated
        tree = self.test()
        if (turn := self.deadline()) is not None:
            tree = with_deadline(tree, turn)
        return tree if not negated else tree.part if isinstance(tree, Not) else Not(tree)

    def deadline(self) -> int | None:
        if self.kind != "by":
            return None
        if self.of_one_card:
            raise fault(self.position, "a deadline goes after `cards(...)`, not inside it.")
        self.take()
        position, turn = self.position, self.number()
        if turn > limits.TURN:
            raise fault(position, f"a deadline is a turn from 0 to {limits.TURN}.")
        self.deadlines.append(turn)
        return turn

    def test(self) -> Tree:
        position = self.position
        if self.kind == "(":
            self.open()
            tree = self.either()
            self.close("sign", "in", "by", "and", "or", "+")
            return tree
        if self.kind not in ("word", "quoted"):
            raise self.unexpected("word", "not", "(")
        if self.kind == "word" and self.kind_after == "(" and self.text.lower() not in _SELECTORS:
            return self.form()
        names, counts = self.union(), self.counts()
        if counts is None and len(names) > 1:
            raise fault(
                position,
                "a bare `a + b` could mean two things. Write `a and b` for one of each, or `a + b >= 1` for either.",
            )
        if counts is None:
            return AtLeast(names, 1)
        if not self.of_one_card:
            return counts.of(lambda count: AtLeast(names, count))
        if len(names) > 1 or not isinstance(names[0], str):
            raise fault(position, "inside `cards(...)`, a comparison tests one number, as in `cost <= 2`.")
        # A card without the number fails every comparison, `!=` too.
        has_it = AtLeast(names, 0, measure="number")
        return And((has_it, counts.of(lambda count: AtLeast(names, count, measure="number"))))

    def counts(self) -> _Counts | None:
        if self.kind == "sign":
            sign, count = self.take(), self.number()
            bounds = {">=": (count, None), ">": (count + 1, None), "<=": (0, count), "<": (0, count - 1)}
            return _Counts(*bounds.get(sign, (count, count)), outside=sign == "!=")
        if not self.skip("in"):
            return None
        position, low = self.position, self.number()
        if not self.skip(".."):
            raise self.unexpected("..")
        if low > (high := self.number()):
            raise fault(position, f"the range {low}..{high} is empty. Write {high}..{low}.")
        return _Counts(low, high)

    def union(self) -> Names:
        names = [self.name_or_selector()]
        while self.skip("+"):
            names.append(self.name_or_selector())
        return tuple(names)

    def name_or_selector(self) -> Name:
        if self.kind != "word" or self.kind_after != "(" or self.text.lower() not in _SELECTORS:
            return self.name()
        start, form, was_inside = self.position, self.take().lower(), self.of_one_card
        self.open()
        if form == "sources":
            position, colour = self.position, self.name().upper()
            if len(colour) != 1 or colour not in COLOURS:
                raise fault(position, f"`sources` takes one of {', '.join(COLOURS)}, not {quoted(colour)}.")
            return Sources(self.source[start : self.close()], colour)
        self.of_one_card = True
        fits = self.either()
        self.of_one_card = was_inside
        return Cards(self.source[start : self.close("sign", "in", "and", "or")], fits)

    def bracketed(self, inside: Callable[[], T]) -> T:
        self.open()
        result = inside()
        self.close()
        return result

    def slots(self) -> tuple[AtLeast, ...]:
        slots: list[AtLeast] = []
        while not slots or self.skip(","):
            count = 1
            if self.kind == "word" and self.kind_after in ("word", "quoted"):
                if not self.text.isdecimal():
                    self.take()
                    raise fault(self.position, "expected `,` or `+`. Put a name with spaces in quotes.")
                count = self.number()
            slots.append(AtLeast(self.union(), count, self.deadline()))
        if self.kind not in (")", "end"):
            raise self.unexpected("by", "+", ",", ")")
        return tuple(slots)

    def form(self) -> Tree:
        position, written = self.position, self.take()
        form = written.lower()
        if form not in _FORMS or self.of_one_card:
            raise fault(position, self.no_such_form(written))
        if form in ("distinct", "castable"):
            tree = Distinct(self.bracketed(self.slots)) if form == "distinct" else Castable(self.bracketed(self.name))
            if self.counts():
                hint = " Write `distinct(2 a, b)`." * (form == "distinct")
                raise fault(position, f"`{form}(...)` takes no comparison.{hint}")
            return tree
        if form == "different":
            slots, counts = self.bracketed(self.slots), self.counts()
            if counts is None or slots != (AtLeast(slots[0].names, 1),):
                raise fault(position, "write `different(a) >= 2`, or `different(a + b) >= 2 by 3`.")
            return counts.of(lambda count: AtLeast(slots[0].names, count, measure="different"))
        if form == "total":
            number, counts = self.bracketed(self.name), self.counts()
            if counts is None:
                raise fault(position, "`total(...)` needs a comparison, as in `total(cost) >= 7`.")
            return counts.of(lambda count: AtLeast((number,), count, measure="number"))
        names = self.bracketed(tuple if form == "mana" else self.union)
        return (self.counts() or _Counts(1)).of(lambda count: AtLeast(names, count, zone=cast(Zone, form)))

    def no_such_form(self, written: str) -> str:
        if written.lower() in _FORMS:
            return f"`{written}(...)` tests a hand, so it cannot stand inside `cards(...)`."
        if written.lower() in ("most", "fewest"):
            return f"`{written}(...)` can only be a whole entry of `prefer`."
        hint = did_you_mean(written, _FORMS) or " Put a name with brackets in quotes."
        return f"there is no form {quoted(written + '(...)')}.{hint}"
