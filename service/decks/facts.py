"""What is printed on a card: as a deck states it, and as a catalogue supplies it."""

from collections.abc import Container, Mapping
from contextlib import suppress
from typing import NamedTuple, TypedDict

from service.conditions.mana_costs import COLOURS, read_cost
from service.messages import Refusal
from service.names import fold

COLOUR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}


class FactSpec(TypedDict, total=False):
    tags: list[str]
    numbers: dict[str, int]
    mana_cost: str
    produces: str  # from WUBRGC
    tapped: bool


class Printed(NamedTuple):
    name: str  # as printed, whatever id or spelling the deck lists it by
    facts: FactSpec
    simplified: str = ""  # what the facts leave out of a land's text
    text: str = ""  # its rules, for deriving effects; never part of a reply


class Found(NamedTuple):
    """What a catalogue knows of one deck."""

    cards: Mapping[str, Printed]  # by the deck's own spelling, in `cards` or a zone
    tags: frozenset[str]  # all that the game's cards use, so that one the deck lacks counts 0 and is no typo


class Facts(NamedTuple):
    """One card's facts, merged, with every default filled in. Tags and the names of numbers are folded."""

    tags: tuple[str, ...]
    numbers: Mapping[str, int]
    mana_cost: str
    produces: str
    tapped: bool
    name: str  # as printed; the deck's spelling if the catalogue lacks the card
    simplified: str
    text: str

    @property
    def is_land(self) -> bool:
        return "land" in self.tags


def merged_facts(spelling: str, own: FactSpec, printed: Printed | None) -> Facts:
    printed = printed or Printed(spelling, {})
    spec = printed.facts | own
    numbers = {fold(name): value for name, value in spec.get("numbers", {}).items()}
    if "mana_cost" in own and "numbers" not in own:
        numbers.pop("cost", None)  # it was that of the printed mana cost
    mana_cost = spec.get("mana_cost", "").strip()
    if mana_cost and "cost" not in numbers:
        with suppress(Refusal):  # joke cards have symbols of their own
            numbers["cost"] = read_cost(mana_cost).value
    tags = tuple({fold(tag): None for tag in spec.get("tags", ())})
    is_land = "land" in tags
    produces = "".join(colour for colour in COLOURS if colour in spec.get("produces", "").upper()) if is_land else ""
    simplified = "" if "produces" in own and "tapped" in own else printed.simplified
    tapped = is_land and spec.get("tapped", False)
    return Facts(tags, numbers, mana_cost, produces, tapped, printed.name, simplified, printed.text)


_PLURAL_ENDINGS = (("", ""), ("s", ""), ("ies", "y"), ("ves", "f"), *((end + "es", end) for end in "hosxz"))


def tag_named(name: str, tags: Container[str]) -> str | None:
    """The tag that a name stands for, as it is or as its plural."""
    return next((tag for tag in singulars(name) if tag in tags), None)


def singulars(name: str) -> list[str]:
    """The folded name, and whatever it could be the plural of."""
    key = fold(name)
    return [key.removesuffix(ending) + stem for ending, stem in _PLURAL_ENDINGS if key.endswith(ending)]
