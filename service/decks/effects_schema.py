"""The fields of an effect and their ranges. An effect loads as the plain JSON that was given, ready to store."""

from typing import Any, ClassVar

from marshmallow import ValidationError, fields, validates_schema

from service import limits
from service.fields import ByName, Choice, Flag, Several, Strict, Text, Whole, nested, options
from service.limits import EFFECT_NAMES, EFFECT_STEPS, EFFECTS, ELSE_DEPTH
from service.messages import listing

# The fields that go with each kind of step, and the places that its `to` may name.
_TAKES = {
    "draw": (),
    "mill": (),
    "look": ("take", "only", "to", "rest", "tapped"),
    "search": ("only", "to", "tapped"),
    "discard": ("only", "else"),
    "put_back": ("to", "only", "else"),
    "shuffle": (),
}
_PLACES = {"look": ("hand", "table"), "search": ("hand", "table", "top", "discard"), "put_back": ("top", "bottom")}


def _cards(about: str) -> Whole:
    return Whole(0, limits.HAND, about)


def _names(about: str) -> Several:
    return Several(Text(), about, least=0, most=EFFECT_NAMES)


class _CardsOrAll(fields.Field[Any]):
    def __init__(self, about: str) -> None:
        shapes = [{"type": "integer", "minimum": 0, "maximum": limits.HAND}, {"type": "string", "enum": ["all"]}]
        invalid = f'must be a whole number from 0 to {limits.HAND}, or "all".'
        super().__init__(**options(about, {"schema": {"oneOf": shapes}}, invalid))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return value if value == "all" else _cards("").deserialize(value)
        except ValidationError:
            raise self.make_error("invalid") from None


class _Steps(Several):
    def __init__(self, about: str) -> None:
        step = fields.Nested(lambda: EffectStep(), **options("", {}))
        super().__init__(step, about, least=0, most=EFFECT_STEPS)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        # Measured level by level before anything is loaded, since loading recurses.
        level, steps = value if isinstance(value, list) else [], 0
        for _ in range(ELSE_DEPTH + 1):
            steps += len(level)
            inside = [step.get("else") for step in level if isinstance(step, dict)]
            level = [step for others in inside if isinstance(others, list) for step in others]
        if level:
            raise ValidationError(f"nests `else` more than {ELSE_DEPTH} deep.")
        if steps > EFFECT_STEPS:
            raise ValidationError(f"has {steps:,} steps, counting those inside `else`; the limit is {EFFECT_STEPS}.")
        return super()._deserialize(value, attr, data, **kwargs)


class EffectStep(Strict):
    """Has exactly one of `draw`, `mill`, `look`, `search`, `discard`, `put_back` and `shuffle`."""

    draw = _cards("Draw this many.")
    mill = _cards("Put this many from the top, seen, in the discard pile.")
    look = _cards("See this many from the top. Goes with `take`, `only`, `to`, `rest` and `tapped`.")
    search = _cards("Take up to this many from the deck, and shuffle. Goes with `only`, `to` and `tapped`.")
    discard = _CardsOrAll("Discard this many from the hand. Goes with `only` and `else`.")
    put_back = _CardsOrAll("Put this many from the hand into the deck. Needs `to`; goes with `only` and `else`.")
    shuffle = Choice(["must", "may"], "Shuffle, or choose whether to.")
    take = _cards("The most cards that a `look` takes. Default: 0.")
    to = Choice(
        ["hand", "table", "top", "bottom", "discard"],
        "`look`: hand (default) or table. `search`: those, top or discard. `put_back`: top or bottom.",
    )
    rest = Several(
        Choice(["top", "bottom", "discard"]), "Where each card that a `look` leaves may go. Default: bottom.", most=3
    )
    tapped = Flag("A card put on the table gives no mana this turn.")

    class Meta:
        # Neither name can be an attribute of a schema.
        include: ClassVar = {
            "only": _names("The cards or groups that may be taken or given up. Default: any card."),
            "else": _Steps("Done instead, when the hand has too few fitting cards."),
        }

    @validates_schema
    def check_mixture(self, step: dict[str, Any], **_: Any) -> None:
        kinds = [name for name in step if name in _TAKES]
        if not kinds:
            raise ValidationError(f"must have one of: {', '.join(_TAKES)}.")
        if len(kinds) > 1:
            raise ValidationError(f"has {listing([f'`{kind}`' for kind in kinds])}. Make each a step of its own.")
        (kind,) = kinds
        for name in step:
            if name != kind and name not in _TAKES[kind]:
                takes = listing([f"`{other}`" for other in _TAKES[kind]]) or "nothing else"
                raise ValidationError(f"does not go with `{kind}`, which takes {takes}.", name)
        if kind in _PLACES and step.get("to", "hand") not in _PLACES[kind]:
            raise ValidationError(f"must be {listing(_PLACES[kind], 'or')} in a `{kind}`.", "to")


class _TurnByGoing(Strict):
    first = Whole(1, limits.TURN)
    second = Whole(1, limits.TURN)


class _FromTurn(fields.Field[Any]):
    def __init__(self, about: str) -> None:
        turn = {"type": "integer", "minimum": 1, "maximum": limits.TURN}
        both = {"type": "object", "properties": {"first": turn, "second": turn}, "additionalProperties": False}
        super().__init__(**options(about, {"schema": {"oneOf": [turn, both]}}))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        return _TurnByGoing().load(value) if isinstance(value, dict) else Whole(1, limits.TURN).deserialize(value)


class _FlagOrCondition(fields.Field[Any]):
    def __init__(self, about: str) -> None:
        shapes = [{"type": "boolean"}, {"type": "string", "minLength": 1, "maxLength": limits.CONDITION_LENGTH}]
        super().__init__(**options(about, {"schema": {"oneOf": shapes}}, "must be true, false or a condition."))

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if isinstance(value, str):
            return Text("", limits.CONDITION_LENGTH).deserialize(value)
        if value not in (True, False):
            raise self.make_error("invalid")
        return bool(value)


class WayToPlay(Strict):
    steps = _Steps("Done in order, once the card has left the hand.")
    stays = Flag("The card goes to the table, not the discard pile.")
    cost = Whole(0, limits.HAND, "Mana to pay.")
    gives = Whole(0, limits.HAND, "Mana that it adds at once and, if it `stays`, at the start of each later turn.")
    tapped = _FlagOrCondition(
        "A card that `stays` gives nothing in the turn when it arrives: always, or if this condition holds just then."
    )
    spent = Flag("A card that `stays` no longer counts as held, like ink. `table()` still counts it.")
    once = Flag("Not in a turn in which a card of the same name was played.")
    not_with = _names("Never in the same turn as any of these. A group that names itself is one of these a turn.")
    first = Flag("Only as the first card played in a turn.")
    from_turn = _FromTurn("Not before this turn: one number, or one for going first and one for going second.")
    needs = Text("A condition that must hold just before it is played. No `by`, no `left()`.", limits.CONDITION_LENGTH)


class CardEffect(WayToPlay):
    off = Flag("The entry is kept, but its card is not played, by it or by a known effect.")

    class Meta:
        include: ClassVar = {
            "or": Several(
                nested(WayToPlay),
                "Other ways to play the card, each a whole effect. The player picks one each time.",
                least=0,
                most=limits.OTHER_WAYS,
            )
        }


def effects_field(about: str, removable: bool = False, **given: Any) -> ByName:
    """Effects by card or group. Where entries are `removable`, one may be null."""
    return ByName(nested(CardEffect, allow_none=removable), about, EFFECTS, **given)
