"""How names are compared, and what to suggest when one is unknown."""

import difflib
import heapq
import unicodedata
from collections.abc import Iterable

from service.odds.messages import quoted

OTHER = "other"  # in `hand` and `removed`: any card that the question does not mention

_APOSTROPHES = str.maketrans("‘’ʼ", "'''")


def fold(name: str) -> str:
    """The form in which names match: no case, Unicode form, outer spaces or curly apostrophes."""
    if name.isascii():
        return name.strip().lower()
    lowered = unicodedata.normalize("NFKC", name).casefold()
    return unicodedata.normalize("NFKC", lowered).translate(_APOSTROPHES).strip()


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    """' Did you mean "x"?', or nothing if no known name is close."""
    # difflib is quadratic, so it sees only the start of the few names that share most letter pairs.
    wanted = fold(wrong)[:40]
    spellings = {fold(name)[:40]: name for name in known}
    pairs = {wanted[at : at + 2] for at in range(len(wanted))}
    likely = heapq.nlargest(30, spellings, key=lambda key: sum(pair in key for pair in pairs))
    close = difflib.get_close_matches(wanted, likely, n=1) or [
        key for key in likely if len(wanted) > 2 and wanted in key
    ]
    return f" Did you mean {quoted(spellings[close[0]])}?" if close else ""
