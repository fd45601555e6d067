"""The chance of a condition, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from service.decks.deck import Deck
from service.engine import Budget, chances
from service.engine.chance import Chance, HowFound, Result, least_exact, shown
from service.engine.scenario import Moment, Question, Scenario, resolve
from service.questions.answer import Answer, deck_as_asked, with_defaults
from service.questions.fact_notes import sentence
from service.questions.notes import chance_notes, close_call, question_notes
from service.questions.wording import as_percent, circumstances, condition_in_words, moment, percent

DEFAULT_THROUGH = 10


@dataclass(frozen=True, kw_only=True)
class TurnsQuestion(Question):
    through: int | None = None
    target: float | None = None


class TurnChance(NamedTuple):
    turn: int
    chance: Chance


@dataclass(frozen=True, kw_only=True)
class Turns(Answer):
    kind = "turns"
    question: TurnsQuestion
    turns: Sequence[TurnChance | None]
    method: HowFound
    turn_needed: int | None


def turns(deck: Deck, question: TurnsQuestion, budget: Budget) -> Turns:
    scenario = resolve(deck_as_asked(deck, question, budget), question, budget)
    through = max(0, min(DEFAULT_THROUGH, scenario.last_turn)) if question.through is None else question.through
    scenario.check_deck_lasts(through, "through")
    results = chances(scenario, budget, curve(scenario, through))
    rows, needed = turn_chances(results, budget), None
    if question.target is not None:
        needed = next((turn for turn, result in enumerate(results) if result.reaches(question.target)), None)
    return Turns(
        summary=sentence(_in_words(scenario, rows) + _target_in_words(question.target, needed), scenario),
        turns=rows,
        method=least_exact(result.method for result in results),
        turn_needed=needed,
        question=with_defaults(question, scenario, turn=None, through=through),
        notes=close_call([] if needed is None else results)
        + chance_notes(scenario, dict(enumerate(results)), budget)
        + question_notes(scenario, budget),
    )


def curve(scenario: Scenario, through: int) -> list[Moment]:
    return [Moment(scenario.when, turn) for turn in range(through + 1)]


def turn_chances(results: Sequence[Result], budget: Budget) -> list[TurnChance | None]:
    return [result.chance and TurnChance(turn, shown(result.chance, budget)) for turn, result in enumerate(results)]


def _in_words(scenario: Scenario, rows: Sequence[TurnChance | None]) -> str:
    what, (first, last) = condition_in_words(scenario), [percent(row and row.chance) for row in (rows[0], rows[-1])]
    if scenario.tests_face_down:
        return f"The chance of {what} {moment(scenario)} is {first} on every turn"
    later = f" and {last} by turn {len(rows) - 1}" if len(rows) > 1 else ""
    return f"The chance of {what}{circumstances(scenario)} is {first} in the opening hand{later}"


def _target_in_words(target: float | None, needed: int | None) -> str:
    if target is None:
        return ""
    return (
        f"; it does not reach {as_percent(target)}"
        if needed is None
        else f"; it reaches {as_percent(target)} on turn {needed}"
    )
