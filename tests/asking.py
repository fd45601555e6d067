"""Ask a question in process, with the API's own fields, and get the JSON that it would reply."""

from fractions import Fraction

from service.api.answering import as_data
from service.api.batch import BATCH
from service.api.kinds import KINDS
from service.decks.building import build_deck
from service.engine.budget import Budget
from service.questions import calculator, gacha


def typed_answer(kind, deck, *, budget=None, catalogue=None, shelf=None, **fields):
    kind = BATCH if kind == "batch" else KINDS[kind]
    return kind.ask(build_deck(deck, catalogue), kind.question.load(fields), budget or Budget(), shelf)


def ask(kind, deck, **fields):
    return as_data(typed_answer(kind, deck, **fields))


def chance(kind, deck, **fields):
    return Fraction(ask(kind, deck, **fields)["fraction"])


def calculate(**fields):
    return as_data(calculator.calculator(calculator.CalculatorQuestion(**fields), Budget()))


def pull(**fields):
    return as_data(gacha.gacha(gacha.GachaQuestion(**fields), Budget()))
