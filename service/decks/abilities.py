"""What a Magic card can do for mana, as typed data. docs/mana.md gives the meaning of every field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

AbilitySpec = dict[str, Any]  # one ability as JSON, once facts_schema has passed it
Use = Literal["tap", "sacrifice", "arrival", "hand"]


@dataclass(frozen=True, slots=True)
class Find:
    only: tuple[str, ...]
    to: Literal["table", "hand"] = "table"
    tapped: bool = False
    untapped_if: str | None = None


@dataclass(frozen=True, slots=True)
class Ability:
    use: Use = "tap"
    pay: str = ""
    needs: str | None = None  # its `if`
    mana: tuple[str, ...] = ()  # each entry is one mana, of any one of those colours
    only: tuple[str, ...] | None = None
    finds: tuple[Find, ...] = ()
    land_drops: int = 0

    @property
    def is_plain(self) -> bool:
        """It taps for mana, with no price and no catch."""
        return bool(self.mana) and self == Ability(mana=self.mana)


def read_ability(spec: Mapping[str, Any]) -> Ability:
    return Ability(
        spec.get("use", "tap"),
        spec.get("pay", ""),
        spec.get("if"),
        tuple(colours.upper() for colours in spec.get("mana", ())),
        tuple(spec["only"]) if "only" in spec else None,
        tuple(Find(**{**find, "only": tuple(find["only"])}) for find in spec.get("finds", ())),
        spec.get("land_drops", 0),
    )
