"""A question as the references see it, and the same question as the API takes it."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from tests.reference.conditions import Cards, Condition, deadlines, mentioned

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


@dataclass(frozen=True)
class Deck:
    copies: dict[str, int]  # FILLER and NUMBERED included
    groups: dict[str, list[str]]
    rules: Rules | None = None

    @property
    def cards(self) -> Cards:
        return tuple(sorted(Counter(self.copies).elements()))

    def named(self, *names: str) -> frozenset[str]:
        return frozenset(card for name in names for card in self.groups.get(name, [name]))

    def as_request(self) -> dict[str, Any]:
        request = {
            "size": len(self.cards),
            "cards": {name: count for name, count in self.copies.items() if name not in (FILLER, NUMBERED)},
            "groups": {**self.groups, NUMBERED: self.copies[NUMBERED]},
        }
        if self.rules:
            request["rules"] = {**asdict(self.rules), "must_open": list(self.rules.must_open)}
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

    @property
    def last_turn(self) -> int:
        return max(deadlines(self.when), default=1) if self.turn is None else self.turn

    @property
    def policy(self) -> str:
        return self.mulligan or ("if_needed" if self.keep else "never")

    @property
    def hand_size(self) -> int:
        return self.deck.rules.hand[self.going or "first"]

    def draws_on(self, turn: int) -> int:
        rules = self.deck.rules
        return rules.first_turn_draws[self.going or "first"] if turn == 1 else rules.draws_per_turn

    def mentioned(self) -> set[str]:
        openers = self.deck.named(*self.deck.rules.must_open) if self.draws is None else ()
        return mentioned(self.when).union(openers, *map(mentioned, self.keep or ()))

    def timing(self) -> dict[str, Any]:
        fields = {
            "draws": self.draws,
            "turn": self.turn,
            "going": self.going,
            "mulligan": self.mulligan,
            "keep": self.keep and [str(condition) for condition in self.keep],
            "max_mulligans": self.max_mulligans,
            "hand": dict(Counter(self.hand)) if self.hand else None,
            "removed": dict(Counter(self.removed)) if self.removed else None,
            "zone": self.zone,
        }
        return {name: value for name, value in fields.items() if value is not None}

    def fields(self) -> dict[str, Any]:
        return {"when": str(self.when), **self.timing()}

    def __str__(self) -> str:
        return f"deck={self.deck.as_request()} fields={self.fields()}"
