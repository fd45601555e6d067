"""A game's set-up as data, and how a deck's own rules merge into it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from service.messages import Refusal

Going = Literal["first", "second"]


@dataclass(frozen=True)
class Mulligan:
    limit: int = 0
    select: Literal["all", "any"] = "all"
    max_cards: int = 0  # 0: no cap
    returned: Literal["shuffle_first", "shuffle_after", "out"] = "shuffle_first"
    penalty: Literal["none", "draw_fewer", "bottom"] = "none"
    free: int = 0
    keep_draws: int = 0
    scry: int = 0

    @property
    def starts_afresh(self) -> bool:
        """Whether the next hand owes nothing to the one that went back."""
        return self.select == "all" and self.returned == "shuffle_first"

    def most_returned(self, hand: int) -> int:
        return min(hand, self.max_cards or hand)


@dataclass(frozen=True)
class Rules:
    hand: Mapping[str, int] | None = None  # by `going`; None when no game or rule gives one
    first_turn_draws: Mapping[str, int] = field(default_factory=lambda: {"first": 1, "second": 1})
    draws_per_turn: int = 1
    face_down: int = 0
    must_open: tuple[str, ...] = ()
    must_open_by: Literal["redraw", "swap"] = "redraw"
    mulligan: Mulligan = Mulligan()
    mana: Mapping[str, Sequence[int]] = field(default_factory=lambda: {"first": [], "second": []})  # by turn from 1

    def draws_by(self, turn: int, going: Going) -> int:
        """Cards drawn after turn 0, up to and including this turn's draw."""
        return self.first_turn_draws[going] + (turn - 1) * self.draws_per_turn if turn else 0

    def mana_on(self, turn: int, going: Going) -> int:
        """What the rules alone give at the start of a turn. The last entry repeats."""
        by_turn = self.mana[going]
        return by_turn[min(turn, len(by_turn)) - 1] if by_turn and turn else 0

    @property
    def gives_mana(self) -> bool:
        return any(map(any, self.mana.values()))

    def as_data(self) -> dict[str, Any]:
        return {**vars(self), "must_open": list(self.must_open), "mulligan": dict(vars(self.mulligan))}


NO_GAME = Rules()


def merge_rules(base: Rules, changes: Mapping[str, Any]) -> Rules:
    """`base` with `changes` laid over it, nested objects too. Null inherits."""
    given = _without_nulls(changes)
    if not given:
        return base
    for name in given.keys() & {"hand", "first_turn_draws", "mana"}:
        given[name] = _by_going(name, getattr(base, name), given[name])
    given["must_open"] = tuple(given.get("must_open", base.must_open))
    given["mulligan"] = replace(base.mulligan, **_without_nulls(given.get("mulligan", {})))
    rules = replace(base, **given)
    _check_mixture(rules)
    return rules


def _without_nulls(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _by_going(name: str, base: Mapping[str, Any] | None, change: Any) -> dict[str, Any] | None:
    if not isinstance(change, Mapping):
        return {"first": change, "second": change}
    merged = {**(base or {}), **_without_nulls(change)}
    if len(merged) == 1:
        raise Refusal(
            f"rules.{name} needs both `first` and `second`, since no game supplies the other.",
            f"rules.{name}",
        )
    return merged or None


def _check_mixture(rules: Rules) -> None:
    mulligan = rules.mulligan
    if (mulligan.limit > 1 or mulligan.penalty != "none") and not mulligan.starts_afresh:
        raise Refusal(
            "A mulligan `limit` above 1 or a `penalty` needs `select: all` with `returned: shuffle_first`. "
            "Set those two, or set `limit: 1` and `penalty: none`.",
            "rules.mulligan",
        )
    if mulligan.max_cards and mulligan.select == "all":
        raise Refusal(
            "`max_cards` caps the cards that a player chooses, so it needs `select: any`. "
            "Set that, or set `max_cards: 0`.",
            "rules.mulligan.max_cards",
        )
    if rules.must_open and mulligan.limit:
        raise Refusal(
            "`must_open` cannot be mixed with a voluntary mulligan. Set `mulligan.limit: 0`, or `must_open: []`.",
            "rules.must_open",
        )
