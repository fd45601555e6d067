"""What any question about a deck may say. Each kind adds fields of its own, and takes only some of these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from service.decks.effects import EffectSpec
from service.decks.rules import Going
from service.decks.spec import Groups

Method = Literal["exact", "float", "simulated", "floor"]
PolicyName = Literal["never", "if_needed", "fixed", "optimal", "estimate"]

POLICY_FIELDS = ("mulligan", "keep", "prefer", "max_mulligans")
TURN_FIELDS = ("turn", "going", "zone", *POLICY_FIELDS)
PLAY_FIELDS = ("play", "known_effects")
TIMING_FIELDS = ("draws", *TURN_FIELDS, "hand", "removed")


@dataclass(frozen=True, kw_only=True)
class Question:
    """None is a field that was left out."""

    when: str | None = None
    given: str | None = None

    draws: int | None = None
    turn: int | None = None
    going: Going | None = None
    zone: Literal["hand", "face_down"] | None = None
    mulligan: PolicyName | None = None
    keep: Sequence[str] | None = None
    prefer: Sequence[str] | None = None
    max_mulligans: int | None = None
    hand: Mapping[str, int] | None = None
    removed: Mapping[str, int] | None = None

    play: Literal["none", "optimal"] | None = None
    effects: Mapping[str, EffectSpec | None] | None = None
    known_effects: bool | None = None
    ramp: bool | None = None  # False leaves ramp unplayed in `castable`

    groups: Groups | None = None
    goals: dict[str, str] | None = None
    method: Method | Literal["auto"] | None = None
    seed: int | None = None
    title: str | None = None

    @property
    def plays(self) -> bool:
        return self.play == "optimal" or bool(self.known_effects)

    def first_given(self, fields: Sequence[str]) -> str | None:
        for field in fields:
            if getattr(self, field) is not None:
                return field
        return None
