"""How names are compared, and what to suggest when one is unknown."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from service.limits import NAME_LENGTH
from service.messages import quoted

OTHER = "other"  # in `hand` and `removed`: any card that the question does not mention

# NUL fails in PostgreSQL, and half of a surrogate pair in either database.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

# Normalising is quadratic in a run of combining marks, and text this long matches no name anyway.
_LONGEST_NORMALISED = 4 * NAME_LENGTH
_LONGEST_COMPARED = 64  # up to here, comparing two names takes one machine word
_LEAST_ALIKE = 0.6  # one slip in three letters, or two in five


def fold(name: str) -> str:
    """The form in which names match: no case, Unicode form, outer spaces or curly apostrophes."""
    name = name.strip()
    if name.isascii() or len(name) > _LONGEST_NORMALISED:
        return name.lower()
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return folded.replace("‘", "'").replace("’", "'").replace("ʼ", "'").strip()


def is_storable(value: object) -> bool:
    """For text, or JSON data with text anywhere in it."""
    if isinstance(value, dict | list | tuple):
        return all(map(is_storable, value.items() if isinstance(value, dict) else value))
    return not (isinstance(value, str) and UNSTORABLE.search(value))


def close_names(wrong: str, known: Collection[str], most: int) -> list[str]:
    """The closest first. A letter that is added, lost, changed or swapped with the next is one slip."""
    matches = process.extract(
        wrong[:_LONGEST_COMPARED], known, scorer=OSA.normalized_similarity, limit=most, score_cutoff=_LEAST_ALIKE - 1e-6
    )
    return [name for name, _, _ in matches]


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """' Did you mean "x"?', or nothing if no known name is close to it or holds it."""
    wanted = wrong.strip()[:_LONGEST_COMPARED].lower()
    spellings = {name[:_LONGEST_COMPARED].lower(): name for name in known}
    close = close_names(wanted, list(spellings), 1) or [key for key in spellings if len(wanted) > 2 and wanted in key]
    return f" Did you mean {quoted(spellings[close[0]])}?" if close else ""
