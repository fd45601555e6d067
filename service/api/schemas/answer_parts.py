"""The parts that every kind of answer is made of."""

from typing import Any

from marshmallow import fields

from service.api.schemas.shapes import Note, Reply, many, number, text, whole

ASKED = "The fields, with defaults filled in."
NO_CHANCE = "Null where `given` cannot hold."


def method_field() -> fields.String:
    return text("`exact`, `float`, `simulated`, `floor` or `estimate`. The least exact, where parts differ.")


def or_null(schema: type[Reply]) -> fields.Nested:
    return fields.Nested(schema, allow_none=True)


class Chance(Reply):
    probability = number("Rounded from the fraction, if there is one.")
    fraction = text("In lowest terms, always with a slash. Null for floats and simulations.", allow_none=True)
    margin = number("If simulated: half the 95% interval.", required=False)
    games = whole("If simulated: the games that it is a share of.", required=False)
    bound = text("`at least` for a floor under best play, and `at most` for its complement.", required=False)
    left_out = many(fields.String(), "For a floor: the effects that it does without, if any.", required=False)


class WithChance(Chance):
    """The chance's fields lie flat in the reply."""

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        if field_name in Chance._declared_fields:
            field_obj.attribute = f"chance.{field_name}"


class Answer(Reply):
    summary = text("One plain sentence of what was computed.")
    title = text("The question's, if it has one.", required=False)
    label = text("In a batch: the question's, if it has one.", required=False)
    notes = many(Note, "What might be misread.")
