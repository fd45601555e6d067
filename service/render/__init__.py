"""An answer as text, Markdown, CSV or SVG. `sheets` lays each kind out once; the formats draw that."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from service.render.charts import as_svg
from service.render.sheets import Sheet, sheets_for
from service.render.tables import as_csv, as_markdown, as_text


class Format(NamedTuple):
    media_type: str
    write: Callable[[Sequence[Sheet]], str]


FORMATS = {
    "text": Format("text/plain", as_text),
    "markdown": Format("text/markdown", as_markdown),
    "csv": Format("text/csv", as_csv),
    "svg": Format("image/svg+xml", as_svg),
}

__all__ = ["FORMATS", "sheets_for"]
