"""The warnings of one import, kept short however many lines they are about."""

from dataclasses import dataclass, field
from itertools import groupby

from service.messages import Note, listing, note, plural, quoted

MAYBE_A_ZONE = 'the cards below were taken as shuffled. If they are not, write "Sideboard" instead.'

_QUOTED_LINES = 20
_RANGES = 100
WARNINGS_OF_A_CODE = 20


@dataclass
class Notices:
    unread: dict[int, str] = field(default_factory=dict)  # by line number
    _lines: dict[tuple[str, str], list[int]] = field(default_factory=dict)  # by code and message

    def warn(self, code: str, message: str, line: int = 0) -> None:
        """Lines that get the same message share one warning."""
        lines = self._lines.setdefault((code, message), [])
        if line:
            lines.append(line)

    def has(self, *codes: str) -> bool:
        return any(code in codes for code, _ in self._lines)

    def warnings(self) -> list[Note]:
        by_code: dict[str, list[tuple[str, list[int]]]] = {}
        for (code, message), lines in self._lines.items():
            by_code.setdefault(code, []).append((message, lines))
        notes = self._unread_lines()
        for code, found in by_code.items():
            first, rest = found[:WARNINGS_OF_A_CODE], found[WARNINGS_OF_A_CODE:]
            if rest:
                first.append((f"{len(rest):,} more of this kind.", [n for _, lines in rest for n in lines]))
            notes += [note(code, f"{line_ranges(lines)}: {text}" if lines else text) for text, lines in first]
        return notes

    def _unread_lines(self) -> list[Note]:
        numbers = sorted(self.unread)
        fix = 'A card needs a whole count and a name, as in "4 Reef Scout".'
        messages = [
            f"Line {number}: {excerpt(self.unread[number])} was not understood and is left out. {fix}"
            for number in numbers[:_QUOTED_LINES]
        ]
        if rest := numbers[_QUOTED_LINES:]:
            messages.append(f"{line_ranges(rest)}: also not understood and left out. {fix}")
        return [note("unread_line", message) for message in messages]


def excerpt(text: str) -> str:
    """`quoted`, for text that may hold control codes."""
    return quoted("".join(letter if letter.isprintable() else " " for letter in text.strip()[:81]))


def line_ranges(numbers: list[int]) -> str:
    """'Lines 2, 5-9 and 12'."""
    ordered = sorted(set(numbers))
    runs = [[number for _, number in run] for _, run in groupby(enumerate(ordered), lambda pair: pair[1] - pair[0])]
    ranges = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_RANGES]]
    if rest := runs[_RANGES:]:
        ranges.append(f"{plural(sum(map(len, rest)), 'other')} within {rest[0][0]}-{ordered[-1]}")
    return f"{'Line' if len(ordered) == 1 else 'Lines'} {listing(ranges)}"
