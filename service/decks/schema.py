"""A deck's fields and their ranges, declared once: for requests, exported lists and OpenAPI."""

from typing import Any

from marshmallow import fields, post_load

from service import limits
from service.decks.effects_schema import effects_field
from service.decks.facts_schema import CardFacts
from service.decks.rules_schema import RuleOverrides
from service.fields import (
    ByName,
    Choice,
    Group,
    OneOrSeveral,
    Overrides,
    Several,
    Strict,
    Text,
    Whole,
    nested,
)

VISIBILITIES = ["private", "public"]
READ_ONLY = ("id", "version", "effective_size", "effective_rules", "warnings", "created_at", "updated_at")


def counts(about: str = "", **given: Any) -> ByName:
    return ByName(Whole(0, limits.DECK_CARDS), about, **given)


def _ignored() -> fields.Raw:
    return fields.Raw(allow_none=True, metadata={"schema": {}, "description": "Ignored, so a reply can be sent back."})


def condition(about: str = "", **given: Any) -> Text:
    return Text(about, limits.CONDITION_LENGTH, **given)


def conditions(about: str, least: int = 1, **given: Any) -> OneOrSeveral:
    several = {"type": "array", "items": {"type": "string"}, "minItems": least, "maxItems": limits.KEEP_RULES}
    shapes = [{"type": "string"}, *([{"type": "null"}] if given.get("allow_none") else []), several]
    return OneOrSeveral(condition(), about, least, limits.KEEP_RULES, schema={"oneOf": shapes}, **given)


NO_NAME = "Imported deck"


class MulliganPlan(Overrides):
    keep = conditions("The hands to keep: a condition, or a list by mulligans taken.", allow_none=True)
    prefer = conditions("What to hold on to: conditions, `most(names)` or `fewest(names)`.", 0, allow_none=True)
    max_mulligans = Whole(0, limits.HAND, "Default and cap: the game's limit.", allow_none=True)


class InlineDeck(Strict):
    name = Text(allow_none=True)
    game = Text("An id from `/v1/games`.", allow_none=True)
    size = Whole(
        1,
        limits.DECK_CARDS,
        "Shuffled cards. Null follows the deck: the larger of the game's size and the total of `cards`.",
        allow_none=True,
    )
    cards = counts("Copies of each card.")
    groups = ByName(
        Group(), "Each a list of cards and groups, a number of cards in nothing else, or a selector.", limits.GROUPS
    )
    list_groups = ByName(
        Several(Text(), least=0, most=limits.CARD_NAMES),
        "The groups as the last list gave them. A merge applies only what has changed since.",
        limits.GROUPS,
    )
    aliases = ByName(Text(), "Other names for cards.", limits.ALIASES)
    zones = ByName(counts(), "Cards that are never shuffled, such as a sideboard.", limits.ZONES)
    rules = nested(RuleOverrides, "Merged into the game's rules.", allow_none=True)
    plan = nested(MulliganPlan, "How the deck is mulliganed under `mulligan=fixed`.", allow_none=True)
    goals = ByName(condition(), "Names for conditions.", limits.GOALS)
    facts = ByName(nested(CardFacts), "What is printed on each card. These win over the catalogue's, field by field.")
    effects = effects_field("What playing each card or group does.")
    external_id = Text("Your own id for the deck, unique in its space.", allow_none=True)
    visibility = Choice(VISIBILITIES, "Anyone with the id may read a `public` deck. Default: `private`.")

    id = _ignored()
    version = _ignored()
    effective_size = _ignored()
    effective_rules = _ignored()
    warnings = _ignored()
    created_at = _ignored()
    updated_at = _ignored()

    @post_load
    def drop_unset(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return {name: value for name, value in data.items() if value is not None and name not in READ_ONLY}


class NamedDeck(InlineDeck):
    name = Text(required=True)


class DeckInput(InlineDeck):
    name = Text(f'Null, as in a list that was just read, is "{NO_NAME}".', required=True, allow_none=True)

    @post_load
    def name_it(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"name": data.get("name") or NO_NAME}


class DeckPatch(InlineDeck):
    """Only describes a patch. The patched deck is what gets checked."""

    name = Text()
    cards = ByName(Whole(0, limits.DECK_CARDS, allow_none=True), "Null removes a card.", allow_none=True)
    groups = ByName(Group(allow_none=True), "Null removes a group.", allow_none=True)
    aliases = ByName(Text(allow_none=True), most=limits.ALIASES, allow_none=True)
    zones = ByName(ByName(Whole(0, limits.DECK_CARDS, allow_none=True), allow_none=True), allow_none=True)
    goals = ByName(condition(allow_none=True), "Null removes a goal.", limits.GOALS, allow_none=True)
    facts = ByName(fields.Dict(allow_none=True), "Each merges into the card's facts.", allow_none=True)
    effects = ByName(fields.Dict(allow_none=True), "Each merges into the effect.", limits.EFFECTS, allow_none=True)
    visibility = Choice(VISIBILITIES, allow_none=True)
