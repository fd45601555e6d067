"""The kind `known-effects`: its question and its answer."""

from service.api.schemas.answer_parts import ASKED, Answer
from service.api.schemas.question_fields import TitleField
from service.api.schemas.shapes import by_name, constant, many, one, text
from service.decks.effects_schema import CardEffect
from service.fields import Group


class KnownEffectsQuestion(TitleField):
    pass


class KnownEffectsAnswer(Answer):
    kind = constant("known-effects")
    effects = by_name(one(CardEffect), "By card, for those with no entry of their own. A deck can save them.")
    groups = by_name(Group(), "What the effects name, to save with them.")
    not_modelled = by_name(many(text()), "By card: what its effect leaves out, or why it has none.")
    better_than_printed = many(text(), "The cards whose effect is stronger than the real card.")
    weaker_than_printed = many(text(), "Those whose effect leaves out something that draws, searches or makes mana.")
    question = one(KnownEffectsQuestion, ASKED)
