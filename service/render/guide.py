"""The kind `guide` as a sheet."""

import re
from collections.abc import Mapping

from service.questions.guide import Guide, GuideRow
from service.questions.wording import cards_in_words
from service.render.sheets import Row, Sheet

_ON_A_CARD = 15  # rows


def guide_sheet(answer: Guide) -> Sheet:
    def shown(cards: Mapping[str, int]) -> str:
        return cards_in_words({_short(answer.names.get(name, name)): count for name, count in cards.items()})

    def what_to_do(row: GuideRow) -> str:
        if row.decision == "keep":
            return f"keep; bottom {shown(row.keep.put_back)}" if row.keep.put_back else "keep"
        assert row.mulligan
        return "mulligan" if row.mulligan.put_back == row.hand else f"return {shown(row.mulligan.put_back)}"

    rows = [
        Row(
            [shown(row.hand), what_to_do(row)],
            [row.keep.chance, row.mulligan and row.mulligan.chance, row.dealt],
        )
        for row in answer.rows
    ]
    is_said = answer.keep_rate.probability in (0, 1) or answer.summary.startswith("Keep a hand with")
    facts = [f"Keep if {answer.rule}."] if answer.rule and not is_said else []
    if answer.hands > (listed := min(len(rows), _ON_A_CARD)):
        facts.append(f"These are the likeliest {listed} of {answer.hands:,} hands.")
    headers = ["if kept", "if not", "dealt"]
    return Sheet(
        ["hand", "what to do"],
        headers,
        rows,
        charted=2,
        most_bars=_ON_A_CARD,
        most_rows=_ON_A_CARD,
        facts=facts,
        bars_in_text=False,
    )


def _short(name: str) -> str:
    """`cards(lands and sources(U) and not sources(W))` is "U lands": cards go by what they are."""
    if not (selector := re.fullmatch(r"cards\((.+ and .+)\)", name)):
        return name
    tests = [test for test in selector[1].split(" and ") if not test.startswith("not ")]
    colours = "".join(re.findall(r"sources\((\w)\)", " ".join(tests)))
    if colours:
        return " ".join([colours, *(test for test in tests if not test.startswith("sources("))])
    return " and ".join(tests) if len(tests) > 1 else f"other {tests[0]}" if tests else name
