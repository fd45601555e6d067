"""An answer as it is laid out for every format: a table, a few facts, and which columns to chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.engine.chance import Chance


class Row(NamedTuple):
    labels: Sequence[str | int]
    chances: Sequence[Chance | None]
    difference: float | None = None
    name: str = ""  # in a chart, where the labels together are too long


@dataclass(frozen=True)
class Sheet:
    label_headers: Sequence[str] = ()
    chance_headers: Sequence[str] = ()
    rows: Sequence[Row] = ()
    # bars: a row each, named by its labels. columns and lines: over the first label, a number. none: only words.
    chart: Literal["bars", "columns", "lines", "none"] = "bars"
    charted: int = 1  # how many of the chances the chart shows
    most_bars: int = 25
    bars_in_text: bool = True
    most_rows: int | None = None  # for reading; CSV has them all
    facts: Sequence[str] = ()
    heading: str = ""
    summary: str = ""
    notes: Sequence[str] = ()

    @property
    def chances(self) -> list[Chance]:
        return [chance for row in self.rows for chance in row.chances if chance]

    @property
    def has_differences(self) -> bool:
        return any(row.difference is not None for row in self.rows)


def percent_or_na(chance: Chance | None) -> str:
    return chance.percent if chance else "n/a"


def points(difference: float | None) -> str:
    """Percentage points, with a sign unless they round to nothing."""
    return "" if difference is None else f"{difference * 100:+.1f}" if abs(difference) >= 0.0005 else "0.0"
