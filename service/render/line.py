"""The kind `line` as a sheet."""

from service.questions.line import Line
from service.render.sheets import Row, Sheet


def line_sheet(answer: Line) -> Sheet:
    rows = [Row([answer.names.get(card, card) if card else "(nothing)"], [chance]) for card, chance in answer.options]
    return Sheet(["first play"], ["chance"], rows)
