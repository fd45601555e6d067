"""Each kind of answer as sheets."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch
from math import inf

from service.engine.chance import Chance
from service.messages import Note
from service.questions.advice import Advice
from service.questions.answer import Answer
from service.questions.batch import Batch, Unanswered
from service.questions.best_split import BestSplit
from service.questions.calculator import Calculation
from service.questions.combo import SingleChance
from service.questions.compare import Comparison
from service.questions.copies import FewestCopies
from service.questions.distribution import CountChances, CountRow
from service.questions.gacha import Gacha
from service.questions.guide import Guide
from service.questions.known_effects import EffectsKnown
from service.questions.line import Line
from service.questions.mana import Mana
from service.questions.report import Report
from service.questions.table import Table
from service.questions.tune import Tuning
from service.questions.turns import Turns
from service.questions.wording import cards_in_words
from service.render.effects import known_effects_sheet
from service.render.guide import guide_sheet
from service.render.line import line_sheet
from service.render.mana import mana_sheet
from service.render.sheets import Row, Sheet
from service.render.tune import aims_sheets, swaps_sheet


def sheets_for(answer: Answer | Unanswered, said: Sequence[Note] = ()) -> list[Sheet]:
    """The notes that were `said` above are not repeated."""
    if isinstance(answer, Batch):
        return [sheet for part in answer.answers for sheet in sheets_for(part)]
    if isinstance(answer, Unanswered):
        return [Sheet(heading=answer.label or "", summary=f"Not answered: {answer.detail}")]
    sheet = _layout(answer)
    margins = [chance.margin for chance in sheet.chances if chance.margin]
    simulated = (
        [f"Simulated, with 95% margins of at most {max(0.1, 100 * max(margins) + 0.0499):.1f} points."]
        if margins
        else []
    )
    sheets = [
        replace(
            sheet,
            heading=": ".join(filter(None, (answer.label, answer.title))),
            summary=answer.summary,
            facts=[*sheet.facts, *simulated],
            notes=[note["message"] for note in answer.notes if note not in said],
        )
    ]
    if isinstance(answer, Tuning) and (by_aim := aims_sheets(answer)):  # the notes come last
        sheets = [replace(sheets[0], notes=()), replace(by_aim[0], notes=sheets[0].notes)]
    for section in answer.sections if isinstance(answer, Report) else ():
        said = [*said, *answer.notes]
        if isinstance(section, Mana):  # a curve is read from the cheapest spell up
            section = replace(section, rows=sorted(section.rows, key=lambda row: row.spell.turn or inf))
        sheets += sheets_for(section, said)
        said = [*said, *section.notes]
    return sheets


@singledispatch
def _layout(answer: Answer) -> Sheet:
    """No table: only what every answer says."""
    return Sheet()


_layout.register(Guide, guide_sheet)
_layout.register(Mana, mana_sheet)
_layout.register(Tuning, swaps_sheet)
_layout.register(Line, line_sheet)
_layout.register(EffectsKnown, known_effects_sheet)


def _about_the_games(answer: SingleChance | CountChances) -> list[str]:
    facts = [f"What is given holds in {answer.given.percent} of games."] if answer.given else []
    if answer.mulligan_rate:
        facts.append(f"Mulligan rate: {Chance(answer.mulligan_rate).percent}.")
        facts.append(f"Mean opening hand: {answer.mean_hand_size:.2f} cards.")
    return facts


@_layout.register
def _single_chance(answer: SingleChance) -> Sheet:
    rows = [Row(["met"], [answer.chance]), Row(["not met"], [answer.complement])]
    if answer.played and answer.played.without_play:
        rows.append(Row(["met without play"], [answer.played.without_play]))
    return Sheet(["outcome"], ["chance"], rows, facts=_about_the_games(answer))


@_layout.register
def _turns(answer: Turns) -> Sheet:
    rows = [Row([turn], [row and row.chance]) for turn, row in enumerate(answer.turns)]
    return Sheet(["turn"], ["chance"], rows, "lines")


def _by_count(answer: CountChances | Calculation, rows: Sequence[CountRow], facts: Sequence[str]) -> Sheet:
    return Sheet(
        ["copies"],
        ["exactly", "at least", "at most"],
        [Row([row.copies], [row.exactly, row.at_least, row.at_most]) for row in rows],
        "columns",
        facts=[f"Mean: {answer.mean:.2f}.", f"Standard deviation: {answer.standard_deviation:.2f}.", *facts],
    )


@_layout.register
def _distribution(answer: CountChances) -> Sheet:
    return _by_count(answer, answer.rows, _about_the_games(answer))


@_layout.register
def _calculation(answer: Calculation) -> Sheet:
    asked = CountRow(answer.question.count, answer.exactly, answer.at_least, answer.at_most)
    return _by_count(answer, answer.rows or [asked], [])


@_layout.register
def _advice(answer: Advice) -> Sheet:
    rows = [
        Row([choice, f"{verb} {cards_in_words(option.put_back)}" if option.put_back else ""], [option.chance])
        for choice, verb, option in (("keep", "bottom", answer.keep), ("mulligan", "return", answer.mulligan))
        if option
    ]
    return Sheet(["choice", "cards"], ["chance"], rows)


@_layout.register
def _table(answer: Table) -> Sheet:
    labels = [column.label or "" for column in answer.columns]
    if not answer.question.vary:
        rows = [Row([label], [cell]) for label, cell in zip(labels, answer.rows[0].cells, strict=True)]
        return Sheet(["case"], ["chance"], rows, most_bars=len(rows))
    rows = [Row([row.copies or 0], row.cells) for row in answer.rows]
    return Sheet(["copies"], labels, rows, "lines", charted=len(labels))


@_layout.register
def _copies(answer: FewestCopies) -> Sheet:
    return Sheet(["copies"], ["chance"], [Row([answer.best_copies], [answer.chance])])


@_layout.register
def _best_split(answer: BestSplit) -> Sheet:
    rows = [Row(list(split.counts.values()), [split.chance]) for split in answer.splits]
    return Sheet([answer.names.get(name, name) for name in answer.question.vary], ["chance"], rows)


@_layout.register
def _comparison(answer: Comparison) -> Sheet:
    if answer.question.through is None:
        rows = [
            Row([label, build.size], [at.chance], at.difference, label)
            if build and (at := build.at_the_turn)
            else Row([label, ""], [None])
            for label, build in zip(answer.labels, answer.rows, strict=True)
        ]
        return Sheet(["build", "cards"], ["chance"], rows)
    by_turn = zip(*[build.turns or () for build in answer.rows if build], strict=True)
    rows = [Row([turn], [each and each.chance for each in builds]) for turn, builds in enumerate(by_turn)]
    return Sheet(["turn"], answer.labels, rows, "lines", charted=len(answer.labels))


@_layout.register
def _gacha(answer: Gacha) -> Sheet:
    facts = [] if answer.expected_pulls is None else [f"Expected pulls: {answer.expected_pulls:,.1f}."]
    if needed := [f"{pulls:,} for {level}%" for level, pulls in answer.pulls_needed.items() if pulls is not None]:
        facts.append(f"Pulls needed: {', '.join(needed)}.")
    rows = [Row([point.pulls], [Chance(point.probability)]) for point in answer.curve]
    return Sheet(["pulls"], ["chance"], rows, "lines", facts=facts)
