"""The fields of each kind of question."""

from typing import Any

from marshmallow import ValidationError, fields, post_load

from service import limits
from service.api.schemas.question_fields import (
    DeckFields,
    DrawsField,
    EffectFields,
    GivenField,
    GoingField,
    MostMulligansField,
    PlanFields,
    PlayField,
    PolicyFields,
    SeatFields,
    TimingFields,
    TitleField,
    TurnField,
    ZoneField,
    when_field,
)
from service.decks.schema import condition, counts
from service.fields import (
    Choice,
    Flag,
    Several,
    Share,
    Strict,
    Text,
    Weight,
    Whole,
    nested,
    options,
    reference,
)
from service.questions import aims, compare, table
from service.render import FORMATS

_CARDS = limits.DECK_CARDS


def _group() -> Text:
    return Text("A card or group name.", required=True)


def _vary(about: str, required: bool = True) -> Several:
    return Several(Text(), about, most=limits.VARIED_NAMES, required=required)


def _through(about: str) -> Whole:
    return Whole(0, limits.TURN, about)


class Formatted(Strict):
    format = Choice(["json", *FORMATS], "Default: by the `Accept` header, else `json`.")


class _Trade(Strict):
    trade = Text("The cards that make way for varied ones. Default: those that the question does not mention.")


class Column(TimingFields):
    label = Text("Default: the timing in words.")
    when = when_field(required=False)

    @post_load
    def as_column(self, data: dict[str, Any], **_: Any) -> table.Column:
        return table.Column(**data)


class Aim(Column):
    label = Text("Default: the condition and its timing.")
    weight = Weight("Default: 1.")

    @post_load
    def as_column(self, data: dict[str, Any], **_: Any) -> aims.AskedAim:
        return aims.AskedAim(**data)


class Variant(Strict):
    label = Text("Default: its number.")
    deck = fields.Dict(**options("", {"schema": reference("DeckPatch")}, "must be an object: a merge patch."))
    list = Text("A whole decklist, merged as `PUT /decklist` would.", most=limits.VARIANT_LIST_LENGTH)
    version = Whole(1, limits.VERSION, "That version of the saved deck. For its owner only.")

    @post_load
    def as_variant(self, data: dict[str, Any], **_: Any) -> compare.Variant:
        if len(data.keys() - {"label"}) != 1:
            raise ValidationError("must have just one of `deck`, `list` and `version`.")
        return compare.Variant(**data)


class CountQuestion(EffectFields, TimingFields):
    group = _group()
    count = Whole(0, _CARDS, required=True)


class AtLeastQuestion(CountQuestion):
    count = Whole(0, _CARDS, "Default: 1.")


class ComboQuestion(EffectFields, TimingFields):
    when = when_field()


class TurnsQuestion(EffectFields, PlayField, GivenField, PolicyFields, ZoneField, SeatFields):
    when = when_field()
    through = _through("The last turn. Default: 10, or as far as the deck lasts.")
    target = Share("A chance, for `turn_needed`.")


class DistributionQuestion(DeckFields, GivenField, PlanFields, ZoneField, SeatFields, TurnField, DrawsField):
    group = _group()


class _MulliganQuestion(EffectFields, PlayField, MostMulligansField, SeatFields, TurnField):
    when = when_field()
    mulligans_taken = Whole(0, limits.HAND, "Default: 0.")
    card_cost = Share("The chance that each card lost to a mulligan counts as. Default: 0.25 in Magic, else 0.")


class AdviceQuestion(_MulliganQuestion):
    hand = counts("The hand as just dealt. `other` is any unmentioned card.", required=True)


class GuideQuestion(_MulliganQuestion):
    method = Choice(["exact", "float", "auto"], "Default: `exact`; with `play` or `castable`, the first that fits.")
    top = Whole(1, limits.GUIDE_ROWS, "How many of the likeliest hands to give. Default: 50.")

    class Meta:
        exclude = ("hand",)


class TableQuestion(_Trade, ComboQuestion):
    when = condition("Required, unless every column has its own.")
    vary = _vary("Names that each get the row's copies. Without it, one row shows the deck as it is.", required=False)
    copies = Several(Whole(0, _CARDS), "A row for each. Required with `vary`.", most=limits.TABLE_ROWS)
    columns = Several(
        nested(Column), "Each inherits the question's own fields. Default: one such.", most=limits.TABLE_COLUMNS
    )


class CopiesQuestion(_Trade, ComboQuestion):
    vary = _vary("Names that each get the same number of copies.")
    target = Share("The chance to reach.", required=True)


class BestSplitQuestion(ComboQuestion):
    vary = _vary("The names that share the slots.")
    slots = Whole(0, _CARDS, "Their total.", required=True)
    min = counts("The fewest copies of a name. Default: 0.")
    max = counts("The most copies of a name. Default: what the game allows, or `slots`.")
    top = Whole(1, limits.SPLITS_SHOWN, "How many of the best splits to give. Default: 10.")


class AimsQuestion(ComboQuestion):
    when = condition("One aim. With neither this nor `aims`: `on_curve` for Magic, and else the deck's `goals`.")
    aims = Several(
        nested(Aim), "The score is their chances' mean. Each inherits the question's fields.", most=limits.AIMS
    )


class CompareQuestion(AimsQuestion):
    variants = Several(nested(Variant), "Changed builds of the deck.", most=limits.VARIANTS, required=True)
    through = _through("Compare on every turn up to this one.")


class ReportQuestion(DeckFields, GoingField):
    pass


class Labelled(Strict):
    label = Text("Repeated in this question's answer.")


class CalculatorQuestion(TitleField):
    game = Text("Fills in `size`, and `draws` with the hand dealt to the first player.")
    size = Whole(1, limits.CALCULATOR_SIZE, "Cards in the deck.")
    copies = Whole(0, limits.CALCULATOR_SIZE, "Copies of the card.", required=True)
    draws = Whole(0, limits.CALCULATOR_DRAWS, "Cards drawn.")
    count = Whole(0, limits.CALCULATOR_SIZE, "Copies wanted. Default: 1.")
    replacement = Flag("Put each card back after drawing it. Default: false.")
    rows = Flag("False leaves out the distribution, whose fractions can be very long. Default: true.")


class GachaQuestion(TitleField):
    rate = Share("The chance that a pull hits.", required=True)
    pulls = Whole(0, limits.PULLS, required=True)
    copies = Whole(1, limits.GACHA_COPIES, "Featured items wanted. Default: 1.")
    soft_pity = Whole(1, limits.PULLS, "The first pull since a hit whose chance is raised.")
    soft_step = Share("What each pull from `soft_pity` on adds to the chance.")
    hard_pity = Whole(1, limits.PULLS, "The pull since a hit that always hits.")
    featured = Share("The chance that a hit is the featured item. Default: 1.")
    guarantee = Flag("The hit after a non-featured one is always featured. Default: false.")
    pity = Whole(0, limits.PULLS, "Misses so far. Default: 0.")
    guaranteed = Flag("The last hit was not featured. Default: false.")
