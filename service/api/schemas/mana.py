"""The kind `mana`: its question and its answer."""

from service.api.schemas.answer_parts import ASKED, Answer, Chance, method_field
from service.api.schemas.question_fields import DeckFields, GoingField, PlanFields
from service.api.schemas.shapes import Reply, constant, many, one, text, whole


class ManaQuestion(DeckFields, PlanFields, GoingField):
    pass


class ManaRow(Reply):
    card = text(attribute="spell.card")
    mana_cost = text(attribute="spell.mana_cost")
    cost = text(
        "The cost that is tested: 4 mana for a cheap `{X}` spell or a dear `discounted` one.", attribute="spell.cost"
    )
    turn = whole("The mana that its cheapest payment takes, at least 1.", attribute="spell.turn", allow_none=True)
    castable = one(Chance, "On that turn. Null if the cost cannot be read, or the deck runs out.", allow_none=True)
    given_lands = one(
        Chance, "The same, given that at least `turn` lands are held. Null if there cannot be.", allow_none=True
    )


class ManaAnswer(Answer):
    kind = constant("mana")
    rows = many(ManaRow, "Each card with copies and a `mana_cost` that is no land, and then the commanders.")
    on_curve = one(
        Chance, "The mean of `castable`, by copies; a commander weighs 8. Null with no spell.", allow_none=True
    )
    method = method_field()
    question = one(ManaQuestion, ASKED)
