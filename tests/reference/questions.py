"""A question as the references see it, and the same question as the API takes it."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from tests.reference.conditions import Cards, Condition, Pool, deadlines, goals_in, mentioned
from tests.reference.land_drops import Land, mana_value
from tests.reference.plans import Preference

FILLER = "other"  # spelt as `hand` and `removed` spell it
NUMBERED = "z"  # the one name that is sent as a numbered group


@dataclass(frozen=True)
class Mulligan:
    limit: int = 0
    select: str = "all"
    max_cards: int = 0
    returned: str = "shuffle_first"
    penalty: str = "none"
    free: int = 0
    keep_draws: int = 0
    scry: int = 0


@dataclass(frozen=True)
class Rules:
    hand: dict[str, int]
    first_turn_draws: dict[str, int]
    draws_per_turn: int = 1
    face_down: int = 0
    must_open: tuple[str, ...] = ()
    mulligan: Mulligan = field(default_factory=Mulligan)
    must_open_by: str = "redraw"


@dataclass(frozen=True)
class Deck:
    copies: dict[str, int]  # FILLER and NUMBERED included
    groups: dict[str, list[str]]
    rules: Rules | None = None
    facts: dict[str, dict[str, Any]] = field(default_factory=dict)
    selectors: dict[str, Pool] = field(default_factory=dict)  # groups that are written as one selector

    @property
    def cards(self) -> Cards:
        return tuple(sorted(Counter(self.copies).elements()))

    def named(self, *names: str) -> frozenset[str]:
        return frozenset().union(*map(self._named, names))

    def _named(self, name: str) -> frozenset[str]:
        if name in self.copies:
            return frozenset([name])
        if name in self.groups:
            return self.named(*self.groups[name])
        if name in self.selectors:
            return self.selectors[name].cards
        return self.tagged(name)

    def pool(self, *names: str) -> Pool:
        return Pool(names, self.named(*names))

    @property
    def tags(self) -> list[str]:
        return sorted({tag for facts in self.facts.values() for tag in facts.get("tags", ())})

    def tagged(self, name: str) -> frozenset[str]:
        spellings = {name, name.removesuffix("s"), name.removesuffix("ies") + "y"}
        return frozenset(card for card, facts in self.facts.items() if spellings & set(facts.get("tags", ())))

    def numbers(self, name: str) -> dict[str, int]:
        """By card, for those that have this number."""
        found = {card: mana_value(cost) for card, cost in self.costs.items()} if name == "cost" else {}
        stated = {card: facts.get("numbers", {}) for card, facts in self.facts.items()}
        return found | {card: numbers[name] for card, numbers in stated.items() if name in numbers}

    @property
    def costs(self) -> dict[str, str]:
        return {card: facts["mana_cost"] for card, facts in self.facts.items() if facts.get("mana_cost")}

    @property
    def lands(self) -> tuple[tuple[str, Land], ...]:
        lands = {card: self.facts[card] for card in sorted(self.tagged("land"))}
        # A creature cannot be tapped as it arrives. A modal card is no creature on the table.
        new = {card for card, f in lands.items() if "creature" in f["tags"] and not f.get("mana_cost")}
        return tuple((card, Land(f.get("produces", ""), f.get("tapped") or card in new)) for card, f in lands.items())

    def sources(self, colour: str) -> Pool:
        return Pool((f"sources({colour})",), frozenset(card for card, land in self.lands if colour in land.colours))

    def as_request(self) -> dict[str, Any]:
        request = {
            "size": len(self.cards),
            "cards": {name: count for name, count in self.copies.items() if name not in (FILLER, NUMBERED)},
            "groups": {**self.groups, NUMBERED: self.copies[NUMBERED]},
        }
        request["groups"] |= {name: str(selector) for name, selector in self.selectors.items()}
        if self.facts:
            request["facts"] = self.facts
        if self.rules:
            request["rules"] = {**asdict(self.rules), "must_open": list(self.rules.must_open)}
            if self.rules.must_open_by == "redraw":
                del request["rules"]["must_open_by"]
        return request


@dataclass(frozen=True)
class Question:
    """None means that the field is not sent."""

    deck: Deck
    when: Condition
    draws: int | None = None
    turn: int | None = None
    going: str | None = None
    mulligan: str | None = None
    keep: tuple[Condition, ...] | None = None
    max_mulligans: int | None = None
    hand: Cards | None = None
    removed: Cards | None = None
    zone: str | None = None
    prefer: tuple[Preference, ...] | None = None
    given: Condition | None = None
    method: str | None = None
    saved: bool = False  # the deck, not the question, holds the goals and any fixed plan

    @property
    def tested(self) -> tuple[Condition, ...]:
        return (self.when, self.given) if self.given else (self.when,)

    @property
    def last_turn(self) -> int:
        latest = max((turn for condition in self.tested for turn in deadlines(condition)), default=1)
        return latest if self.turn is None else self.turn

    @property
    def policy(self) -> str:
        if self.mulligan or not (self.keep or self.prefer):
            return self.mulligan or "never"
        return "fixed" if self.prefer or self.given or self.method == "simulated" else "if_needed"

    @property
    def hand_size(self) -> int:
        return self.deck.rules.hand[self.going or "first"]

    def draws_on(self, turn: int) -> int:
        rules = self.deck.rules
        return rules.first_turn_draws[self.going or "first"] if turn == 1 else rules.draws_per_turn

    def written(self) -> tuple[Preference, ...]:
        return (*self.tested, *(self.keep or ()), *(self.prefer or ()))

    def mentioned(self) -> set[str]:
        openers = self.deck.named(*self.deck.rules.must_open) if self.draws is None else ()
        return set(openers).union(*map(mentioned, self.written()))

    def _plan(self) -> dict[str, Any]:
        return _sent(
            keep=self.keep and list(map(str, self.keep)),
            prefer=self.prefer and list(map(str, self.prefer)),
            max_mulligans=self.max_mulligans,
        )

    @property
    def _plan_is_saved(self) -> bool:
        return self.saved and self.policy == "fixed" and bool(self.keep or self.prefer)

    def timing(self) -> dict[str, Any]:
        return _sent(
            draws=self.draws,
            turn=self.turn,
            going=self.going,
            **({"mulligan": "fixed"} if self._plan_is_saved else {"mulligan": self.mulligan, **self._plan()}),
            hand=dict(Counter(self.hand)) if self.hand else None,
            removed=dict(Counter(self.removed)) if self.removed else None,
            zone=self.zone,
        )

    def fields(self) -> dict[str, Any]:
        goals = None if self.saved else goals_in(*self.written()) or None
        given = self.given and str(self.given)
        return _sent(when=str(self.when), given=given, goals=goals, method=self.method, **self.timing())

    def deck_request(self) -> dict[str, Any]:
        goals = goals_in(*self.written()) if self.saved else None
        return self.deck.as_request() | _sent(goals=goals or None, plan=self._plan() if self._plan_is_saved else None)

    def __str__(self) -> str:
        return f"deck={self.deck_request()} fields={self.fields()}"


def _sent(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
