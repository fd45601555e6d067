"""Each kind of question, declared once. Its routes, its batch entry and its OpenAPI come from here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from marshmallow import Schema

from service import limits
from service.api.schemas import answers, questions
from service.api.schemas.dumping import dump
from service.api.schemas.known_effects import KnownEffectsAnswer, KnownEffectsQuestion
from service.api.schemas.line import LineAnswer, LineQuestion
from service.api.schemas.mana import ManaAnswer, ManaQuestion
from service.api.schemas.tune import TuneAnswer, TuneQuestion
from service.decks.building import build_deck
from service.decks.deck import Deck
from service.decks.spec import DeckSpec
from service.engine.budget import Budget
from service.engine.scenario.question import Question
from service.questions import (
    advice,
    best_split,
    combo,
    compare,
    copies,
    distribution,
    guide,
    line,
    mana,
    report,
    table,
    tune,
    turns,
)
from service.questions.answer import Answer, advising
from service.questions.known_effects import effects_known
from service.questions.shelf import Shelf

Fields = dict[str, Any]

_ASK_FOR_LESS = (
    "Name fewer groups (merge alternatives into one), or use fewer deadlines or turns. "
    "With mulligans, `mulligan=fixed` or a low `max_mulligans` reaches much further."
)

EXAMPLE_DECK: DeckSpec = {
    "name": "White control",
    "game": "bss",
    "cards": {"Suppression": 4, "Infinity Shield": 3, "Ember Drake": 4},
    "groups": {"defence": ["Suppression", "Infinity Shield"], "nexus": 8},
}
EXAMPLE_MAGIC_DECK: DeckSpec = {
    "name": "White and blue",
    "game": "mtg",
    "cards": {"Plains": 12, "Island": 8, "Tranquil Cove": 4, "Wrath of God": 4},
    "facts": {
        "Plains": {"tags": ["land"], "produces": "W"},
        "Island": {"tags": ["land"], "produces": "U"},
        "Tranquil Cove": {"tags": ["land"], "produces": "WU", "tapped": True},
        "Wrath of God": {"tags": ["sorcery"], "mana_cost": "{2}{W}{W}"},
    },
}


class Kind(NamedTuple):
    name: str
    about: str
    question: Schema
    typed: Callable[..., Any]  # makes the question from the fields that the schema loaded
    solve: Callable[..., Answer]  # takes the deck, the question and a budget
    answer: type[Schema]
    example: Fields
    example_deck: DeckSpec = EXAMPLE_DECK
    uses_the_shelf: bool = False  # `solve` takes that too
    budgets: int = 1  # the work that it may do when it is asked alone

    @property
    def title(self) -> str:
        return self.name.title().replace("-", "")

    def ask(self, deck: Deck, fields: Fields, budget: Budget, shelf: Shelf | None = None) -> Answer:
        if self.name != "batch":
            budget.write(len(ascii(fields)))  # the answer repeats them
        with advising(_ASK_FOR_LESS):
            return self.solve(deck, self.typed(**fields), budget, *[shelf] * self.uses_the_shelf)

    def example_reply(self) -> Fields:
        return dump(self.answer, self.ask(build_deck(self.example_deck), self.question.load(self.example), Budget()))


_KINDS = [
    Kind(
        "exact",
        "The chance of exactly so many of a card or group",
        questions.CountQuestion(),
        combo.CountQuestion,
        combo.exact,
        answers.ExactAnswer,
        {"group": "defence", "count": 2, "turn": 3},
    ),
    Kind(
        "at-least",
        "The chance of at least so many of a card or group",
        questions.AtLeastQuestion(),
        combo.CountQuestion,
        combo.at_least,
        answers.AtLeastAnswer,
        {"group": "defence", "turn": 1, "mulligan": "if_needed"},
    ),
    Kind(
        "at-most",
        "The chance of at most so many of a card or group",
        questions.CountQuestion(),
        combo.CountQuestion,
        combo.at_most,
        answers.AtMostAnswer,
        {"group": "nexus", "count": 1, "draws": 6},
    ),
    Kind(
        "combo",
        "The chance that a condition is met",
        questions.ComboQuestion(),
        Question,
        combo.combo,
        answers.ComboAnswer,
        {"when": "defence and nexus", "turn": 2, "mulligan": "optimal"},
    ),
    Kind(
        "turns",
        "The chance of a condition, turn by turn",
        questions.TurnsQuestion(),
        turns.TurnsQuestion,
        turns.turns,
        answers.TurnsAnswer,
        {"when": "defence and nexus", "through": 2},
    ),
    Kind(
        "distribution",
        "The chance of each number of a card or group",
        questions.DistributionQuestion(),
        distribution.DistributionQuestion,
        distribution.distribution,
        answers.DistributionAnswer,
        {"group": "Infinity Shield", "turn": 1},
    ),
    Kind(
        "advice",
        "Whether to keep a hand, and what to put back",
        questions.AdviceQuestion(),
        advice.AdviceQuestion,
        advice.advice,
        answers.AdviceAnswer,
        {"when": "defence and nexus", "hand": {"nexus": 1, "other": 3}, "turn": 2},
    ),
    Kind(
        "table",
        "Chances by number of copies and by timing",
        questions.TableQuestion(),
        table.TableQuestion,
        table.table,
        answers.TableAnswer,
        {"when": "nexus", "vary": ["nexus"], "copies": [6, 8]},
    ),
    Kind(
        "copies",
        "The fewest copies that reach a target chance",
        questions.CopiesQuestion(),
        copies.CopiesQuestion,
        copies.copies,
        answers.CopiesAnswer,
        {"when": "nexus", "vary": ["nexus"], "target": 0.9, "mulligan": "optimal"},
    ),
    Kind(
        "best-split",
        "The best ways to share slots between groups",
        questions.BestSplitQuestion(),
        best_split.BestSplitQuestion,
        best_split.best_split,
        answers.BestSplitAnswer,
        {"when": "defence and nexus >= 2", "vary": ["defence", "nexus"], "slots": 20, "top": 2},
    ),
    Kind(
        "compare",
        "One chance, for the deck and for changed builds of it",
        questions.CompareQuestion(),
        compare.CompareQuestion,
        compare.compare,
        answers.CompareAnswer,
        {"when": "defence and nexus", "variants": [{"label": "ten nexuses", "deck": {"groups": {"nexus": 10}}}]},
        uses_the_shelf=True,
    ),
    Kind(
        "tune",
        "The changes to a deck that most raise its score",
        TuneQuestion(),
        tune.TuneQuestion,
        tune.tune,
        TuneAnswer,
        {"when": "Suppression and nexus", "vary": ["nexus", "other"], "max_swaps": 2},
        uses_the_shelf=True,
        budgets=limits.TUNING_BUDGETS,
    ),
    Kind(
        "guide",
        "Which hands to keep",
        questions.GuideQuestion(),
        guide.GuideQuestion,
        guide.guide,
        answers.GuideAnswer,
        {"when": "defence and nexus", "turn": 2, "top": 2},
    ),
    Kind(
        "line",
        "Which card to play first",
        LineQuestion(),
        line.LineQuestion,
        line.line,
        LineAnswer,
        {
            "when": "nexus",
            "hand": {"Ember Drake": 1, "other": 3},
            "drawn": {"other": 1},
            "going": "second",
            "effects": {"Ember Drake": {"steps": [{"draw": 2}]}},
        },
    ),
    Kind(
        "mana",
        "The chance that the lands can pay for each spell on curve",
        ManaQuestion(),
        Question,
        mana.mana,
        ManaAnswer,
        {"keep": ["lands in 2..5"], "max_mulligans": 2},
        EXAMPLE_MAGIC_DECK,
    ),
    Kind(
        "report",
        "The statistics that a player of the deck's game expects",
        questions.ReportQuestion(),
        Question,
        report.report,
        answers.ReportAnswer,
        {"going": "second"},
    ),
    Kind(
        "known-effects",
        "The effects that the service knows for the deck's cards",
        KnownEffectsQuestion(),
        Question,
        effects_known,
        KnownEffectsAnswer,
        {},
        {"game": "yugioh", "size": 40, "cards": {"Pot of Prosperity": 3, "Upstart Goblin": 1}},
    ),
]
KINDS = {kind.name: kind for kind in _KINDS}
