"""A condition over numbered tests, which shrinks as they are passed or failed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Check(NamedTuple):
    test: int
    wanted: bool  # False: met by failing the test


class Some(NamedTuple):
    """Met when at least so many of the parts are. That covers `and`, `or` and `different`."""

    least: int
    parts: tuple["Check | Some", ...]


Formula = bool | Check | Some


def some(least: int, parts: Iterable[Formula]) -> Formula:
    undecided = []
    for part in parts:
        if isinstance(part, bool):
            least -= part
        else:
            undecided.append(part)
    if not 0 < least <= len(undecided):
        return least <= 0
    return undecided[0] if len(undecided) == 1 else Some(least, tuple(undecided))


def negation(formula: Formula) -> Formula:
    if isinstance(formula, Some):
        return some(len(formula.parts) - formula.least + 1, map(negation, formula.parts))
    return not formula if isinstance(formula, bool) else Check(formula.test, not formula.wanted)


def given(formula: Formula, test: int, passed: bool) -> Formula:
    if isinstance(formula, Some):
        return some(formula.least, [given(part, test, passed) for part in formula.parts])
    return formula.wanted == passed if isinstance(formula, Check) and formula.test == test else formula


def checks_in(formula: Formula) -> Iterator[Check]:
    if isinstance(formula, Check):
        yield formula
    elif isinstance(formula, Some):
        for part in formula.parts:
            yield from checks_in(part)
