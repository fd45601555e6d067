"""Sheets as aligned text, Markdown and CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace

from service.engine.chance import Chance
from service.render.plain import printable, width
from service.render.sheets import Sheet, percent_or_na, points

BAR_CELLS = 30
MOST_ROWS = 201  # a longer curve is thinned for reading; CSV and JSON have every point

# An underscore inside a word marks nothing up. The last two would start a bare link.
_MARKUP = re.compile(r"[\\`*\[\]|~#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)


def as_text(sheets: Sequence[Sheet]) -> str:
    def table(sheet: Sheet) -> list[str]:
        sheet = _thinned(sheet)
        lines = ["  ".join(cells) for cells in _aligned(sheet, printable)]
        if sheet.bars_in_text and (sheet.charted == 1 or sheet.chart == "bars"):
            lines[1:] = [f"{line}  {_bar(row.chances[0])}" for line, row in zip(lines[1:], sheet.rows, strict=True)]
        return [line.rstrip() for line in lines]

    def heading(text: str) -> str:
        return f"{text}\n{'=' * width(text)}"

    return _page(sheets, printable, heading, table)


def as_markdown(sheets: Sequence[Sheet]) -> str:
    def table(sheet: Sheet) -> list[str]:
        head, *body = _aligned(_thinned(sheet), _markdown)
        rule = [
            "-" * (width(cell) - 1) + (":" if right else "-") for cell, right in zip(head, _right(sheet), strict=True)
        ]
        return [f"| {' | '.join(cells)} |" for cells in (head, rule, *body)]

    return _page(sheets, _markdown, "### {}".format, table)


def _page(
    sheets: Sequence[Sheet],
    escape: Callable[[object], str],
    heading: Callable[[str], str],
    table: Callable[[Sheet], list[str]],
) -> str:
    blocks = []
    for sheet in sheets:
        blocks += [sheet.heading and heading(escape(sheet.heading))]
        blocks += [escape(sheet.summary), "\n".join(table(sheet)) if sheet.rows else "", escape(" ".join(sheet.facts))]
        blocks += [f"Note: {escape(note)}" for note in sheet.notes]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _markdown(text: object) -> str:
    entities = printable(text).replace("&", "&amp;").replace("<", "&lt;")
    return _MARKUP.sub(r"\\\g<0>", entities)


def _thinned(sheet: Sheet) -> Sheet:
    if sheet.chart != "lines" or len(sheet.rows) <= MOST_ROWS:
        return replace(sheet, rows=sheet.rows[: sheet.most_rows])
    step = next(step for step in (5, 10, 25, 50, 100) if len(sheet.rows) // step <= 100)
    return replace(sheet, rows=[*sheet.rows[:-1:step], sheet.rows[-1]])


def _right(sheet: Sheet) -> list[bool]:
    """Which columns hold numbers, and so align to the right."""
    numbers = [
        any(isinstance(label, int) for label in column)
        for column in zip(*[row.labels for row in sheet.rows], strict=True)
    ]
    return numbers + [True] * (len(sheet.chance_headers) + sheet.has_differences)


def _aligned(sheet: Sheet, escape: Callable[[object], str]) -> list[list[str]]:
    differences = sheet.has_differences
    grid = [[escape(header) for header in (*sheet.label_headers, *sheet.chance_headers, *["difference"] * differences)]]
    grid += [
        [*map(escape, row.labels), *map(percent_or_na, row.chances), *[points(row.difference)] * differences]
        for row in sheet.rows
    ]
    widths = [max(3, *map(width, column)) for column in zip(*grid, strict=True)]
    columns = list(zip(widths, _right(sheet), strict=True))
    return [
        [
            " " * (cells - width(text)) + text if right else text + " " * (cells - width(text))
            for text, (cells, right) in zip(line, columns, strict=True)
        ]
        for line in grid
    ]


def _bar(chance: Chance | None) -> str:
    whole, eighths = divmod(round(chance.probability * BAR_CELLS * 8) if chance else 0, 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths]


def as_csv(sheets: Sequence[Sheet]) -> str:
    """Probabilities from 0 to 1 at full precision, then the exact fractions or the margins, and last any notes."""
    out = io.StringIO()
    lines = _wide(sheets[0]) if len(sheets) == 1 and sheets[0].rows else _long(sheets)
    csv.writer(out).writerows([_csv_cell(cell) for cell in line] for line in lines)
    return out.getvalue()


def _figures(sheets: Sequence[Sheet], always: Sequence[str]) -> list[str]:
    """Which parts of a chance get a column."""
    chances = [chance for sheet in sheets for chance in sheet.chances]
    parts = ("probability", "fraction", "margin", "bound")
    return [part for part in parts if part in always or any(getattr(chance, part) for chance in chances)]


def _wide(sheet: Sheet) -> Sequence[Sequence[object]]:
    parts, differences = _figures([sheet], ["probability"]), sheet.has_differences
    headers = parts
    if list(sheet.chance_headers) != ["chance"]:
        headers = [
            name if part == "probability" else f"{name} ({part})" for part in parts for name in sheet.chance_headers
        ]
    noted = bool(sheet.notes)
    return [[*sheet.label_headers, *headers, *["difference"] * differences, *["notes"] * noted]] + [
        [
            *row.labels,
            *(each and getattr(each, part) for part in parts for each in row.chances),
            *[row.difference] * differences,
            *["" if at else " ".join(sheet.notes)] * noted,
        ]
        for at, row in enumerate(sheet.rows)
    ]


def _long(sheets: Sequence[Sheet]) -> Sequence[Sequence[object]]:
    """A batch or a report mixes shapes, so it gets a line for each chance."""
    parts, headed = _figures(sheets, ["probability", "fraction"]), any(sheet.heading for sheet in sheets)
    last = ["title"] * headed + ["notes"] * any(sheet.notes for sheet in sheets)
    lines: list[Sequence[object]] = [["question", "summary", "row", "column", *parts, *last]]
    for number, sheet in enumerate(sheets, 1):
        said = {"title": sheet.heading, "notes": " ".join(sheet.notes)}
        cells: list[Sequence[object]] = [
            [" / ".join(str(label) for label in row.labels if label != ""), header]
            + [chance and getattr(chance, part) for part in parts]
            for row in sheet.rows
            for header, chance in zip(sheet.chance_headers, row.chances, strict=True)
        ]
        lines += [
            [number, "" if at else sheet.summary, *cell, *("" if at else said[column] for column in last)]
            for at, cell in enumerate(cells or [[""] * (2 + len(parts))])
        ]
    return lines


def _csv_cell(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # A leading apostrophe keeps a spreadsheet from running the text. Some locales split at semicolons too.
    text = re.sub(r';(?=[\s"]*[=+\-@])', ";'", printable(cell))
    return "'" + text if unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@")) else text
