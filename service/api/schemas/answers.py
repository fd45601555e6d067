"""The answer to each kind of question."""

from typing import Any

from marshmallow import fields

from service.api.schemas import questions
from service.api.schemas.answer_parts import ASKED, NO_CHANCE, Answer, Chance, WithChance, method_field, or_null
from service.api.schemas.dumping import ByKind
from service.api.schemas.mana import ManaAnswer
from service.api.schemas.shapes import Problem, Reply, by_name, constant, many, number, one, text, whole
from service.fields import Choice, Text


class _Mulligans(Reply):
    mulligan_rate = number("For a turn: the chance of at least one mulligan or forced redraw.", required=False)
    mean_hand_size = number("For a turn: cards held at turn 0, on average.", required=False)


class _SingleChance(Answer, _Mulligans, WithChance):
    complement = one(Chance)
    without_play = one(
        Chance,
        "With `play`: the chance with none. Null if the condition needs play, or is too much to count.",
        required=False,
        allow_none=True,
        attribute="played.without_play",
    )
    method = method_field()
    given = one(Chance, "The chance of the question's `given`.", required=False)


class ExactAnswer(_SingleChance):
    kind = constant("exact")
    question = one(questions.CountQuestion, ASKED)


class AtLeastAnswer(ExactAnswer):
    kind = constant("at-least")


class AtMostAnswer(ExactAnswer):
    kind = constant("at-most")


class ComboAnswer(_SingleChance):
    kind = constant("combo")
    question = one(questions.ComboQuestion, ASKED)


class TurnChance(WithChance):
    turn = whole()


class TurnsAnswer(Answer):
    kind = constant("turns")
    turns = many(or_null(TurnChance), NO_CHANCE)
    turn_needed = whole("The first turn that reaches `target`. Null if none does, or without one.", allow_none=True)
    method = method_field()
    question = one(questions.TurnsQuestion, ASKED)


class DistributionRow(Reply):
    count = whole(attribute="copies")
    exactly = one(Chance)
    at_least = one(Chance)
    at_most = one(Chance)


class _Distribution(Answer):
    rows = many(DistributionRow, "From 0 to the most that can be held.")
    mean = number()
    standard_deviation = number()


class DistributionAnswer(_Mulligans, _Distribution):
    kind = constant("distribution")
    method = method_field()
    given = one(Chance, "The chance of the question's `given`.", required=False)
    question = one(questions.DistributionQuestion, ASKED)


class KeepOption(WithChance):
    bottom = by_name(whole(), "The cards to put on the bottom.", attribute="put_back")


class MulliganOption(WithChance):
    return_ = by_name(whole(), "The cards to send back.", data_key="return", attribute="put_back")
    mean_hand_size = number("The cards that are kept in the end, on average.")


class AdviceAnswer(Answer):
    kind = constant("advice")
    decision = Choice(["keep", "mulligan"], "`keep` on a tie.", required=True)
    keep = one(KeepOption)
    mulligan = one(MulliganOption, "Null when no mulligan is left.", allow_none=True)
    method = method_field()
    question = one(questions.AdviceQuestion, ASKED)


class GuideRow(Reply):
    hand = by_name(whole(), "As `advice` takes it. Cards that no one name covers are a sum of names.")
    dealt = one(Chance, "Of being dealt this hand.")
    decision = Choice(["keep", "mulligan"], "`keep` on a tie.", required=True)
    keep = one(KeepOption)
    mulligan = one(MulliganOption, "Null when no mulligan is left.", allow_none=True)


class GuideAnswer(Answer):
    kind = constant("guide")
    rule = text("A condition that holds for just the hands that are kept. Null if too long.", allow_none=True)
    keep_rate = one(Chance, "Of a hand that is kept.")
    outcome = one(Chance, "Of `when`, for a player who follows the guide.")
    hands = whole("How many hands the question tells apart.")
    rows = many(GuideRow, "The likeliest of them.")
    method = method_field()
    question = one(questions.GuideQuestion, ASKED)


class LabelledColumn(questions.Column):
    label = Text(required=True)


class TableRow(Reply):
    copies = whole("Null in a table without `vary`.", allow_none=True)
    cells = many(or_null(Chance), f"One for each column. {NO_CHANCE}")


class TableAnswer(Answer):
    kind = constant("table")
    columns = many(LabelledColumn)
    rows = many(TableRow)
    method = method_field()
    question = one(questions.TableQuestion, ASKED)


class CopiesAnswer(_SingleChance):
    kind = constant("copies")
    copies = whole("The fewest that reach the target; null if none does.", allow_none=True)
    best_copies = whole("The copies that give the chance shown: `copies`, or else the best there is.")
    question = one(questions.CopiesQuestion, ASKED)


class Split(WithChance):
    counts = by_name(whole())


class BestSplitAnswer(Answer):
    kind = constant("best-split")
    splits = many(Split, "Best first.")
    splits_tried = whole()
    method = method_field()
    question = one(questions.BestSplitQuestion, ASKED)


class ComparedTurn(TurnChance):
    difference = number("From the deck as it is.", allow_none=True)


class BuildRow(ComparedTurn):
    label = text()
    size = whole("Its shuffled cards.")
    turns = many(or_null(ComparedTurn), f"With `through`, in place of the chance. {NO_CHANCE}", required=False)

    class Meta:
        exclude = ("turn",)

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        super().on_bind_field(field_name, field_obj)
        if field_name in ComparedTurn._declared_fields:
            field_obj.attribute, field_obj.required = f"at_the_turn.{field_obj.attribute or field_name}", False


class CompareAnswer(Answer):
    kind = constant("compare")
    rows = many(or_null(BuildRow), f"The deck as it is, then each variant. {NO_CHANCE}")
    method = method_field()
    question = one(questions.CompareQuestion, ASKED)


SECTIONS: dict[str, type[Reply]] = {
    "distribution": DistributionAnswer,
    "table": TableAnswer,
    "turns": TurnsAnswer,
    "copies": CopiesAnswer,
    "mana": ManaAnswer,
}


class ReportAnswer(Answer):
    kind = constant("report")
    sections = many(ByKind("ReportSection", SECTIONS), "Each has a `title`.")
    method = method_field()
    question = one(questions.ReportQuestion, ASKED)


class BatchProblem(Problem):
    kind = constant("problem")
    label = text("The question's, if it has one.", required=False)


class Combinations(Reply):
    total = text("All possible draws, as digits.")
    without_copies = text("Those with no copy of the card.")


class CalculatorAnswer(_Distribution):
    kind = constant("calculator")
    exactly = one(Chance)
    at_least = one(Chance)
    at_most = one(Chance)
    none = one(Chance)
    combinations = one(Combinations)
    question = one(questions.CalculatorQuestion, ASKED)


class GachaPoint(Reply):
    pulls = whole()
    probability = number()


class PullsNeeded(Reply):
    for_50 = whole(allow_none=True, data_key="50", attribute="50")
    for_90 = whole(allow_none=True, data_key="90", attribute="90")
    for_99 = whole(allow_none=True, data_key="99", attribute="99")


class GachaAnswer(Answer):
    kind = constant("gacha")
    probability = number("Of at least `copies` featured items in `pulls` pulls.")
    expected_pulls = number("For all the copies; null if they never come.", allow_none=True)
    pulls_needed = one(PullsNeeded, "For a chance of `50`, `90` and `99` per cent; null if too far.")
    curve = many(GachaPoint, "For 0 to `pulls` pulls.")
    question = one(questions.GachaQuestion, ASKED)
