"""Runs the kernel by itself, with only some of its reductions."""

import pytest

from service.decks.building import build_deck
from service.engine.budget import WORK, Budget
from service.engine.compiled import COMPILED
from service.engine.play.rules.program import Program
from service.engine.play.search.search import Search
from service.engine.play.searched import Regrouping
from service.engine.play.translate import Setting, translate
from service.engine.scenario import resolve
from service.engine.scenario.question import Question

needs_compiled = pytest.mark.skipif(not COMPILED, reason="needs the compiled kernel: install with a C compiler")


def game_and_cards(deck, fields, every_effect=True):
    """And the size of a hand."""
    deck, budget = build_deck(deck), Budget()
    asked = Question(when=fields["when"], turn=fields.get("turn"), going=fields.get("going"), play="optimal")
    scenario = resolve(deck, asked, budget)
    setting = Setting(deck, scenario.effects, scenario.when, scenario.turn, scenario.timing.going)
    translation = translate(setting, budget, every_effect)
    cards = Regrouping(translation, scenario.classes, budget).one(scenario.counts.cards)
    return translation.game, cards, scenario.dealt


def searched(deck, fields, reductions, every_effect=True, work=1e9):
    """The chance with no mulligan, and the positions visited."""
    (game, cards, dealt), budget = game_and_cards(deck, fields, every_effect), Budget(work)
    search, nothing = Search(Program(game, budget), budget, reductions), [0] * len(cards)
    return search.from_start(nothing, cards, nothing, dealt, False), search.visits


def ample(work=WORK):
    """A budget that reaches as far as `work` does with a compiled kernel."""
    return Budget(work if COMPILED else work * 150)
