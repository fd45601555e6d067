"""The fields that several kinds of question share."""

from copy import copy
from functools import lru_cache
from typing import Any

from service import limits
from service.decks.effects_schema import effects_field
from service.decks.schema import condition, conditions, counts
from service.fields import ByName, Choice, Flag, Group, Strict, Text, Whole


def when_field(required: bool = True) -> Text:
    return condition("A condition, such as `bolt and lands >= 3`.", required=required)


class TitleField(Strict):
    title = Text("A heading for the answer's chart or table.")


class DeckFields(TitleField):
    groups = ByName(Group(), "Groups added or replaced for this question alone.", limits.GROUPS)
    goals = ByName(condition(), "Goals added or replaced for this question alone.", limits.GOALS)
    method = Choice(
        ["exact", "float", "simulated", "auto"],
        "`auto` is the first of the others that fits. Default: `exact`, or `auto` with `castable`.",
    )
    seed = Whole(0, limits.SEED, "For simulated games. Default: 0.")
    ramp = Flag("False leaves ramp unplayed in `castable`. Default: true.")

    def load(self, data: Any, **options: Any) -> Any:
        """marshmallow visits every field, and a question sends a few of its thirty."""
        sent = frozenset(data.keys() & self.load_fields) if isinstance(data, dict) else frozenset()
        return Strict.load(_with_only(self, sent), data, **options)


@lru_cache(maxsize=512)
def _with_only(schema: Strict, sent: frozenset[str]) -> Strict:
    few = copy(schema)
    few.load_fields = {name: field for name, field in schema.load_fields.items() if name in sent or field.required}
    return few


class GoingField(Strict):
    going = Choice(["first", "second"], "Default: `first`.")


class SeatFields(GoingField):
    hand = counts("Cards known to be held; with `turn`, the whole turn-0 hand. `other` is any unmentioned card.")
    removed = counts("Cards known to be out of the deck before anything is drawn.")


class ZoneField(Strict):
    zone = Choice(["hand", "face_down"], "`face_down` tests the prize, life or security cards. Default: `hand`.")


class TurnField(Strict):
    turn = Whole(0, limits.TURN, "After that turn's draw; 0 is the kept hand. Default: the latest `by`, else 1.")


class DrawsField(Strict):
    draws = Whole(
        0, limits.DECK_CARDS, "So many cards off the top, with no game rule. Excludes `turn`, `going` and mulligans."
    )


class GivenField(Strict):
    given = condition("A condition that is taken to hold: only the games that meet it count.")


class MostMulligansField(Strict):
    max_mulligans = Whole(0, limits.HAND, "The most that the player will take. Default and cap: the game's limit.")


class PlanFields(MostMulligansField):
    mulligan = Choice(["never", "fixed"], "Default: `never`, or `fixed` with `keep` or `prefer`.")
    keep = conditions("The hands to keep: a condition, or a list by mulligans taken (the last repeats).")
    prefer = conditions("What to hold on to, in order: conditions, `most(names)` or `fewest(names)`.", 0)


class PolicyFields(PlanFields):
    mulligan = Choice(
        ["never", "if_needed", "fixed", "optimal", "estimate"],
        "Default: `never`; `if_needed` with `keep`; `fixed` with `prefer`, or with `keep` and `given`.",
    )


class PlayField(Strict):
    play = Choice(["none", "optimal"], "`optimal` plays cards by their `effects`, as well as can be. Default: `none`.")


class EffectFields(DeckFields):
    effects = effects_field("Effects added or replaced for this question alone; null removes one.", removable=True)
    known_effects = Flag("Use the known effects of cards that have none of their own. Implies `play=optimal`.")
    method = Choice(
        ["exact", "float", "simulated", "floor", "auto"],
        "`auto` is the first that fits. Default: `exact`; with `play` or `castable`, `auto`, which may give a `floor`.",
    )


class TimingFields(PlayField, GivenField, PolicyFields, ZoneField, SeatFields, TurnField, DrawsField):
    pass
