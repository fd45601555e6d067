"""Sheets as aligned text, Markdown and CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence

from service.render.plain import printable, width
from service.render.sheets import Sheet

BAR_CELLS = 30
MOST_ROWS = 201  # a longer curve is thinned for reading; CSV and JSON have every point

# An underscore inside a word marks nothing up. The last two would start a bare link.
_MARKUP = re.compile(r"[\\`*\[\]|~#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)


def as_text(sheets: Sequence[Sheet]) -> str:
    def table(sheet: Sheet) -> list[str]:
        sheet = _thinned(sheet)
        lines = ["  ".join(cells) for cells in _aligned(sheet, printable)]
        if sheet.charted == 1:
            lines[1:] = [
                f"{line}  {_bar(row.odds[0].probability)}" for line, row in zip(lines[1:], sheet.rows, strict=True)
            ]
        return [line.rstrip() for line in lines]

    return _page(sheets, printable, table)


def as_markdown(sheets: Sequence[Sheet]) -> str:
    def table(sheet: Sheet) -> list[str]:
        head, *body = _aligned(_thinned(sheet), _markdown)
        rule = [
            "-" * (width(cell) - 1) + (":" if right else "-") for cell, right in zip(head, _right(sheet), strict=True)
        ]
        return [f"| {' | '.join(cells)} |" for cells in (head, rule, *body)]

    return _page(sheets, _markdown, table)


def _page(sheets: Sequence[Sheet], escape: Callable[[object], str], table: Callable[[Sheet], list[str]]) -> str:
    blocks = []
    for sheet in sheets:
        blocks += [escape(sheet.title), "\n".join(table(sheet)) if sheet.rows else "", escape(" ".join(sheet.facts))]
        blocks += [f"Note: {escape(note)}" for note in sheet.notes]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _markdown(text: object) -> str:
    entities = printable(text).replace("&", "&amp;").replace("<", "&lt;")
    return _MARKUP.sub(r"\\\g<0>", entities)


def _thinned(sheet: Sheet) -> Sheet:
    if sheet.chart != "lines" or len(sheet.rows) <= MOST_ROWS:
        return sheet
    step = next(step for step in (5, 10, 25, 50, 100) if len(sheet.rows) // step <= 100)
    rows = [*sheet.rows[:-1:step], sheet.rows[-1]]
    return Sheet(sheet.label_headers, sheet.odds_headers, rows, sheet.chart, sheet.charted)


def _right(sheet: Sheet) -> list[bool]:
    """Which columns hold numbers, and so align to the right."""
    return [isinstance(label, int) for label in sheet.rows[0].labels] + [True] * len(sheet.odds_headers)


def _aligned(sheet: Sheet, escape: Callable[[object], str]) -> list[list[str]]:
    grid = [[escape(header) for header in (*sheet.label_headers, *sheet.odds_headers)]]
    grid += [[*map(escape, row.labels), *(odds.percent for odds in row.odds)] for row in sheet.rows]
    widths = [max(3, *map(width, column)) for column in zip(*grid, strict=True)]
    columns = list(zip(widths, _right(sheet), strict=True))
    return [
        [
            " " * (cells - width(text)) + text if right else text + " " * (cells - width(text))
            for text, (cells, right) in zip(line, columns, strict=True)
        ]
        for line in grid
    ]


def _bar(probability: float) -> str:
    whole, eighths = divmod(round(probability * BAR_CELLS * 8), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths]


def as_csv(sheets: Sequence[Sheet]) -> str:
    """Probabilities from 0 to 1 at full precision, then the exact fractions."""
    out = io.StringIO()
    lines = _wide(sheets[0]) if len(sheets) == 1 and sheets[0].rows else _long(sheets)
    csv.writer(out).writerows([_csv_cell(cell) for cell in line] for line in lines)
    return out.getvalue()


def _wide(sheet: Sheet) -> Sequence[Sequence[object]]:
    exact = bool(sheet.rows[0].odds[0].fraction)
    names = ["probability"] if list(sheet.odds_headers) == ["chance"] else sheet.odds_headers
    fractions = ["fraction"] if names == ["probability"] else [f"{name} (fraction)" for name in names]
    return [[*sheet.label_headers, *names, *(fractions if exact else ())]] + [
        [*row.labels, *(odds.probability for odds in row.odds), *(odds.fraction for odds in row.odds if exact)]
        for row in sheet.rows
    ]


def _long(sheets: Sequence[Sheet]) -> Sequence[Sequence[object]]:
    """A batch mixes shapes, so it gets a line for each chance."""
    lines: list[Sequence[object]] = [["question", "summary", "row", "column", "probability", "fraction"]]
    for number, sheet in enumerate(sheets, 1):
        cells: list[Sequence[object]] = [
            [" / ".join(str(label) for label in row.labels if label != ""), header, *odds]
            for row in sheet.rows
            for header, odds in zip(sheet.odds_headers, row.odds, strict=True)
        ]
        lines += [[number, "" if at else sheet.title, *cell] for at, cell in enumerate(cells or [[""] * 4])]
    return lines


def _csv_cell(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # A leading apostrophe keeps a spreadsheet from running the text. Some locales split at semicolons too.
    text = re.sub(r';(?=[\s"]*[=+\-@])', ";'", printable(cell))
    return "'" + text if unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@")) else text
