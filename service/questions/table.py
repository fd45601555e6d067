"""Chances side by side: a column for each timing or condition, and a row for each number of copies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from service.decks.deck import Deck
from service.engine import Budget, Solver, solve
from service.engine.chance import Chance, HowFound, Result, least_exact, shown
from service.engine.scenario import PLAY_FIELDS, TIMING_FIELDS, Question, Scenario, Sweep, resolve
from service.messages import Refusal
from service.questions.answer import Answer, advising, deck_as_asked, with_defaults
from service.questions.builds import with_each, with_shares
from service.questions.defaults import inherited
from service.questions.fact_notes import sentence
from service.questions.notes import first_of_each
from service.questions.sweeps import SIMPLER, SweepQuestion, sweep_notes
from service.questions.wording import assumptions, condition_in_words, each_of, in_brackets, label, one_line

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


@advising(f"Ask for fewer `copies` or `columns`, {SIMPLER}")
def table(deck: Deck, question: TableQuestion, budget: Budget) -> Table:
    wanted, vary = question.columns or [Column()], question.vary or ()
    _check(question, wanted)
    deck = deck_as_asked(deck, question, budget)
    only_fixed = any(each.given is not None for each in (question, *wanted))
    scenarios = []
    for column in wanted:
        asked = column_as_question(question, column)
        scenarios.append(resolve(deck, asked, budget, sweep=Sweep(vary, question.trade), only_fixed=only_fixed))
        scenarios[-1].check_deck_lasts()
    columns, shared = labelled(wanted, scenarios)
    by_row: Sequence[int | None] = question.copies or [None]
    different = list(dict.fromkeys((copies or 0,) * len(vary) for copies in by_row))

    def every_column(solver: Solver) -> list[list[Result]]:
        return [with_each(solver, each, different, shares) for shares, each in with_shares(scenarios)]

    results = [dict(zip(different, own, strict=True)) for own in solve(scenarios, budget, every_column)]
    figures = [[own[(copies or 0,) * len(vary)].chance for own in results] for copies in by_row]
    cells = [[figure and shown(figure, budget) for figure in row] for row in figures]
    unused: dict[str, Any] = dict.fromkeys(TIMING_FIELDS)  # each column has its own
    return Table(
        summary=sentence(_in_words(question, scenarios) + in_brackets(shared), *scenarios),
        columns=columns,
        rows=list(map(TableRow, by_row, cells)),
        method=least_exact(each.method for own in results for each in own.values()),
        question=replace(question, columns=columns, **unused),
        notes=first_of_each(sweep_notes(*pair, budget) for pair in zip(scenarios, results, strict=True)),
    )


def _check(question: TableQuestion, columns: Sequence[Column]) -> None:
    if question.when is None and any(column.when is None for column in columns):
        raise Refusal("`when` is required, unless every column has its own.", "when")
    if question.vary is None and (field := question.first_given(("copies", "trade"))):
        raise Refusal(f"`vary` is required with `{field}`.", "vary")
    if question.vary is None and not question.columns:
        raise Refusal("`vary` is required, unless the table is only `columns` for the deck as it is.", "vary")
    if question.vary and not question.copies:
        raise Refusal("`copies` is required with `vary`.", "copies")


def column_as_question(question: Question, column: Column) -> Question:
    defaults, own = [
        {name: value for name in _COLUMN_FIELDS if (value := getattr(each, name)) is not None}
        for each in (question, column)
    ]
    return Question(
        method=question.method,
        ramp=question.ramp,
        seed=question.seed,
        effects=question.effects,
        **inherited(defaults, own),
        **own,
    )


def labelled(
    wanted: Sequence[Column], scenarios: Sequence[Scenario], with_condition: bool = False
) -> tuple[list[Column], list[str]]:
    """What every column assumes goes in the summary, and the rest in the labels."""
    assumed = [assumptions(scenario) for scenario in scenarios]
    shared = [words for words in assumed[0] if all(words in others for others in assumed)]
    one_condition = not with_condition and len({scenario.when.text for scenario in scenarios}) == 1
    columns = []
    for column, scenario, own in zip(wanted, scenarios, assumed, strict=True):
        heading = (
            [condition_in_words(scenario)] * (not one_condition) + label(scenario) + [w for w in own if w not in shared]
        )
        timing = with_defaults(scenario.question, scenario)
        filled_in = {name: getattr(timing, name) for name in (*TIMING_FIELDS, "play")}
        columns.append(replace(column, label=column.label or one_line(", ".join(heading)), **filled_in))
    return columns, shared


def _in_words(question: TableQuestion, scenarios: Sequence[Scenario]) -> str:
    conditions = list(dict.fromkeys(scenario.when.text for scenario in scenarios))
    what = (
        f"The chance of {condition_in_words(scenarios[0])}" if len(conditions) == 1 else "The chance of each condition"
    )
    traded = f" traded with {each_of([question.trade], scenarios[0].deck)}" if question.trade else ""
    by_copies = f", by copies of {each_of(question.vary, scenarios[0].deck)}{traded}," if question.vary else ""
    return f"{what}{by_copies} in a deck of {scenarios[0].deck.size:,}"
