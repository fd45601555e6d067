"""The kind `mana` as a sheet."""

import re

from service.questions.mana import Mana
from service.render.sheets import Row, Sheet

_MOST_SPELLS = 150


def mana_sheet(answer: Mana) -> Sheet:
    rows = [
        Row([card, cost, turn or ""], [castable, given_lands], name=f"{card} ({_without_braces(cost)})")
        for (card, _, cost, turn, _), castable, given_lands in answer.rows
    ]
    return Sheet(["card", "cost", "turn"], ["castable", "given the lands"], rows, charted=2, most_bars=_MOST_SPELLS)


def _without_braces(cost: str) -> str:
    return re.sub(r"\{(\w+)\}", r"\1", cost)
