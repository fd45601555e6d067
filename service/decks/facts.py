"""What is printed on a card: as a deck states it, and as a catalogue supplies it."""

import re
from collections.abc import Collection, Container, Mapping
from contextlib import suppress
from typing import NamedTuple, TypedDict, cast

from service.conditions.mana_costs import COLOURS, read_cost
from service.decks.abilities import Ability, AbilitySpec, read_ability
from service.messages import Refusal
from service.names import fold

COLOUR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}


class FactSpec(TypedDict, total=False):
    tags: list[str]
    numbers: dict[str, int]
    mana_cost: str
    produces: str  # from WUBRGC
    tapped: bool
    untapped_if: str
    abilities: list[AbilitySpec]
    choose: bool
    bounces: bool


class Printed(NamedTuple):
    name: str  # as printed, whatever id or spelling the deck lists it by
    facts: FactSpec
    simplified: str = ""  # for people: how the facts differ from the card
    text: str = ""  # its rules, for deriving effects; never part of a reply
    stronger: bool = False  # what is simplified makes it better than printed, and not only worse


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
    stronger: bool
    text: str
    untapped_if: str | None
    abilities: tuple[Ability, ...]  # a land without any of its own has one for what it `produces`
    choose: bool
    bounces: bool
    spec: FactSpec  # as it could be saved

    @property
    def is_land(self) -> bool:
        return "land" in self.tags

    @property
    def is_ramp(self) -> bool:
        return bool(self.abilities) and not self.is_land


BEYOND_A_PLAIN_LAND = frozenset({"untapped_if", "abilities", "choose", "bounces"})


def merged_facts(spelling: str, own: FactSpec, printed: Printed | None) -> Facts:
    printed = printed or Printed(spelling, {})
    spec, replaces_its_mana = printed.facts | own, "abilities" in own or {"produces", "tapped"} <= own.keys()
    if "land" in map(fold, spec.get("tags", ())) and own.keys() & {"produces", "tapped"}:
        # Such a land is a plain one, unless the deck says otherwise.
        stated = own.keys() & BEYOND_A_PLAIN_LAND
        spec = cast(FactSpec, {name: fact for name, fact in spec.items() if stated or name not in BEYOND_A_PLAIN_LAND})
    numbers = {fold(name): value for name, value in spec.get("numbers", {}).items()}
    if "mana_cost" in own and "numbers" not in own:
        numbers.pop("cost", None)  # it was that of the printed mana cost
    mana_cost = spec.get("mana_cost", "").strip()
    if mana_cost and "cost" not in numbers:
        with suppress(Refusal):  # joke cards have symbols of their own
            numbers["cost"] = read_cost(mana_cost).value
    tags = tuple({fold(tag): None for tag in spec.get("tags", ())})
    abilities, produces = tuple(map(read_ability, spec.get("abilities", ()))), ""
    if "land" in tags:
        unrestricted = "".join("".join(ability.mana) for ability in abilities if ability.only is None)
        produces = in_order((own if own.get("abilities") else spec).get("produces", unrestricted).upper())
        abilities = abilities or ((Ability(mana=(produces,)),) if produces else ())
    return Facts(
        tags,
        numbers,
        mana_cost,
        produces,
        spec.get("tapped", False),
        printed.name,
        "" if replaces_its_mana else printed.simplified,
        printed.stronger and not replaces_its_mana,
        printed.text,
        spec.get("untapped_if"),
        abilities,
        spec.get("choose", False),
        spec.get("bounces", False),
        spec,
    )


def in_order(colours: Collection[str]) -> str:
    return "".join(colour for colour in COLOURS if colour in colours)


def colours_in(text: str) -> str:
    """Of the mana symbols in a cost or in rules text."""
    return in_order(set("".join(re.findall(r"\{[^}]*\}", text)).upper()) - {"C"})


_PLURAL_ENDINGS = (("", ""), ("s", ""), ("ies", "y"), ("ves", "f"), *((end + "es", end) for end in "hosxz"))


def tag_named(name: str, tags: Container[str]) -> str | None:
    """The tag that a name stands for, as it is or as its plural."""
    return next((tag for tag in singulars(name) if tag in tags), None)


def singulars(name: str) -> list[str]:
    """The folded name, and whatever it could be the plural of."""
    key = fold(name)
    return [key.removesuffix(ending) + stem for ending, stem in _PLURAL_ENDINGS if key.endswith(ending)]
