"""The kind `line`: its question and its answer."""

from service.api.schemas.answer_parts import ASKED, Answer, WithChance, method_field
from service.api.schemas.question_fields import EffectFields, SeatFields, TurnField, when_field
from service.api.schemas.shapes import constant, many, one, text, whole
from service.decks.schema import counts
from service.fields import Choice


class LineQuestion(EffectFields, SeatFields, TurnField):
    when = when_field()
    hand = counts("The whole hand at turn 0. `other` is any unmentioned card.", required=True)
    drawn = counts("What turn 1 drew, if it draws.")
    play = Choice(["optimal"], "Always so.")


class FirstPlay(WithChance):
    card = text("Null for stopping.", allow_none=True)
    way = whole("Only for a card with an `or`: 1 is its own effect, and those of its `or` follow.", required=False)


class LineAnswer(Answer):
    kind = constant("line")
    options = many(FirstPlay, "Best first: each card that can be played first in turn 1, and the chance after it.")
    method = method_field()
    question = one(LineQuestion, ASKED)
