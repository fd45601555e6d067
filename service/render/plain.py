"""Users' text, made safe to show and measured as a terminal would."""

import re
import unicodedata

# Control codes, line separators, direction overrides, and the two code points that XML forbids.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]")


def printable(text: object) -> str:
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", str(text))


def width(text: str) -> int:
    """Terminal cells: two for a CJK character, none for a combining mark."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.category(c) in ("Mn", "Me", "Cf") else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
