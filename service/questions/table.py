"""Chances side by side: a column for each timing or condition, and a row for each number of copies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from service.decks.deck import Deck
from service.engine.budget import Budget
from service.engine.chance import Chance, HowFound, shown
from service.engine.play.solver import solver_for
from service.engine.scenario import Scenario, resolve
from service.engine.scenario.position import Sweep
from service.engine.scenario.question import PLAY_FIELDS, TIMING_FIELDS, Question
from service.engine.solve import Attempt, by_method
from service.messages import Refusal
from service.questions.answer import Answer, deck_as_asked, least_exact, with_defaults
from service.questions.defaults import inherited
from service.questions.fact_notes import sentence
from service.questions.notes import first_of_each
from service.questions.sweeps import SIMPLER, SweepQuestion, sweep_notes, with_each
from service.questions.wording import assumptions, each_of, in_brackets, label, one_line

_COLUMN_FIELDS = ("when", "given", *TIMING_FIELDS, *PLAY_FIELDS)


@dataclass(frozen=True, kw_only=True)
class Column(Question):
    label: str | None = None


@dataclass(frozen=True, kw_only=True)
class TableQuestion(SweepQuestion):
    copies: Sequence[int] | None = None
    columns: Sequence[Column] | None = None


class TableRow(NamedTuple):
    copies: int | None  # None for the deck as it is
    cells: Sequence[Chance | None]


@dataclass(frozen=True, kw_only=True)
class Table(Answer):
    kind = "table"
    question: TableQuestion
    columns: Sequence[Column]
    rows: Sequence[TableRow]
    method: HowFound


def table(deck: Deck, question: TableQuestion, budget: Budget) -> Table:
    budget.advice = f"Ask for fewer `copies` or `columns`, {SIMPLER}"
    wanted, vary = question.columns or [Column()], question.vary or ()
    _check(question, wanted)
    deck = deck_as_asked(deck, question, budget)
    only_fixed = any(each.given is not None for each in (question, *wanted))
    scenarios = []
    for column in wanted:
        asked = _as_question(question, column)
        scenarios.append(resolve(deck, asked, budget, sweep=Sweep(vary, question.trade), only_fixed=only_fixed))
        scenarios[-1].check_deck_lasts()
    columns, shared = _labelled(wanted, scenarios)
    by_row: Sequence[int | None] = question.copies or [None]
    different = list(dict.fromkeys((copies or 0,) * len(vary) for copies in by_row))

    def attempt(method: Attempt, budget: Budget) -> Table:
        cells, methods, notes = [], [], []
        for at, scenario in enumerate(scenarios):
            solver = solver_for(scenario, method, budget, shares=len(scenarios) - at)
            results = dict(zip(different, with_each(solver, different), strict=True))
            chances = [results[(copies or 0,) * len(vary)].chance for copies in by_row]
            cells.append([chance and shown(chance, budget) for chance in chances])
            methods.append(solver.method)
            notes.append(sweep_notes(solver, results))
        unused: dict[str, Any] = dict.fromkeys(TIMING_FIELDS)  # each column has its own
        return Table(
            summary=sentence(_in_words(question, scenarios) + in_brackets(shared), *scenarios),
            columns=columns,
            rows=[TableRow(copies, row) for copies, row in zip(by_row, zip(*cells, strict=True), strict=True)],
            method=least_exact(methods),
            question=replace(question, columns=columns, **unused),
            notes=first_of_each(notes),
        )

    plays = any(scenario.effects is not None for scenario in scenarios)
    return by_method(Question(method=question.method, play="optimal" if plays else None), budget, attempt)


def _check(question: TableQuestion, columns: Sequence[Column]) -> None:
    if question.when is None and any(column.when is None for column in columns):
        raise Refusal("`when` is required, unless every column has its own.", "when")
    if question.vary is None and (field := question.first_given(("copies", "trade"))):
        raise Refusal(f"`vary` is required with `{field}`.", "vary")
    if question.vary is None and not question.columns:
        raise Refusal("`vary` is required, unless the table is only `columns` for the deck as it is.", "vary")
    if question.vary and not question.copies:
        raise Refusal("`copies` is required with `vary`.", "copies")


def _as_question(question: TableQuestion, column: Column) -> Question:
    defaults, own = [
        {name: value for name in _COLUMN_FIELDS if (value := getattr(each, name)) is not None}
        for each in (question, column)
    ]
    return Question(
        method=question.method, seed=question.seed, effects=question.effects, **inherited(defaults, own), **own
    )


def _labelled(wanted: Sequence[Column], scenarios: Sequence[Scenario]) -> tuple[list[Column], list[str]]:
    """What every column assumes goes in the summary, and the rest in the labels."""
    assumed = [assumptions(scenario) for scenario in scenarios]
    shared = [words for words in assumed[0] if all(words in others for others in assumed)]
    one_condition = len({scenario.when.text for scenario in scenarios}) == 1
    columns = []
    for column, scenario, own in zip(wanted, scenarios, assumed, strict=True):
        heading = [scenario.when.text] * (not one_condition) + label(scenario) + [w for w in own if w not in shared]
        timing = with_defaults(scenario.question, scenario)
        filled_in = {name: getattr(timing, name) for name in (*TIMING_FIELDS, "play")}
        columns.append(replace(column, label=column.label or one_line(", ".join(heading)), **filled_in))
    return columns, shared


def _in_words(question: TableQuestion, scenarios: Sequence[Scenario]) -> str:
    conditions = list(dict.fromkeys(scenario.when.text for scenario in scenarios))
    what = f"The chance of {one_line(conditions[0])}" if len(conditions) == 1 else "The chance of each condition"
    traded = f" traded with {one_line(question.trade)}" if question.trade else ""
    by_copies = f", by copies of {each_of(question.vary)}{traded}," if question.vary else ""
    return f"{what}{by_copies} in a deck of {scenarios[0].deck.size:,}"
