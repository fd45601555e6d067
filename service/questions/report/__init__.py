"""The statistics panel that a player of the deck's game expects. Each section is a question of another kind."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from service.conditions.grammar import name_as_written
from service.decks.deck import GAME_OF_A_LIST, Deck, how_to_get_facts
from service.engine import Budget
from service.engine.chance import HowFound, least_exact
from service.engine.scenario import Question
from service.messages import Note, Refusal, note, plural
from service.questions.answer import Answer, deck_as_asked
from service.questions.fact_notes import doubt, unknown_cards, unknown_note, unnamed_note
from service.questions.report.any_game import by_copies, by_cost, by_group, by_type, inkable
from service.questions.report.magic import magic_sections
from service.questions.report.panel import Panel, Section
from service.questions.report.pokemon import pokemon_sections
from service.questions.report.yugioh import going_second
from service.questions.turns import TurnsQuestion, turns


@dataclass(frozen=True, kw_only=True)
class Report(Answer):
    kind = "report"
    question: Question
    sections: Sequence[Section]
    method: HowFound


def report(deck: Deck, question: Question, budget: Budget) -> Report:
    deck = deck_as_asked(deck, question, budget)
    if deck.rules.hand is None:
        raise Refusal(f"A report needs a `game` or `rules.hand`. Add one to the deck. {GAME_OF_A_LIST}", "game")
    question = replace(question, going=question.going or "first", method=question.method or "auto")
    plan, rule = deck.spec.get("plan", {}), deck.rules.mulligan
    decides = plan.get("keep") or (rule.select != "all" and plan.get("prefer") is not None)
    own_plan = Question(mulligan="fixed" if decides and rule.limit else None)
    in_words = "under the deck's mulligan plan" if own_plan.mulligan else "with no mulligan"
    panel = Panel(deck, question, budget, own_plan, in_words)
    panel.assumes = ["with mulligans"] if own_plan.mulligan else []
    if not (magic_sections(panel) or pokemon_sections(panel)):
        by_copies(panel)
        by_cost(panel)
        by_type(panel)
        inkable(panel)
        going_second(panel)
    by_group(panel)
    goals = deck.spec.get("goals", {})
    for at, goal in enumerate(goals):
        asked = TurnsQuestion(**vars(replace(own_plan, when=name_as_written(goal))))
        panel.add(f"Goal: {goal}", "", turns, asked, shares=len(goals) - at)

    unknown = unknown_cards(deck) if deck.facts.cards else {}
    what = ", ".join(
        [*([deck.game.name] if deck.game else []), plural(deck.size, "card"), f"going {question.going}", *panel.assumes]
    )
    return Report(
        summary=f"{what}{': ' * bool(panel.findings)}{'; '.join(panel.findings)}{doubt(unknown)}.",
        sections=panel.sections,
        method=least_exact(section.method for section in panel.sections),
        question=question,
        notes=unknown_note(unknown) + unnamed_note(deck) + _without_facts(deck) + panel.notes,
    )


def _without_facts(deck: Deck) -> list[Note]:
    if deck.facts.cards or not deck.spec.get("cards"):
        return []
    return [note("no_facts", f"With facts about the cards, the report says more. {how_to_get_facts(deck)}")]
