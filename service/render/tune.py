"""The kind `tune` as sheets: the swaps, and what they do for each aim."""

from itertools import groupby

from service.questions.tune import Tuning, change_in_words
from service.render.sheets import Row, Sheet

_MOST_ROWS = 12  # of aims or spells


def swaps_sheet(answer: Tuning) -> Sheet:
    rows, before = [], answer.before
    for (add, remove), steps in groupby(answer.steps, key=lambda step: step[:2]):
        scores = [step.score for step in steps]
        removed, added = ({answer.names.get(name, name): len(scores)} if name else {} for name in (remove, add))
        rows.append(Row([change_in_words(removed, added)], [before, scores[-1]]))
        before = scores[-1]
    facts = []
    if answer.lands and rows:
        (life, tapped), (life_after, tapped_after) = answer.lands
        facts = [f"Lands that cost life: {life} to {life_after}. Lands that enter tapped: {tapped} to {tapped_after}."]
    return Sheet(["the most useful first"], ["from", "to"], rows, charted=2, facts=facts, bars_in_text=False)


def aims_sheets(answer: Tuning) -> list[Sheet]:
    """Those that change most come first."""
    if len(answer.rows) == 1 or not answer.steps:
        return []
    rows = [
        Row([answer.names.get(label, label)], [before, after], after.probability - before.probability)
        for label, before, after in answer.rows
        if before and after
    ]
    rows.sort(key=lambda row: -abs(row.difference or 0))
    what = "spell" if answer.lands else "aim"
    return [
        Sheet(
            [what], ["before", "after"], rows, charted=2, most_bars=_MOST_ROWS, most_rows=_MOST_ROWS, bars_in_text=False
        )
    ]
