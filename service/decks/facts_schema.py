"""The fields of a card's facts and their ranges. They load as the plain JSON that was given, ready to store."""

from collections.abc import Callable
from typing import Any, ClassVar

from marshmallow import ValidationError, fields, validate, validates_schema

from service import limits
from service.conditions.grammar import parse, parse_name
from service.conditions.mana_costs import read_cost
from service.fields import ByName, Choice, Flag, Overrides, Several, Strict, Text, Whole, nested, options
from service.messages import Refusal


class _Readable(Text):
    """Text that `read` must not refuse."""

    def __init__(self, read: Callable[[str], object], about: str, most: int, **given: Any) -> None:
        super().__init__(about, most, **given)
        self.read = read

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs)
        self._validate(text)
        try:
            self.read(text)
        except Refusal as refusal:
            raise ValidationError(f"cannot be read. {refusal.message}") from None
        return text


def _read_about_the_table(text: str) -> None:
    condition = parse(text, "facts")
    if condition.latest_deadline is not None or condition.castables or condition.zones - {"held"}:
        raise Refusal("It counts the other cards on the table, as in `land >= 2`, so it takes no `by`, zone or cost.")


def table_condition(about: str, **given: Any) -> Text:
    return _Readable(_read_about_the_table, about, limits.FACT_CONDITION_LENGTH, **given)


def _names(about: str, **given: Any) -> Several:
    name = _Readable(lambda text: parse_name(text, "facts"), "", limits.NAME_LENGTH)
    return Several(name, f"{about} Each is a tag, a printed name or a selector.", most=limits.EFFECT_NAMES, **given)


def _letters(about: str, pattern: str, invalid: str, allow_none: bool = True) -> fields.String:
    matches = validate.Regexp(pattern, error=invalid)
    return fields.String(validate=matches, **options(about, {"allow_none": allow_none}, invalid))


class ManaSearch(Strict):
    to = Choice(["table", "hand"], "Default: `table`, where it enters as if played.")
    tapped = Flag("The card enters tapped.")
    untapped_if = table_condition("The card enters tapped unless this holds.")

    class Meta:
        include: ClassVar = {"only": _names("It may take one card of these from the deck.", required=True)}


class ManaAbility(Strict):
    """Has at least one of `mana`, `finds` and `land_drops`."""

    use = Choice(
        ["tap", "sacrifice", "arrival", "hand"],
        "Tap the card (default); tap and sacrifice it; as it is cast or enters; or discard it from the hand.",
    )
    pay = _Readable(read_cost, "Mana to pay first, such as `{1}`.", limits.NAME_LENGTH)
    mana = Several(
        _letters("", "^[WUBRGCwubrgc]{1,6}$", "must be one to six letters from WUBRGC.", allow_none=False),
        "The mana that it makes: each entry is one mana, of any one of those colours.",
        most=limits.ABILITY_MANA,
    )
    finds = Several(nested(ManaSearch), "Searches, in order.", most=limits.SEARCHES)
    land_drops = Whole(1, limits.LAND_DROPS, "So many more lands may be played this turn.")

    class Meta:
        # Neither name can be an attribute of a schema.
        include: ClassVar = {
            "if": table_condition("Only while this holds of the other cards on the table."),
            "only": _names("Its mana pays only for casting these cards."),
        }

    @validates_schema
    def check_mixture(self, ability: dict[str, Any], **_: Any) -> None:
        if not ability.keys() & {"mana", "finds", "land_drops"}:
            raise ValidationError("does nothing. Give it `mana`, `finds` or `land_drops`.")
        if "only" in ability and "mana" not in ability:
            raise ValidationError("restricts `mana`, and there is none. A search has its own, in `finds`.", "only")


class CardFacts(Overrides):
    tags = Several(Text(), "Each is a group, and answers to its plural too.", 0, limits.TAGS, allow_none=True)
    numbers = ByName(Whole(0, limits.NUMBER), "Such as `cost` or `pitch`.", limits.NUMBERS, allow_none=True)
    mana_cost = _letters(
        "Such as `{1}{W}{W}`. Empty for none.",
        rf"^[^\n]{{0,{limits.NAME_LENGTH}}}$",
        f"must be a cost such as {{{{1}}}}{{{{W}}}}, of up to {limits.NAME_LENGTH} characters.",
    )
    produces = _letters(
        "The colours that `sources()` counts a land for. Default: those of its `abilities` that have no `only`.",
        "^[WUBRGCwubrgc]{0,6}$",
        "must be letters from WUBRGC.",
    )
    tapped = Flag("It always enters tapped.", allow_none=True)
    untapped_if = table_condition("It enters tapped unless this holds of the other cards there.", allow_none=True)
    abilities = Several(
        nested(ManaAbility),
        "What it can do for mana. A land without any taps for its `produces`. Any other card with some is ramp.",
        0,
        limits.ABILITIES,
        allow_none=True,
    )
    choose = Flag("As it enters, one of its abilities is picked, and it has no other.", allow_none=True)
    bounces = Flag("As it enters, a land on the table returns to the hand.", allow_none=True)

    @validates_schema
    def check_arrivals(self, facts: dict[str, Any], **_: Any) -> None:
        if sum(ability.get("use") == "arrival" for ability in facts.get("abilities") or ()) > 1:
            raise ValidationError("may have one with `use: arrival`. Merge them.", "abilities")
