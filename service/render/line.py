"""The kind `line` as a sheet."""

from service.questions.line import Line
from service.render.sheets import Row, Sheet


def line_sheet(answer: Line) -> Sheet:
    rows = [
        Row([answer.names.get(play.card, play.card) + play.which_way if play.card else "(nothing)"], [play.chance])
        for play in answer.options
    ]
    return Sheet(["first play"], ["chance"], rows)
